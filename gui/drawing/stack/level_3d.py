"""One solid level of the stack: a floor with a thickness, and low walls standing on it."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.gui.drawing import cell_colours
from dungeon_studio.gui.drawing.cell_colours import FLOOR, FRONTIER, ROCK, CellRange, colour_table, colours_of
from dungeon_studio.gui.drawing.fills import fill_cells, fill_with_shapes, outline_of, runs
from dungeon_studio.gui.drawing.flat.level_geometry import sampling_step
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.stack.projection import MAX_SOLID_LEVELS, Projection
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

WALL_HEIGHT = 0.26
SMALLEST_RAISED_CELL, MAX_RAISED_CELLS = 7, 2400


def wall_pixels(view: Projection) -> float:
    """The height of the walls; 0 where they are too small or too many to be raised."""
    cells = view.rows * view.columns * min(view.levels, MAX_SOLID_LEVELS)
    return WALL_HEIGHT * view.rise if view.cell >= SMALLEST_RAISED_CELL and cells <= MAX_RAISED_CELLS else 0


def paint_solid_level(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, level: int, with_route: bool
) -> None:
    """Paint a level. `with_route` colours the cells of the route, for want of a line."""
    floor, raised = QRectF(0, 0, view.columns, view.rows), wall_pixels(view)
    step = sampling_step(min(view.cell, 700 / max(view.rows, view.columns)))
    visible = CellRange(0, 0, view.rows, view.columns, step)
    colours = colours_of(scene, [level], visible)[0]
    if with_route:
        cell_colours.colour_fine_marks(colours[None], scene, [level], visible)
    thickness = min(max(view.rise * 0.22, 2.5), 9)
    whole, chosen = np.ones((1, 1), np.bool_), level == scene.level and view.levels > 1
    edge = QColor(theme.accent).lighter(135) if chosen else QColor(theme.edge)
    _paint_sides(painter, view.transform(level).scale(view.columns, view.rows), whole, thickness, edge)
    painter.save()
    painter.setTransform(view.transform(level), combine=True)
    if raised:
        fill_with_shapes(painter, floor, np.where(colours == ROCK, FLOOR, colours), colour_table(theme))
        painter.setPen(QPen(faded(theme.lines, 0.25), 1 / view.cell if is_vector(painter) else 0))
        painter.drawLines([QLineF(x, 0, x, view.rows) for x in range(view.columns + 1)])
        painter.drawLines([QLineF(0, y, view.columns, y) for y in range(view.rows + 1)])
    else:
        if painter.testRenderHint(QPainter.RenderHint.Antialiasing):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            sharpness = max(1, min(int(view.cell), 250 // max(colours.shape)))  # so only edges are blurred
            colours = colours.repeat(sharpness, 0).repeat(sharpness, 1)
        fill_cells(painter, floor, colours, colour_table(theme))
    painter.restore()
    painter.setPen(QColor(theme.accent if chosen else theme.lines))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(view.outline(level))
    if raised:
        # The frontier stands as high as the walls, which would otherwise hide it.
        blocks = (
            (colours == FRONTIER, QColor(theme.frontier)),
            (colours == ROCK, mixed(theme.wall, theme.floor, 0.14)),
        )
        for mask, colour in blocks:
            _paint_sides(painter, view.transform(level), mask, -raised, colour)
        for mask, colour in blocks:
            painter.fillPath(view.transform(level, raised).map(outline_of(mask)), colour)


def _paint_sides(painter: QPainter, floor: QTransform, blocks: Mask, depth: float, colour: QColor) -> None:
    """The faces of blocks that look our way, reaching so many pixels down from the floor."""
    corner, down = floor.map(QPointF(0, 0)), QPointF(0, depth)
    east, south = QPointF(floor.m11(), floor.m12()), QPointF(floor.m21(), floor.m22())
    for mask, along, across, darker in (blocks, east, south, 135), (blocks.T, south, east, 175):
        towards_us = across.y() >= 0
        hidden = np.roll(mask, -1 if towards_us else 1, axis=0)
        hidden[-1 if towards_us else 0] = False  # nothing stands before the nearest line
        faces = QPainterPath()
        for line, first, end in runs(mask & ~hidden):
            a = corner + across * (line + towards_us) + along * first
            b = a + along * (end - first)
            faces.addPolygon(QPolygonF([a, b, b + down, a + down]))
        painter.fillPath(faces, colour.darker(darker))
