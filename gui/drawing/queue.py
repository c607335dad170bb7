"""A picture of the queue: cells join at the right and leave at the left. Both ends are always in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.search.narration import cell_text
from dungeon_studio.core.search.replay import Moment, Timeline
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme, mixed

HEIGHT = 5.2
"""The height of the picture, as a multiple of its text's."""
MAX_AT_EACH_END = 12


class Item(NamedTuple):
    """A cell in the queue."""

    number: int
    """Its place in the order of joining, from 1."""
    label: str
    is_new: bool = False
    """It joined in the last dequeue."""


class Queue(NamedTuple):
    """What is drawn of a queue."""

    items: Sequence[Item]
    """Front first. Of a long queue, equally many from each end."""
    length: int
    taken: Item | None = None
    """The cell that has just left."""
    title: str = ""
    """It stands in for the length, while there is no search to show."""


def queue_at(timeline: Timeline, moment: Moment, base: int) -> Queue:
    """The queue at a moment of the spread. `base` is the number of the first level, row and column."""
    first_new = timeline.joined(moment).start if moment.expanding else moment.found

    def item(rank: int) -> Item:
        label = cell_text(timeline.analysis.search.cell(rank), base).replace(" ", "")
        return Item(rank + 1, label, rank >= first_new)

    ranks = range(moment.visited, moment.found)
    shown = sorted({*ranks[:MAX_AT_EACH_END], *ranks[-MAX_AT_EACH_END:]})
    return Queue(list(map(item, shown)), len(ranks), item(moment.visited - 1) if moment.expanding else None)


def paint_queue(painter: QPainter, queue: Queue, theme: Theme, area: QRectF, text: float) -> None:
    """Paint the queue across `area`, which should be HEIGHT times as high as the text."""
    labels = [item.label for item in (*queue.items, queue.taken) if item]
    width = max([text * 4.6, *(text_size(label, text * 0.85)[0] + text * 0.7 for label in labels)])
    gap = text * 0.3
    tube = area.adjusted(max(width, text * 6) + text * 1.8, text * 1.6, -text * 1.8, 0)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_tube(painter, queue, theme, tube, text)
    box = QRectF(tube.left() - text * 1.8 - width, tube.top() + gap, width, tube.height() - 2 * gap)
    if queue.taken:
        paint_item(painter, queue.taken, theme, box, text, mixed(theme.visited, "white", 0.6), theme.path)
    slots = max(3, int((tube.width() + gap) / (width + gap)))
    front, back = list(queue.items), []
    if queue.length > min(slots, len(front)):
        each_end = min((slots - 1) // 2, len(front) // 2)
        front, back = front[:each_end], front[-each_end:]
        middle, more = tube.center(), tr_count("{count} more", "{count} more", queue.length - 2 * each_end)
        draw_text(painter, middle - QPointF(0, text * 0.8), "…", theme.quiet, text * 1.2)
        draw_text(painter, middle + QPointF(0, text * 0.7), more, theme.quiet, text * 0.85)
    lefts = [tube.left() + index * (width + gap) for index in range(len(front))]
    lefts += [tube.right() + gap + index * (width + gap) for index in range(-len(back), 0)]
    for item, left in zip(front + back, lefts, strict=True):
        box.moveLeft(left)
        fill = mixed(theme.frontier, "white", 0.45)
        paint_item(painter, item, theme, box, text, fill, theme.text if item.is_new else None)
    painter.restore()


def _paint_tube(painter: QPainter, queue: Queue, theme: Theme, tube: QRectF, text: float) -> None:
    """Two rails with their captions, and an arrow at each end."""
    painter.setPen(marks.pen(theme.lines, text / 10))
    painter.drawLines(
        [QLineF(tube.topLeft(), tube.topRight()), QLineF(tube.bottomLeft(), tube.bottomRight())]
    )
    for x in tube.left() - text * 0.9, tube.right() + text * 0.9:
        marks.arrow(painter, QPointF(x, tube.center().y()), text * 0.9, theme.quiet, None, 180)
    above = tube.top() - text * 0.85
    title = tr_count("Queue of {count} cell", "Queue of {count} cells", queue.length)
    title = queue.title or (title if queue.length else tr("The queue is empty."))
    draw_text(painter, QPointF(tube.center().x(), above), title, theme.text, text, bold=True)
    draw_text(painter, QPointF(tube.left(), above), tr("Cells leave here"), theme.quiet, text * 0.85, LEFT)
    draw_text(painter, QPointF(tube.right(), above), tr("Cells join here"), theme.quiet, text * 0.85, RIGHT)


def paint_item(
    painter: QPainter, item: Item, theme: Theme, box: QRectF, text: float, fill: QColor, outline: str | None
) -> None:
    painter.setPen(marks.pen(outline, text / 7) if outline else Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, text * 0.3, text * 0.3)
    draw_text(
        painter, box.center() - QPointF(0, text * 0.6), str(item.number), theme.ink, text * 1.1, bold=True
    )
    draw_text(painter, box.center() + QPointF(0, text * 0.7), item.label, theme.ink, text * 0.85)
