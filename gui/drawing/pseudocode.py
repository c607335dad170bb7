"""A few lines of pseudocode, with the running line lit and a faulty line marked."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.mistakes.pseudocode import Pseudocode
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.text import LEFT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme

# Lengths are multiples of the text's height.
LINE_HEIGHT = 1.4
INDENT = 0.9
MARGIN = 1.3
"""Left of the lines, for the running line's pointer."""
FAULT_MARK = 1.2


def pseudocode_size(pseudocode: Pseudocode, text: float) -> tuple[float, float]:
    """The width and height that it takes with text of this size."""
    widths = [
        (MARGIN + line.indent * INDENT + 0.4) * text + text_size(tr(line.text), text)[0]
        for line in pseudocode.lines
    ]
    if pseudocode.faulty_line is not None:
        widths[pseudocode.faulty_line] += (FAULT_MARK + 0.4) * text + text_size(tr("wrong"), text, True)[0]
    return max(widths), len(widths) * LINE_HEIGHT * text


def paint_pseudocode(
    painter: QPainter, pseudocode: Pseudocode, theme: Theme, area: QRectF, text: float, running: int | None
) -> None:
    """Paint the lines from the top left of `area`, with text smaller than `text` if they would not fit."""
    text = int(min(text, area.height() / len(pseudocode.lines) / LINE_HEIGHT))
    while text > 1 and pseudocode_size(pseudocode, text)[0] > area.width():
        text -= 1
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, line in enumerate(pseudocode.lines):
        row = QRectF(area.left(), area.top() + index * LINE_HEIGHT * text, area.width(), LINE_HEIGHT * text)
        if index == running:
            _light(painter, theme, row, text)
        left = QPointF(row.left() + (MARGIN + line.indent * INDENT) * text, row.center().y())
        draw_text(painter, left, tr(line.text), theme.text, text, LEFT)
        if index == pseudocode.faulty_line:
            _mark_fault(painter, theme, left, text_size(tr(line.text), text)[0], text)
    painter.restore()


def _light(painter: QPainter, theme: Theme, row: QRectF, text: float) -> None:
    painter.setPen(marks.pen(theme.accent, max(1, text / 14)))
    painter.setBrush(QColor(theme.accent_soft))
    painter.drawRoundedRect(row.adjusted(1, 1, -1, -1), text * 0.25, text * 0.25)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.text))
    tip = QPointF(row.left() + text * 0.95, row.center().y())
    painter.drawPolygon([tip, tip + QPointF(-0.55, -0.33) * text, tip + QPointF(-0.55, 0.33) * text])


def _mark_fault(painter: QPainter, theme: Theme, left: QPointF, width: float, text: float) -> None:
    """Underline the line that begins at `left`, and put a cross and a word after it."""
    below = left + QPointF(0, text * 0.58)
    centre, arm = left + QPointF(width + text * 0.85, 0), text * 0.26
    painter.setPen(marks.pen(theme.path_end, text / 8))
    painter.drawLine(QLineF(below, below + QPointF(width, 0)))
    for slant in QPointF(arm, arm), QPointF(arm, -arm):
        painter.drawLine(QLineF(centre - slant, centre + slant))
    word = left + QPointF(width + (FAULT_MARK + 0.3) * text, 0)
    draw_text(painter, word, tr("wrong"), theme.path_end, text, LEFT, bold=True)
