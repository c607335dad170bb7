"""Finds all the shortest routes of a solved dungeon, from the searches from S and from E."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from dungeon_studio.core.dungeon import Dungeon, Mask
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.bfs import SearchResult, search
from dungeon_studio.core.search.solution import start_and_exit


@dataclass(frozen=True, eq=False)
class ShortestRoutes:
    """How many shortest routes a dungeon has, and which cells they use. The masks include S and E."""

    dungeon: Dungeon
    count: int
    """The number of routes. It is exact up to 2^53, and beyond that right to about twelve digits."""
    on_some: Mask
    on_all: Mask
    """True at the cells that every shortest route passes. Only a wall on one of them changes the answer."""


def shortest_routes(analysis: Analysis, progress: Progress = no_progress) -> ShortestRoutes:
    """The shortest routes of a dungeon that has one.

    >>> from dungeon_studio.core.search.analysis import analyse
    >>> routes = shortest_routes(analyse(Dungeon.from_walls([[[0, 0, 0], [0, 0, 0]]], (0, 0, 0), (0, 1, 2))))
    >>> routes.count, int(routes.on_some.sum()), int(routes.on_all.sum())
    (3, 6, 2)
    """
    forward, grid, (start, exit) = analysis.search, analysis.search.grid, start_and_exit(analysis.dungeon)
    backward = search(analysis.dungeon, exit, start, sub_progress(progress, 0, 0.5))
    to_exit = np.full(grid.nowhere, -1, np.int32)
    to_exit[backward.order] = _minutes_in_order(backward)
    from_start = _minutes_in_order(forward)
    is_on_route = (from_start + to_exit[forward.order] == backward.last_minute) & (
        to_exit[forward.order] >= 0
    )
    cells = forward.order[is_on_route].astype(np.intp)  # minute by minute
    widths = np.bincount(from_start[is_on_route])
    firsts = np.append(0, widths.cumsum())
    on_some, on_all = np.zeros((2, grid.nowhere), np.bool_)
    on_some[cells] = on_all[cells[firsts[:-1][widths == 1]]] = True

    # A cell has as many routes as its neighbours together. Those of its own and later minutes have none yet.
    ways, doublings, into_corridor = np.zeros(grid.nowhere), 0, 1.0
    moves = np.array([1, -1, grid.row, -grid.row, grid.level, -grid.level])
    for minute in np.flatnonzero((widths[1:] > 1) | (widths[:-1] > 1)).tolist():
        progress(0.5 + minute / len(widths) / 2)
        before, now = (
            cells[firsts[minute] : firsts[minute + 1]],
            cells[firsts[minute + 1] : firsts[minute + 2]],
        )
        if len(before) == 1:  # a corridor, which was skipped, hands on what came into it
            ways[before] = into_corridor
        sums = ways[now[:, None] + moves].sum(axis=1)
        _, exponent = math.frexp(sums.max())  # scaled by a power of two, they stay exact and finite
        ways[now], doublings = np.ldexp(sums, -exponent), doublings + exponent
        into_corridor = float(ways[now[0]])
    count = round(Fraction(into_corridor) * 2**doublings)
    return ShortestRoutes(analysis.dungeon, count, grid.unpadded(on_some), grid.unpadded(on_all))


def _minutes_in_order(result: SearchResult) -> NDArray[np.int32]:
    """The minutes to each cell of the visiting order."""
    return np.arange(result.last_minute + 1, dtype=np.int32).repeat(np.diff(result.waves))
