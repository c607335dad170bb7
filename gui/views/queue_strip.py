"""The strip under the grid that shows the queue, and the pseudocode with its running line."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.dungeon import Cell, inside
from dungeon_studio.core.mistakes import pseudocode
from dungeon_studio.core.mistakes.pseudocode import BREADTH_FIRST
from dungeon_studio.core.search.replay import Moment, Outcome
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import queue
from dungeon_studio.gui.drawing.pseudocode import paint_pseudocode, pseudocode_size
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.scene_model import SceneModel

MIN_QUEUE_WIDTH = 42  # as a multiple of its font's size
MAX_CODE_WIDTH = 0.36  # as a share of the window's
MAX_FONT_SIZE = 1 / 38  # as a share of the screen's height, so that the grid and the buttons keep their room


def _font_size(widget: QWidget, options: Options) -> int:
    return round(
        min(system_font_size() * options.text_scale.value, widget.screen().size().height() * MAX_FONT_SIZE)
    )


class PseudocodeView(QWidget):
    """Shows the search's pseudocode, beside the queue or, on a projector, beside the grid."""

    def __init__(self, model: SceneModel) -> None:
        super().__init__()
        self._options, self._playback = model.options, model.playback
        self.setAccessibleName(tr("Pseudocode"))
        self.hide()
        model.connect(self.refresh)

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

    def refresh(self) -> None:
        self.setVisible(self._options.by_dequeue.value)
        if self._options.by_dequeue.value:
            width, height = pseudocode_size(BREADTH_FIRST, _font_size(self, self._options) * 1.1)
            self.setFixedWidth(round(min(width + 8, self.window().width() * MAX_CODE_WIDTH)))
            self.setMinimumHeight(round(height * 0.9))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        font_size, area = _font_size(self, self._options) * 1.1, QRectF(self.rect())
        spare = max(area.height() - pseudocode_size(BREADTH_FIRST, font_size)[1], 0)
        with QPainter(self) as painter:
            area.adjust(4, spare / 2, -2, 0)
            paint_pseudocode(painter, BREADTH_FIRST, current_theme(), area, font_size, self.running_line)


class QueueStrip(QWidget):
    """Shows the queue, and what became of the last cell's neighbours, while playback steps by dequeue.

    It stays even when playback stops, since hiding it would move the grid in the middle of a drag.
    """

    def __init__(self, model: SceneModel, editor: Editor) -> None:
        super().__init__(mouseTracking=True)
        self._options, self._playback, self._editor = model.options, model.playback, editor
        self.card_areas: queue.CardAreas = []
        self._pointer: QPointF | None = None
        self.setAccessibleName(tr("Queue"))
        self.hide()
        model.connect(self._refresh)
        editor.pointer_moved.connect(self._light_cell)

    @property
    def queue(self) -> queue.Queue:
        timeline, moment = self._playback.timeline, self._moment
        if timeline is None or moment is None:
            return queue.Queue([queue.Group([], 0)], title=tr("Press → to see the queue"))
        lit = self._playback.lit_cell.value
        minutes = timeline.analysis.search.distance(lit) if lit and self._has_card(lit) else None
        return queue.queue_at(timeline, moment)._replace(lit=lit, lit_minutes=minutes)

    @property
    def neighbours(self) -> dict[Cell, Outcome]:
        timeline, moment = self._playback.timeline, self._moment
        return timeline.neighbours(moment) if timeline and moment else {}

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = current_theme(), QRectF(self.rect()).adjusted(4, 0, -4, 0)
        size = min(area.height() / (queue.HEIGHT + queue.NEIGHBOURS_HEIGHT), area.width() / MIN_QUEUE_WIDTH)
        area.setHeight(queue.HEIGHT * size)
        below = QRectF(area.left(), area.bottom(), area.width(), queue.NEIGHBOURS_HEIGHT * size)
        with QPainter(self) as painter:
            self.card_areas = queue.paint_queue(
                painter, self.queue, theme, area, size, self._options.index_base
            )
            queue.paint_neighbours(painter, self.neighbours, theme, below, size)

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
            height = (queue.HEIGHT + queue.NEIGHBOURS_HEIGHT) * _font_size(self, self._options)
            self.setMinimumHeight(round(height))
            self.update()
