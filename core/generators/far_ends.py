"""Moves S and E far apart, to cells between which the walls force a detour."""

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.bfs import search


def with_far_ends(dungeon: Dungeon, progress: Progress) -> Dungeon:
    """The same walls, with S and E far apart among the cells reachable from (0, 0, 0), which must be open."""
    exit = _far_end(dungeon, (0, 0, 0), sub_progress(progress, 0, 0.5))
    return Dungeon(dungeon.levels, _far_end(dungeon, exit, sub_progress(progress, 0.5, 1)), exit)


def _far_end(dungeon: Dungeon, origin: Cell, progress: Progress) -> Cell:
    """A cell whose shortest route from `origin` is both long and roundabout.

    It has the greatest length² × detour, where the detour is the minutes that the walls add to the route. If
    no route has a detour, it is the farthest cell.
    """
    result = search(dungeon, origin, progress=progress)
    minutes = np.where(result.region(), result.minutes_at(result.rank), 0).astype(np.float32)
    axes = np.indices(dungeon.shape, np.int16, sparse=True)
    detour = minutes - sum(abs(axis - at) for axis, at in zip(axes, origin, strict=True))
    best = np.argmax(minutes**2 * detour + minutes)  # unsquared, short routes along an edge would win
    level, row, column = map(int, np.unravel_index(best, dungeon.shape))
    return level, row, column
