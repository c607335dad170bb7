"""The pixel positions of levels and their cells in a 2D picture."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.gui.drawing.cell_colours import CellRange


class LevelGeometry(NamedTuple):
    """The position and scale of one level."""

    level: int
    left: float
    top: float
    cell: float
    """The side of a cell, in pixels."""

    def centre(self, row: float, column: float) -> QPointF:
        return QPointF(self.left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell)

    def area(self, top: float, left: float, rows: float, columns: float) -> QRectF:
        """The rectangle, in pixels, of a block of cells."""
        x, y = self.left + left * self.cell, self.top + top * self.cell
        return QRectF(x, y, columns * self.cell, rows * self.cell)

    def visible(self, rows: int, columns: int, clip: QRectF, *, coarse: bool) -> CellRange | None:
        """The range of cells that shows in `clip`; None if none does.

        Cells smaller than a pixel are merged into blocks, which `coarse` makes twice as wide.
        """
        step = sampling_step(self.cell / 2 if coarse and self.cell < 1 else self.cell)
        top = max(0, floor((clip.top() - self.top) / self.cell)) // step * step
        left = max(0, floor((clip.left() - self.left) / self.cell)) // step * step
        bottom = min(rows, ceil((clip.bottom() - self.top) / self.cell))
        right = min(columns, ceil((clip.right() - self.left) / self.cell))
        return CellRange(top, left, bottom, right, step) if top < bottom and left < right else None


class Batch:
    """Levels that have the same range of cells in sight, and so can be painted together, which is faster."""

    def __init__(self, geometries: Sequence[LevelGeometry], visible: CellRange) -> None:
        self.geometries, self.visible, self.cell = geometries, visible, geometries[0].cell
        self.levels = [geometry.level for geometry in geometries]

    def areas(self) -> list[QRectF]:
        """The rectangle of the visible cells on each level, at least a pixel wide and high."""
        top, left, bottom, right, _ = self.visible
        x, y = left * self.cell, top * self.cell
        width, height = max((right - left) * self.cell, 1), max((bottom - top) * self.cell, 1)
        return [QRectF(geometry.left + x, geometry.top + y, width, height) for geometry in self.geometries]

    def centres(self, cells: Cells) -> NDArray[np.float64]:
        """The centres of cells, as n × (x, y)."""
        corners = np.array([(geometry.left, geometry.top) for geometry in self.geometries], np.float64)
        return (cells[:, :0:-1] + 0.5) * self.cell + corners[np.searchsorted(self.levels, cells[:, 0])]

    def centre(self, cell: Cell) -> QPointF | None:
        """The centre of a cell; None if it is on another level."""
        if cell[0] not in self.levels:
            return None
        return self.geometries[self.levels.index(cell[0])].centre(*cell[1:])

    def visible_centre(self, cell: Cell) -> QPointF | None:
        """The centre of a cell; None if it is on another level or out of sight."""
        top, left, bottom, right, _ = self.visible
        return self.centre(cell) if top <= cell[1] < bottom and left <= cell[2] < right else None


def batches(geometries: Iterable[LevelGeometry], shape: Shape, clip: QRectF, *, coarse: bool) -> list[Batch]:
    """Group the levels that show in `clip` into batches that have the same range of cells in sight."""
    by_range: dict[CellRange | None, list[LevelGeometry]] = {}
    for geometry in geometries:
        by_range.setdefault(geometry.visible(shape[1], shape[2], clip, coarse=coarse), []).append(geometry)
    return [Batch(alike, visible) for visible, alike in by_range.items() if visible]


def sampling_step(cell: float) -> int:
    """How many cells, along each side, are drawn as one when a cell has this size in pixels.

    The number is odd, since every other row of a maze is mostly wall.
    """
    return 1 if cell >= 0.999 else ceil(1 / cell) | 1
