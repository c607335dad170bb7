"""Where the levels of the stack lie on a painter: seen from above, in parallel projection."""

from dataclasses import dataclass, replace
from math import cos, hypot, radians, sin

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPolygonF, QTransform

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.gui.drawing.stack.plate import ROUTE_HEIGHT, WALL_HEIGHT, Plate

MAX_SOLID_LEVELS = 6
MIN_RAISED_CELL_SIZE, MAX_RAISED_CELLS = 7, 2400
MIN_PITCH, MAX_PITCH = 8, 85
MIN_SPACING, MAX_SPACING = 0.2, 3


@dataclass(frozen=True)
class Camera:
    """The direction from which the stack is seen, and how far it is enlarged and pulled apart."""

    yaw: float = 24
    """Degrees round the upright axis."""
    pitch: float = 27
    """Degrees above the horizon. It is always positive, so upper levels always cover lower ones."""
    zoom: float = 1
    spacing: float = 1
    """The space between levels, as a multiple of the usual."""

    @property
    def floor(self) -> QTransform:
        """The map from (column, row) to the picture, for cells of size 1."""
        yaw, pitch = radians(self.yaw), radians(self.pitch)
        return QTransform(cos(yaw), sin(yaw) * sin(pitch), -sin(yaw), cos(yaw) * sin(pitch), 0, 0)

    def turned(self, yaw: float, pitch: float) -> "Camera":
        """The camera after it has orbited by these degrees."""
        return replace(self, yaw=self.yaw + yaw, pitch=max(MIN_PITCH, min(self.pitch + pitch, MAX_PITCH)))

    def spaced(self, spacing: float) -> "Camera":
        return replace(self, spacing=max(MIN_SPACING, min(spacing, MAX_SPACING)))


class Projection:
    """The map from cells to pixels, for a dungeon of this shape fitted into `room`."""

    def __init__(self, shape: Shape, camera: Camera, room: QRectF) -> None:
        self.levels, self.rows, self.columns = shape
        self.spacing = camera.spacing
        self.all_solid = self.levels <= MAX_SOLID_LEVELS
        pitch = radians(camera.pitch)
        drop = _usual_gap(shape, all_solid=self.all_solid) * camera.spacing * cos(pitch)
        diagonal = hypot(self.rows, self.columns)  # the same at every yaw, so orbiting does not zoom
        depth = min(diagonal, 2.5 * min(self.rows, self.columns) + 0.45 * diagonal) * sin(pitch)
        height = depth + drop * (self.levels - 1)
        self.cell = max(min(room.width() / diagonal, room.height() / height), 1e-3) * camera.zoom
        """The side of a cell, in pixels."""
        self.east = camera.floor.map(QPointF(self.cell, 0))
        self.south = camera.floor.map(QPointF(0, self.cell))
        self.drop = drop * self.cell
        """The distance from one level to the next, in pixels."""
        self.rise = cos(pitch) * self.cell
        """The height of a cube, in pixels."""
        solid_cells = self.rows * self.columns * min(self.levels, MAX_SOLID_LEVELS)
        is_raised = self.cell >= MIN_RAISED_CELL_SIZE and solid_cells <= MAX_RAISED_CELLS
        self.wall_height = WALL_HEIGHT * self.rise if is_raised else 0
        """The height of the walls, in pixels; 0 where they are too small or too many to be raised."""
        self.route_height = ROUTE_HEIGHT * self.wall_height
        """The height of the route and its marks over the floor, in pixels."""
        span = self.east * self.columns + self.south * self.rows + QPointF(0, self.drop * (self.levels - 1))
        self.origin = room.center() - span / 2

    def transform(self, level: int, lift: float = 0) -> QTransform:
        """The map from (column, row) on a level, or on a plane so many pixels above it."""
        east, south, y = self.east, self.south, self.origin.y() + level * self.drop - lift
        return QTransform(east.x(), east.y(), south.x(), south.y(), self.origin.x(), y)

    def plate(self, level: int) -> Plate:
        thickness = min(max(self.rise * 0.22, 2.5), 9)
        cells = QRect(0, 0, self.columns, self.rows)
        return Plate(level, cells, self.transform(level), self.cell, thickness, self.wall_height)

    def outline(self, level: int) -> QPolygonF:
        return self.transform(level).map(QPolygonF(QRectF(0, 0, self.columns, self.rows)))

    def point(self, cell: Cell, lift: float = 0) -> QPointF:
        """The centre of a cell, or a point so many pixels above it."""
        return self.transform(cell[0], lift).map(QPointF(cell[2] + 0.5, cell[1] + 0.5))

    def points(self, cells: Cells, lift: float = 0) -> NDArray[np.float64]:
        """The centres of cells, as n × (x, y)."""
        first = self.point((0, 0, 0), lift)
        axes = np.array([(0, self.drop), (self.south.x(), self.south.y()), (self.east.x(), self.east.y())])
        return np.asarray(cells @ axes + np.array([first.x(), first.y()]))

    def left_corner(self, level: int) -> QPointF:
        corner = QPointF(self.columns * (self.east.x() < 0), self.rows * (self.south.x() < 0))
        return self.transform(level).map(corner)

    def level_at(self, point: QPointF, solid: int) -> int | None:
        """The level whose floor or number is under a point.

        If only `solid` is filled in, it takes priority.
        """
        order = range(self.levels) if self.all_solid else (solid, *range(self.levels))
        floor = QRectF(0, 0, self.columns, self.rows)
        for level in order:
            if floor.contains(self.transform(level).inverted()[0].map(point)):
                return level
        beside = point - self.left_corner(0)
        level = round(beside.y() / self.drop) if self.drop else 0
        return level if -50 < beside.x() < 0 and 0 <= level < self.levels else None


def _usual_gap(shape: Shape, *, all_solid: bool) -> float:
    """The gap between levels, in cells. A few levels just clear each other, and many make about a cube."""
    levels, rows, columns = shape
    if not all_solid:
        return 1.25 * max(rows, columns, 3) / (levels - 1)
    yaw, pitch = radians(Camera.yaw), radians(Camera.pitch)
    thickness = min(rows / cos(yaw), columns / sin(yaw)) * sin(pitch) / cos(pitch)
    return max(thickness * 1.05 + 0.9, 0.12 * max(rows, columns))
