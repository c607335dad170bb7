"""The queue as a picture, and beside it the pseudocode with its running line."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.mistakes import pseudocode
from dungeon_studio.core.mistakes.pseudocode import BREADTH_FIRST
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import queue
from dungeon_studio.gui.drawing.pseudocode import paint_pseudocode, pseudocode_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.scene_model import SceneModel

QUEUE_WIDTH = 37  # the least, as a multiple of its text's height


class QueueStrip(QWidget):
    """It is there for as long as a step is one dequeue, so that the grid does not move under a stroke."""

    def __init__(self, model: SceneModel) -> None:
        super().__init__()
        self._options, self._playback = model.options, model.playback
        self.setAccessibleName(tr("Queue and pseudocode"))
        self.hide()
        model.connect(self._refresh)

    @property
    def queue(self) -> queue.Queue:
        timeline, position = self._playback.timeline, self._playback.position
        if timeline is None or self._playback.moment is None:
            return queue.Queue([], 0, title=tr("Step to see the queue"))
        moment = timeline.moment(min(position, timeline.spread_steps - 1))
        return queue.queue_at(timeline, moment, self._options.index_base)

    @property
    def running_line(self) -> int | None:
        """The last line that the step has carried out to some effect."""
        timeline, moment = self._playback.timeline, self._playback.moment
        if timeline is None or moment is None:
            return None
        if moment.has_answer:
            return pseudocode.FOUND if timeline.analysis.route else pseudocode.TRAPPED
        if moment.expanding is None:
            return pseudocode.START
        return pseudocode.ADD if timeline.joined(moment) else pseudocode.TAKE

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, text = current_theme(), self._text
        area = QRectF(self.rect()).adjusted(0, text / 4, 0, -text / 4)
        code = area.adjusted(area.width() - pseudocode_size(BREADTH_FIRST, text)[0] - 1, 0, 0, 0)
        area.setRight(code.left() - text)
        large = min(text * (1.8 if self._options.is_large else 1.4), area.width() / QUEUE_WIDTH)
        spare = (area.height() - queue.HEIGHT * large) / 2
        with QPainter(self) as painter:
            queue.paint_queue(painter, self.queue, theme, area.adjusted(0, spare, 0, -spare), large)
            paint_pseudocode(painter, BREADTH_FIRST, theme, code, text, self.running_line)

    @property
    def _text(self) -> int:
        """The height of the pseudocode's text."""
        return round(9 * self._options.text_scale.value) if self._options.is_large else 11

    def _refresh(self) -> None:
        self.setVisible(self._options.by_dequeue.value)
        if self._options.by_dequeue.value:
            self.setFixedHeight(int(pseudocode_size(BREADTH_FIRST, self._text)[1] + self._text / 2) + 1)
            self.update()
