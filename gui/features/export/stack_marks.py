"""Paints the stair marks and rulers that an exported 3D picture has, and the window's 3D view has not."""

from math import hypot

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.adjacent_levels import UP, list_stairs, stairs_to_mark
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.text import draw_text, round_indices, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

MIN_CELL_WITH_STAIRS = 16  # pixels
MAX_CELLS_WITH_STAIRS = 10_000  # of a level; only a camera that is zoomed far in has room for more


def paint_stack_stairs(context: PaintContext, view: Projection) -> None:
    """Mark the stairs on the levels that are drawn opaque, except where another level covers them."""
    painter, scene, theme, legend = context
    if view.cell < MIN_CELL_WITH_STAIRS or view.rows * view.columns > MAX_CELLS_WITH_STAIRS:
        return
    side, solid = min(view.cell * 0.3, 16), scene.level or 0
    colour = theme.ink if scene.shows_distances else theme.chevron
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for level in range(view.levels) if view.all_solid else [solid]:
        for way, cells in stairs_to_mark(scene, level, CellRange(0, 0, view.rows, view.columns)).items():
            for row, column in np.argwhere(cells).tolist():
                if view.level_at(view.point((level, row, column)), solid) == level:
                    centre = view.point((level, row, column), view.wall_height / 2)
                    marks.chevron(painter, centre + QPointF(side * 0.65 * way, 0), side, colour, way == UP)
                    list_stairs(legend, theme, way)


def paint_stack_rulers(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, font_size: float
) -> None:
    """Number the rows and columns, along the two near edges of the last level."""
    base, corner = scene.display.index_base, view.transform(view.levels - 1).map(QPointF())
    for along, count, across, depth in (
        (view.east, view.columns, view.south, view.rows),
        (view.south, view.rows, view.east, view.columns),
    ):
        edge = corner + across * depth if across.y() >= 0 else corner
        outwards = QPointF(along.y(), -along.x()) * (-1 if along.x() > 0 else 1) / hypot(along.x(), along.y())
        width = text_size(str(count), font_size)[0] + font_size * 0.6
        stride = 1 / max(abs(along.x()) / width, abs(along.y()) / (font_size * 1.1))
        for index in round_indices(range(count), stride, base):
            at = edge + along * (index + 0.5) + outwards * font_size + QPointF(0, min(view.rise * 0.22, 9))
            draw_text(painter, at, str(index + base), theme.quiet, font_size)
