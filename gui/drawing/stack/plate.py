"""A *plate* is a level, or a rectangle of one, drawn solid: a thick floor with low walls on it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from dungeon_studio.core.dungeon import Cell, Mask
from dungeon_studio.gui.drawing import cell_colours
from dungeon_studio.gui.drawing.cell_colours import FLOOR, FRONTIER, ROCK, CellRange, colour_table, colours_of
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.fills import fill_cells, fill_with_shapes, outline_of, runs
from dungeon_studio.gui.drawing.flat.cells import list_colours
from dungeon_studio.gui.drawing.flat.level_geometry import sampling_step
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.theme import faded, mixed

WALL_HEIGHT = 0.26  # of a cube
ROUTE_HEIGHT = 0.7  # of a wall, so that raised walls do not seem to cut the route
DARKER_SIDES = 135, 175  # per cent, for the sides that run along a row and along a column
MAX_SAMPLES = 700  # along a side of a plate


@dataclass(frozen=True)
class Plate:
    """A rectangle of one level's cells, and where it lies in the 3D picture. Lengths are in pixels."""

    level: int
    cells: QRect
    """The rectangle of cells, with columns as x and rows as y."""
    transform: QTransform
    """The map from the level's (column, row) to the painter."""
    cell_size: float
    thickness: float
    wall_height: float
    """The height of the walls; 0 if they are drawn flat, as a colour of the floor."""

    @property
    def outline(self) -> QPolygonF:
        return self.transform.map(QPolygonF(QRectF(self.cells)))

    def contains(self, point: QPointF) -> bool:
        return self.outline.containsPoint(point, Qt.FillRule.OddEvenFill)

    def point(self, cell: Cell) -> QPointF:
        """The pixel at which the route and its marks are drawn for a cell, slightly above its middle."""
        floor = self.transform.map(QPointF(cell[2] + 0.5, cell[1] + 0.5))
        return floor - QPointF(0, self.wall_height * ROUTE_HEIGHT)


def paint_plate(context: PaintContext, plate: Plate, *, is_current: bool, tints_route: bool = False) -> None:
    """Paint a plate. `tints_route` colours the cells of the route, for a route that gets no bold line."""
    painter, scene, theme, legend = context
    left, top, columns, rows = plate.cells.x(), plate.cells.y(), plate.cells.width(), plate.cells.height()
    step = sampling_step(min(plate.cell_size, MAX_SAMPLES / max(rows, columns)))
    visible = CellRange(top, left, top + rows, left + columns, step)
    colours = colours_of(scene, [plate.level], visible)[0]
    if tints_route:
        cell_colours.colour_fine_marks(colours[None], scene, [plate.level], visible)
    list_colours(scene, theme, colours, legend)
    corner, floor = QTransform(plate.transform).translate(left, top), QRectF(0, 0, columns, rows)
    edge = QColor(theme.accent).lighter(135) if is_current else QColor(theme.edge)
    _paint_edges(painter, plate, edge)
    painter.save()
    painter.setTransform(corner, combine=True)
    if plate.wall_height:
        fill_with_shapes(painter, floor, np.where(colours == ROCK, FLOOR, colours), colour_table(theme))
        painter.setPen(QPen(faded(theme.lines, 0.25), 1 / plate.cell_size if is_vector(painter) else 0))
        painter.drawLines([QLineF(x, 0, x, rows) for x in range(columns + 1)])
        painter.drawLines([QLineF(0, y, columns, y) for y in range(rows + 1)])
    else:
        if painter.testRenderHint(QPainter.RenderHint.Antialiasing):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            sharpness = max(1, min(int(plate.cell_size), 250 // max(colours.shape)))  # so only edges blur
            colours = colours.repeat(sharpness, 0).repeat(sharpness, 1)
        fill_cells(painter, floor, colours, colour_table(theme))
    painter.restore()
    painter.setPen(QColor(theme.accent if is_current else theme.lines))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(plate.outline)
    if plate.wall_height:
        # The frontier stands as high as the walls, which would otherwise hide it.
        blocks = (
            (colours == FRONTIER, QColor(theme.frontier)),
            (colours == ROCK, mixed(theme.wall, theme.floor, 0.14)),
        )
        blocks_present = [(mask, colour) for mask, colour in blocks if mask.any()]
        for mask, colour in blocks_present:
            _paint_sides(painter, corner, mask, -plate.wall_height, colour)
        tops = corner * QTransform.fromTranslate(0, -plate.wall_height)
        for mask, colour in blocks_present:
            painter.fillPath(tops.map(outline_of(mask)), colour)


def _paint_edges(painter: QPainter, plate: Plate, colour: QColor) -> None:
    """Paint the two edges of a plate's floor that face the viewer, which meet at its lowest corner."""
    corners, down = plate.outline.toList()[:4], QPointF(0, plate.thickness)
    lowest = max(range(4), key=lambda index: corners[index].y())
    near = corners[lowest]
    painter.setPen(Qt.PenStyle.NoPen)
    for far, darker in zip((corners[lowest ^ 1], corners[3 - lowest]), DARKER_SIDES, strict=True):
        painter.setBrush(colour.darker(darker))
        painter.drawConvexPolygon(QPolygonF([near, far, far + down, near + down]))


def _paint_sides(painter: QPainter, floor: QTransform, blocks: Mask, depth: float, colour: QColor) -> None:
    """Paint the sides of blocks that face the viewer. They reach `depth` pixels down from the floor."""
    corner, down = floor.map(QPointF(0, 0)), QPointF(0, depth)
    east, south = QPointF(floor.m11(), floor.m12()), QPointF(floor.m21(), floor.m22())
    for mask, along, across, darker in zip(
        (blocks, blocks.T), (east, south), (south, east), DARKER_SIDES, strict=True
    ):
        towards_us = across.y() >= 0
        hidden = np.roll(mask, -1 if towards_us else 1, axis=0)
        hidden[-1 if towards_us else 0] = False  # nothing stands before the nearest line
        faces = QPainterPath()
        for line, first, end in runs(mask & ~hidden):
            a = corner + across * (line + towards_us) + along * first
            b = a + along * (end - first)
            faces.addPolygon(QPolygonF([a, b, b + down, a + down]))
        painter.fillPath(faces, colour.darker(darker))
