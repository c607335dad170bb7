"""A level in lines alone, which a black-and-white copier keeps: a grid, and walls hatched and outlined."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines, outline_of, runs
from dungeon_studio.gui.drawing.theme import Theme

HATCH_SPACING, THIN, THICK = 6, 0.6, 1.4  # pixels


def paint_line_art(painter: QPainter, theme: Theme, area: QRectF, walls: Mask) -> None:
    """Draw the grid and the walls over `area`, which the cells of `walls` fill."""
    cell = area.width() / walls.shape[1]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.topLeft())
    width, height = area.width(), area.height()
    painter.setPen(marks.pen(theme.grid, THIN, rounded=False))
    painter.drawLines([QLineF(0, y, width, y) for y in np.arange(walls.shape[0] + 1) * cell])
    painter.drawLines([QLineF(x, 0, x, height) for x in np.arange(walls.shape[1] + 1) * cell])
    painter.setPen(marks.pen(theme.lines, THICK, rounded=False))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(0, 0, width, height))
    across = [(first, row + 1, end, row + 1) for row, first, end in runs(walls[1:] != walls[:-1])]
    down = [(column + 1, first, column + 1, end) for column, first, end in runs(walls.T[1:] != walls.T[:-1])]
    draw_lines(painter, np.array(across + down) * cell)
    if walls.any():
        outline = QTransform.fromScale(cell, cell).map(outline_of(walls))
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setPen(marks.pen(theme.grid, THIN, rounded=False))
        starts = np.arange(0, width + height, cell / round(cell / HATCH_SPACING))
        painter.drawLines([QLineF(x, 0, x - height, height) for x in starts])
    painter.restore()
