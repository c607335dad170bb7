"""The strip under the grid that shows the queue, and beside it the pseudocode with its running line."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.dungeon import Cell, inside
from dungeon_studio.core.mistakes import pseudocode
from dungeon_studio.core.mistakes.pseudocode import BREADTH_FIRST
from dungeon_studio.core.search.replay import Moment
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import queue
from dungeon_studio.gui.drawing.pseudocode import paint_pseudocode, pseudocode_size
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.scene_model import SceneModel

MIN_QUEUE_WIDTH = 38  # as a multiple of its font's size
MAX_CODE_WIDTH = 0.45  # as a share of the strip's
MAX_FONT_SIZE = 1 / 38  # as a share of the screen's height, so that the grid and the buttons keep their room
LARGE_FONT = 1.2  # on a projector the pseudocode is larger than other text, to be read from the back


class QueueStrip(QWidget):
    """Shows the queue and the pseudocode while playback is set to step by dequeue.

    It stays even when playback stops, since hiding it would move the grid in the middle of a drag.
    """

    def __init__(self, model: SceneModel, editor: Editor) -> None:
        super().__init__(mouseTracking=True)
        self._options, self._playback, self._editor = model.options, model.playback, editor
        self.card_areas: queue.CardAreas = []
        self._pointer: QPointF | None = None
        self.setAccessibleName(tr("Queue and pseudocode"))
        self.hide()
        model.connect(self._refresh)
        editor.pointer_moved.connect(self._light_cell)

    @property
    def queue(self) -> queue.Queue:
        timeline, moment = self._playback.timeline, self._moment
        if timeline is None or moment is None:
            return queue.Queue([], 0, title=tr("Step to see the queue"))
        return queue.queue_at(timeline, moment)._replace(lit=self._playback.lit_cell.value)

    @property
    def running_line(self) -> int | None:
        """The index of the pseudocode's line to highlight: the last that had an effect in this step."""
        timeline, moment = self._playback.timeline, self._playback.moment
        if timeline is None or moment is None:
            return None
        if moment.has_answer:
            return pseudocode.FOUND if timeline.analysis.route else pseudocode.TRAPPED
        if moment.expanding is None:
            return pseudocode.START
        return pseudocode.ADD if timeline.joined(moment) else pseudocode.TAKE

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font_size = current_theme(), self._font_size
        area = QRectF(self.rect()).adjusted(4, font_size / 4, 0, 0)
        width = min(pseudocode_size(BREADTH_FIRST, font_size)[0] + 1, area.width() * MAX_CODE_WIDTH)
        code = area.adjusted(area.width() - width, 0, 0, 0)
        area.setRight(code.left() - font_size / 2)
        large = min(font_size * 1.4, area.width() / MIN_QUEUE_WIDTH)
        spare = (area.height() - queue.HEIGHT * large) / 2
        area.adjust(0, spare, 0, -spare)
        with QPainter(self) as painter:
            self.card_areas = queue.paint_queue(
                painter, self.queue, theme, area, large, self._options.index_base
            )
            paint_pseudocode(painter, BREADTH_FIRST, theme, code, font_size, self.running_line)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self._light_cell()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self._light_cell()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Bring the card's cell into view: it may be on another level."""
        if cell := queue.cell_at(self.card_areas, event.position()):
            self._editor.cursor.reveal(cell)

    @property
    def _moment(self) -> Moment | None:
        """The state of the search whose queue is shown. Once the search has ended, that is its last state."""
        timeline = self._playback.timeline
        if timeline is None or self._playback.moment is None:
            return None
        return timeline.moment(min(self._playback.position, timeline.spread_steps - 1))

    @property
    def _font_size(self) -> int:
        """The pseudocode's font size in pixels, from which the strip's height and the cards' size follow."""
        size = min(
            system_font_size() * self._options.text_scale.value, self.screen().size().height() * MAX_FONT_SIZE
        )
        return round(size * LARGE_FONT if self._options.is_large else size)

    def _light_cell(self) -> None:
        """Highlight the cell under the pointer, here or on the grid, if it has a card in the queue."""
        lit = self._playback.lit_cell
        if self._pointer is not None:
            cell = queue.cell_at(self.card_areas, self._pointer)
        else:
            cell = self._editor.hover
        lit.set(cell if cell and self._has_card(cell) else None)

    def _has_card(self, cell: Cell) -> bool:
        timeline, moment = self._playback.timeline, self._moment if self._options.by_dequeue.value else None
        if timeline is None or moment is None:
            return False
        first = moment.visited - (moment.expanding is not None)
        is_inside = inside(cell, timeline.analysis.dungeon.shape)  # the cards may be of an earlier dungeon
        return is_inside and bool(first <= timeline.analysis.search.rank[cell] < moment.found)

    def _refresh(self) -> None:
        self.setVisible(self._options.by_dequeue.value)
        self._light_cell()
        if self._options.by_dequeue.value:
            self.setFixedHeight(
                int(pseudocode_size(BREADTH_FIRST, self._font_size)[1] + self._font_size / 4) + 1
            )
            self.update()
