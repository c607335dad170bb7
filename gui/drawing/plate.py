"""Where a flat level lies on a painter."""

from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF

from dungeon_studio.gui.drawing.shades import Window


class Plate(NamedTuple):
    level: int
    left: float
    top: float
    cell: float
    """The side of a cell, in pixels."""

    def centre(self, row: float, column: float) -> QPointF:
        return QPointF(self.left + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.cell)

    def centres(self, cells: NDArray[Any]) -> NDArray[np.float64]:
        """From n × (level, row, column) to n × (x, y)."""
        return np.asarray((cells[:, :0:-1] + 0.5) * self.cell + (self.left, self.top))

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


def sampling_step(cell: float) -> int:
    """Odd, since every other row of a maze is nearly all wall."""
    return 1 if cell >= 0.999 else ceil(1 / cell) | 1
