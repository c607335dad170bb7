"""Places S and E so that the walls matter to the answer."""

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.bfs import search


def with_far_ends(dungeon: Dungeon, progress: Progress) -> Dungeon:
    """The same walls, with S and E far apart in the region of the first cell, which must be open."""
    exit = _farthest(dungeon, (0, 0, 0), sub_progress(progress, 0, 0.5))
    return Dungeon(dungeon.levels, _farthest(dungeon, exit, sub_progress(progress, 0.5, 1)), exit)


def _farthest(dungeon: Dungeon, origin: Cell, progress: Progress) -> Cell:
    """The farthest cell to which the walls force a detour, or else the farthest of all."""
    result = search(dungeon, origin, progress=progress)
    minutes = np.where(result.region(), result.minutes_at(result.rank), 0)
    axes = np.indices(dungeon.shape, np.int16, sparse=True)
    has_detour = minutes > sum(abs(axis - at) for axis, at in zip(axes, origin, strict=True))
    best = np.argmax(minutes * has_detour if has_detour.any() else minutes)
    level, row, column = map(int, np.unravel_index(best, dungeon.shape))
    return level, row, column
