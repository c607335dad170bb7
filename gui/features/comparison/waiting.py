"""The cells that wait in a search: as a queue, or as a stack that lies on its side."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.core.mistakes.comparison import Side
from dungeon_studio.core.mistakes.search import Container
from dungeon_studio.core.search.narration import cell_text
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.queue import MAX_AT_EACH_END, Item, Queue, paint_item, paint_queue
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme, mixed


def paint_waiting(painter: QPainter, side: Side, theme: Theme, area: QRectF, text: float, base: int) -> None:
    trace, position = side.trace, side.position

    def item(rank: int) -> Item:
        label = cell_text(trace.cells[rank].tolist(), base).replace(" ", "")
        return Item(rank + 1, label, position > 0 and rank in trace.added(position))

    ranks, taken = trace.waiting(position), trace.taken(position)
    ends = sorted({*ranks[:MAX_AT_EACH_END].tolist(), *ranks[-MAX_AT_EACH_END:].tolist()})
    has_left = taken is not None and trace.container is not Container.CALL_STACK
    cells = Queue(list(map(item, ends)), len(ranks), item(taken) if taken is not None and has_left else None)
    if trace.container is Container.QUEUE:
        paint_queue(painter, cells, theme, area, text)
    else:
        _paint_stack(painter, cells, _captions(trace.container, len(ranks)), theme, area, text)


def _captions(container: Container, count: int) -> tuple[str, str]:
    """The title, and the words at the open end."""
    if container is Container.STACK:
        return tr_count("Stack of {count} cell", "Stack of {count} cells", count), tr(
            "Cells join and leave here"
        )
    if container is Container.CALL_STACK:
        return tr_count("Stack of {count} call", "Stack of {count} calls", count), tr("The newest call")
    return tr_count("{count} cell waits", "{count} cells wait", count), tr("The nearest to E leaves first")


def _paint_stack(
    painter: QPainter, stack: Queue, captions: tuple[str, str], theme: Theme, area: QRectF, text: float
) -> None:
    """It is closed at the left. Its top is always in sight, with the cell that has just left beyond it."""
    labels = [item.label for item in (*stack.items, stack.taken) if item]
    width = max([text * 4.6, *(text_size(label, text * 0.85)[0] + text * 0.7 for label in labels)])
    gap = text * 0.3
    tube = area.adjusted(0, text * 1.6, -width - text * 1.8, 0)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(marks.pen(theme.lines, text / 10))
    painter.drawPolyline([tube.topRight(), tube.topLeft(), tube.bottomLeft(), tube.bottomRight()])
    for down, degrees in (-0.6, 180), (0.6, 0):
        at = QPointF(tube.right() + text * 0.9, tube.center().y() + down * text)
        marks.arrow(painter, at, text * 0.8, theme.quiet, None, degrees)
    above = QPointF(0, -text * 0.85)
    draw_text(painter, tube.topLeft() + above, captions[0], theme.text, text, LEFT, bold=True)
    draw_text(painter, tube.topRight() + above, captions[1], theme.quiet, text * 0.85, RIGHT)
    box = QRectF(area.right() - width, tube.top() + gap, width, tube.height() - 2 * gap)
    if stack.taken:
        paint_item(painter, stack.taken, theme, box, text, mixed(theme.visited, "white", 0.6), theme.path)
    slots, items = min(max(2, int(tube.width() / (width + gap))), MAX_AT_EACH_END), stack.items
    box.moveLeft(tube.left() + gap)
    if stack.length > slots:
        items = items[1 - slots :]
        more = tr_count("{count} more", "{count} more", stack.length - len(items))
        draw_text(painter, box.center(), more, theme.quiet, text * 0.8)
        box.translate(width + gap, 0)
    for item in items:
        fill = mixed(theme.frontier, "white", 0.45)
        paint_item(painter, item, theme, box, text, fill, theme.text if item.is_new else None)
        box.translate(width + gap, 0)
    painter.restore()
