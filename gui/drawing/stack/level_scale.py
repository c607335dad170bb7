"""Paints the levels' outlines and numbers in the 3D view."""

from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines
from dungeon_studio.gui.drawing.sprites import Mark
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.text import RIGHT, draw_text, round_stride, text_size
from dungeon_studio.gui.drawing.theme import Theme, faded
from dungeon_studio.gui.state.scene import Scene

MAX_OUTLINES = 30
NUMBER_LENGTH = 3  # the room for a level's number, as a multiple of the font's size


@Mark
def _number(painter: QPainter, side: float, theme: Theme, number: str, is_current: bool) -> None:
    """A level's number, which ends at the centre."""
    colour = theme.text if is_current else theme.quiet
    draw_text(painter, QPointF(), number, colour, side / NUMBER_LENGTH, RIGHT, bold=is_current)


def paint_outlines(painter: QPainter, theme: Theme, view: Projection) -> None:
    """Outline the first and the last level, and draw the near edges of the others."""
    corners = sorted(view.outline(0).toList()[:4], key=QPointF.y)
    near_edges = np.array([(corners[3].x(), corners[3].y(), end.x(), end.y()) for end in corners[1:3]])
    shown = range(0, view.levels, ceil(view.levels / MAX_OUTLINES))
    painter.setPen(faded(theme.lines, 0.3))
    draw_lines(painter, (np.outer(shown, (0, view.drop) * 2)[:, None] + near_edges).reshape(-1, 4))
    painter.setPen(QColor(theme.lines))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for level in (0, view.levels - 1):
        painter.drawPolygon(view.outline(level))


def paint_numbers(painter: QPainter, scene: Scene, theme: Theme, view: Projection, font_size: float) -> None:
    """Number the current level, those of S and E, and round ones, as far as there is room."""
    apart = font_size * 1.2 / max(view.drop, 1e-3)  # in levels
    stride, base = round_stride(apart), scene.display.index_base
    marked = [cell[0] for cell in markers(scene.dungeon).values()]
    shown: list[int] = []
    for level in scene.level, *marked, 0, *range(-base % stride, view.levels, stride):
        if level is not None and all(abs(level - other) >= apart for other in shown):
            shown.append(level)
    corner = view.left_corner(0)
    heading = corner + QPointF(-font_size * 0.6, -font_size * 1.3)
    draw_text(painter, heading, tr("Level"), theme.quiet, font_size * 0.9, RIGHT)
    for level in shown:
        beside, chosen = corner + QPointF(-font_size * 0.6, level * view.drop), level == scene.level
        _number(painter, beside, font_size * NUMBER_LENGTH, theme, str(level + base), chosen)


def paint_markers_by_numbers(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, font_size: float
) -> None:
    """Put S and E beside the numbers of their levels."""
    left, side = -font_size * 1.4 - text_size(str(view.levels), font_size, bold=True)[0], font_size * 1.1
    heights: list[float] = []
    for marker, (level, _, _) in markers(scene.dungeon).items():
        left -= side * any(abs(level * view.drop - other) < side for other in heights)
        heights.append(level * view.drop)
        marks.marker(painter, view.left_corner(0) + QPointF(left, level * view.drop), side, theme, marker)
