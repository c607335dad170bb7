"""Row and column numbers along a level's edges, for the screen and for paper."""

from math import ceil, floor

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.text import font, round_indices, text_size
from dungeon_studio.gui.drawing.theme import Theme

GAP = 0.45
"""The space between a number and the level's edge, as a share of the font's size."""
DIGIT_HEIGHT = 0.72


def ruler_margins(rows: int, font_size: float) -> QMarginsF:
    """The room that the rulers take to the left of a level and above it."""
    return QMarginsF(ceil(text_size(str(rows), font_size)[0] + font_size), ceil(font_size * 1.6), 0, 0)


def paint_row_numbers(
    painter: QPainter, theme: Theme, geometry: LevelGeometry, seen: QRectF, font_size: float, base: int
) -> None:
    """Number the rows to the left of `seen`, the part of the level that is in sight."""
    painter.setFont(font(font_size))
    painter.setPen(QColor(theme.quiet))
    rows = _cells(seen.top() - geometry.top, seen.bottom() - geometry.top, geometry.cell)
    for row in round_indices(rows, font_size * 1.25 / geometry.cell, base):
        number = str(row + base)
        x = seen.left() - font_size * GAP - text_size(number, font_size)[0]
        painter.drawText(QPointF(x, geometry.centre(row, 0).y() + font_size * DIGIT_HEIGHT / 2), number)


def paint_column_numbers(
    painter: QPainter, theme: Theme, geometry: LevelGeometry, seen: QRectF, font_size: float, base: int
) -> None:
    """Number the columns above `seen`, the part of the level that is in sight."""
    painter.setFont(font(font_size))
    painter.setPen(QColor(theme.quiet))
    columns = _cells(seen.left() - geometry.left, seen.right() - geometry.left, geometry.cell)
    widest = text_size(str(columns.stop), font_size)[0] + font_size * 0.4
    for column in round_indices(columns, widest / geometry.cell, base):
        number = str(column + base)
        x = geometry.centre(0, column).x() - text_size(number, font_size)[0] / 2
        painter.drawText(QPointF(x, seen.top() - font_size * GAP), number)


def _cells(low: float, high: float, cell: float) -> range:
    """The rows or columns whose middles lie between two distances from the level's edge."""
    return range(ceil(low / cell - 0.5), floor(high / cell + 0.5))
