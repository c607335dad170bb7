"""Where flat levels lie on a painter."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.gui.drawing.cell_colours import Window


class LevelGeometry(NamedTuple):
    level: int
    left: float
    top: float
    cell: float
    """The side of a cell, in pixels."""

    def centre(self, row: float, column: float) -> QPointF:
        return QPointF(self.left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell)

    def area(self, top: float, left: float, rows: float, columns: float) -> QRectF:
        return QRectF(
            self.left + left * self.cell, self.top + top * self.cell, columns * self.cell, rows * self.cell
        )

    def window(self, rows: int, columns: int, clip: QRectF, coarse: bool) -> Window | None:
        """The cells in sight, sampled no finer than the pixels; if `coarse`, samples are twice as wide."""
        step = sampling_step(self.cell / 2 if coarse and self.cell < 1 else self.cell)
        top = max(0, floor((clip.top() - self.top) / self.cell)) // step * step
        left = max(0, floor((clip.left() - self.left) / self.cell)) // step * step
        bottom = min(rows, ceil((clip.bottom() - self.top) / self.cell))
        right = min(columns, ceil((clip.right() - self.left) / self.cell))
        return Window(top, left, bottom, right, step) if top < bottom and left < right else None


class Batch:
    """Plates of one size, in order, of which the same part is in sight. They are worked out together."""

    def __init__(self, geometries: Sequence[LevelGeometry], window: Window) -> None:
        self.geometries, self.window, self.cell = geometries, window, geometries[0].cell
        self.levels = [geometry.level for geometry in geometries]

    def areas(self) -> list[QRectF]:
        """Where the window lies on each plate. None is thinner than a pixel."""
        top, left, bottom, right, _ = self.window
        x, y = left * self.cell, top * self.cell
        width, height = max((right - left) * self.cell, 1), max((bottom - top) * self.cell, 1)
        return [QRectF(geometry.left + x, geometry.top + y, width, height) for geometry in self.geometries]

    def centres(self, cells: Cells) -> NDArray[np.float64]:
        """From n × (level, row, column) to n × (x, y)."""
        corners = np.array([(geometry.left, geometry.top) for geometry in self.geometries], np.float64)
        return (cells[:, :0:-1] + 0.5) * self.cell + corners[np.searchsorted(self.levels, cells[:, 0])]

    def centre(self, cell: Cell) -> QPointF | None:
        """None if the cell is on another level."""
        return (
            self.geometries[self.levels.index(cell[0])].centre(*cell[1:]) if cell[0] in self.levels else None
        )


def batches(geometries: Iterable[LevelGeometry], shape: Shape, clip: QRectF, coarse: bool) -> list[Batch]:
    by_window: dict[Window | None, list[LevelGeometry]] = {}
    for geometry in geometries:
        by_window.setdefault(geometry.window(shape[1], shape[2], clip, coarse), []).append(geometry)
    return [Batch(alike, window) for window, alike in by_window.items() if window]


def sampling_step(cell: float) -> int:
    """Odd, since every other row of a maze is nearly all wall."""
    return 1 if cell >= 0.999 else ceil(1 / cell) | 1
