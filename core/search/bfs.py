"""The breadth-first search from which every right answer comes, and its result.

A *wave* is all the cells at one distance, in minutes, from the search's origin. A cell's *rank* is its index
in the order in which the search visits cells.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from dungeon_studio.core.dungeon import Cell, Dungeon, Mask
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search import kernels
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.search.padded_grid import Cells, PaddedGrid

UNREACHED = np.iinfo(np.int32).max
CELLS_BETWEEN_REPORTS = 60_000
RANK_PIECE = 60_000  # cells ranked at a time: pieces that fit the cache take half as long


@dataclass(frozen=True, eq=False)
class SearchResult:
    """The record of a search: the cells in visiting order, their distances, and how each was reached."""

    grid: PaddedGrid
    order: NDArray[np.uint32]
    waves: NDArray[np.uint32]
    """Where each distance begins in `order`: the cells m minutes away are `order[waves[m]:waves[m + 1]]`."""

    @property
    def last_minute(self) -> int:
        return len(self.waves) - 2

    def reached(self, cell: Cell) -> bool:
        return bool(self.grid.came_from[self.grid.index(cell)] > kernels.WALL)

    def region(self, where: tuple[int | slice, ...] = ()) -> Mask:
        """A levels × rows × columns mask of the cells that were reached, or the part that `where` indexes."""
        return self.grid.unpadded(self.grid.came_from)[where] > kernels.WALL

    @cached_property
    def rank(self) -> NDArray[np.int32]:
        """A levels × rows × columns array of each cell's index in the visiting order, or UNREACHED."""
        rank = np.full(self.grid.nowhere, UNREACHED, np.int32)
        for first in range(0, len(self.order), RANK_PIECE):
            cells = self.order[first : first + RANK_PIECE].astype(np.intp)
            rank[cells] = np.arange(first, first + len(cells), dtype=np.int32)
        return self.grid.unpadded(rank)

    def minutes_at(self, ranks: NDArray[np.int32] | int) -> NDArray[np.intp]:
        """The minutes from the origin to the cells with these indices in the visiting order."""
        return np.asarray(self.waves.searchsorted(np.asarray(ranks, np.uint32), "right") - 1)

    def distance(self, cell: Cell) -> int | None:
        """The minutes from the origin to the cell, or None if the search did not reach it."""
        return int(self.minutes_at(self.rank[cell])) if self.reached(cell) else None

    def cell(self, rank: int) -> Cell:
        """The cell at this place in the visiting order."""
        return self.grid.cell(self.order[rank])

    def sample(self, begin: int, end: int, at_most: int) -> Cells:
        """The cells of a slice of the visiting order, thinned evenly if there are too many."""
        return self.grid.cells(self.order[begin : end : max(1, -((begin - end) // at_most))])

    def parent_rank(self, rank: int) -> int:
        """The rank of the cell from which the cell of this rank was found; -1 for the origin."""
        return int(self.rank[self.grid.parent(self.order[rank])]) if rank else -1

    def path_to(self, cell: Cell) -> Cells | None:
        """A shortest path from the origin to the cell, or None if the search did not reach it."""
        return self.grid.path_to(cell, self.last_minute + 1) if self.reached(cell) else None


def search(
    dungeon: Dungeon, origin: Cell, goal: Cell | None = None, progress: Progress = no_progress
) -> SearchResult:
    """Search breadth-first from `origin`, until all cells as near as `goal` are found, or none is left.

    Neighbours are tried north, south, east, west, up, down.
    """
    grid = PaddedGrid(dungeon)
    came_from, size = grid.came_from, dungeon.size
    target = grid.nowhere if goal is None else grid.index(goal)
    # The compiled kernel writes one place beyond the queue. Pages that are never touched cost no memory.
    order = np.empty(size + 1, np.uint32)
    waves = np.empty(size + 2, np.uint32)
    order[0] = grid.index(origin)
    came_from[order[0]] = kernels.ORIGIN
    waves[:2] = 0, 1
    minute = 0
    while came_from[target] == kernels.UNSEEN:
        head = int(waves[minute])
        if head == waves[minute + 1]:
            minute -= 1  # the empty wave is no part of the result
            break
        progress(head / size)
        pause = head + CELLS_BETWEEN_REPORTS
        minute = JIT.run(kernels.spread, came_from, order, waves, minute, target, grid.row, grid.level, pause)
    return SearchResult(grid, order[: waves[minute + 1]], waves[: minute + 2])
