"""Paints the search's pseudocode, with the running line highlighted and any mistaken line marked."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.mistakes.pseudocode import Pseudocode
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.text import LEFT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme

# Lengths are multiples of the font's size.
LINE_HEIGHT = 1.2
INDENT = 0.75
MARGIN = 1.3
"""The space left of the lines, for the arrow that points to the running line."""
FAULT_MARK = 1.2


def pseudocode_size(pseudocode: Pseudocode, font_size: float) -> tuple[float, float]:
    """The width and height that the pseudocode takes with a font of this size."""
    widths = [
        (MARGIN + line.indent * INDENT + 0.4) * font_size + text_size(line.text, font_size)[0]
        for line in pseudocode.shown_lines()
    ]
    if pseudocode.faulty_line is not None:
        widths[pseudocode.faulty_line] += (FAULT_MARK + 0.4) * font_size + text_size(
            tr("wrong"), font_size, bold=True
        )[0]
    return max(widths), len(widths) * LINE_HEIGHT * font_size


def paint_pseudocode(
    painter: QPainter,
    pseudocode: Pseudocode,
    theme: Theme,
    area: QRectF,
    font_size: float,
    running: int | None,
) -> None:
    """Paint the lines from the top left of `area`, in a smaller font if they would not fit."""
    font_size = int(min(font_size, area.height() / len(pseudocode.lines) / LINE_HEIGHT))
    while font_size > 1 and pseudocode_size(pseudocode, font_size)[0] > area.width():
        font_size -= 1
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, line in enumerate(pseudocode.shown_lines()):
        row = QRectF(
            area.left(), area.top() + index * LINE_HEIGHT * font_size, area.width(), LINE_HEIGHT * font_size
        )
        if index == running:
            _mark_running(painter, theme, row, font_size)
        left = QPointF(row.left() + (MARGIN + line.indent * INDENT) * font_size, row.center().y())
        draw_text(painter, left, line.text, theme.text, font_size, LEFT)
        if index == pseudocode.faulty_line:
            _mark_fault(painter, theme, left, text_size(line.text, font_size)[0], font_size)
    painter.restore()


def _mark_running(painter: QPainter, theme: Theme, row: QRectF, font_size: float) -> None:
    painter.setPen(marks.pen(theme.accent, max(1, font_size / 14)))
    painter.setBrush(QColor(theme.accent_soft))
    painter.drawRoundedRect(row.adjusted(1, 0, -1, 0), font_size * 0.25, font_size * 0.25)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.text))
    tip = QPointF(row.left() + font_size * 0.95, row.center().y())
    painter.drawPolygon(
        [tip, tip + QPointF(-0.55, -0.33) * font_size, tip + QPointF(-0.55, 0.33) * font_size]
    )


def _mark_fault(painter: QPainter, theme: Theme, left: QPointF, width: float, font_size: float) -> None:
    """Underline the line that begins at `left`, and put a cross and the word "wrong" after it."""
    below = left + QPointF(0, font_size * 0.58)
    centre, arm = left + QPointF(width + font_size * 0.85, 0), font_size * 0.26
    painter.setPen(marks.pen(theme.path_end, font_size / 8))
    painter.drawLine(QLineF(below, below + QPointF(width, 0)))
    for slant in QPointF(arm, arm), QPointF(arm, -arm):
        painter.drawLine(QLineF(centre - slant, centre + slant))
    word = left + QPointF(width + (FAULT_MARK + 0.3) * font_size, 0)
    draw_text(painter, word, tr("wrong"), theme.path_end, font_size, LEFT, bold=True)
