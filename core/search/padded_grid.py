"""A dungeon as one flat byte array with a border, so that the search needs no bounds checks."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.search import kernels
from dungeon_studio.core.search.jit import JIT

Cells: TypeAlias = NDArray[np.int32]
"""An n × 3 array of cells, each as (level, row, column)."""


class PaddedGrid:
    """The working array of one search, `came_from`: a byte per cell, with a border round the dungeon.

    One border cell lies between rows, and one border row between levels. `row` and `level` are the strides.
    """

    def __init__(self, dungeon: Dungeon) -> None:
        JIT.count(dungeon.size)  # every search begins by making one of these
        self.shape = levels, rows, columns = dungeon.shape
        self.row = columns + 1
        self.level = (rows + 1) * self.row
        self.nowhere = (levels + 2) * self.level
        """The index of a cell that cannot be reached. As a goal, it makes a search visit all that it can."""
        self.came_from = np.full(self.nowhere + 1, kernels.BORDER, np.uint8)
        self.came_from[self.nowhere] = kernels.UNSEEN
        inner = self.unpadded(self.came_from).view(np.bool_)  # False is UNSEEN and True is WALL
        np.concatenate([level[None] for level in dungeon.levels], out=inner)

    def unpadded(self, flat: NDArray[Any]) -> NDArray[Any]:
        """The levels × rows × columns view of an array that is laid out like `came_from`."""
        levels, rows, columns = self.shape
        return flat[: self.nowhere].reshape(levels + 2, rows + 1, columns + 1)[1:-1, :-1, :-1]

    def index(self, cell: Cell) -> int:
        """The cell's index in `came_from`."""
        return (cell[0] + 1) * self.level + cell[1] * self.row + cell[2]

    def cell(self, index: int) -> Cell:
        """The cell at this index of `came_from`."""
        level, rest = divmod(int(index), self.level)
        return level - 1, *divmod(rest, self.row)

    def cells(self, indices: NDArray[np.uint32]) -> Cells:
        level, rest = np.divmod(indices.astype(np.int32), self.level)
        return np.stack([level - 1, *np.divmod(rest, self.row)], axis=1)

    def parent(self, index: int) -> Cell:
        """The cell from which a search reached the one at this index."""
        down, south, east = kernels.MOVES[self.came_from[index] - kernels.NORTH]
        return self.cell(int(index) - down * self.level - south * self.row - east)

    def path_to(self, cell: Cell, longest: int) -> Cells:
        """The read-only path from the origin to a reached cell, given that it has at most `longest` cells."""
        flat = np.empty(3 * longest, np.int32)
        begin = JIT.run(kernels.trace, self.came_from, flat, self.index(cell), self.row, self.level)
        flat.setflags(write=False)
        return flat[begin:].reshape(-1, 3)
