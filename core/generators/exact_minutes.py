"""Makes different dungeons that all have the same answer, as a fair exam needs.

Any part of a shortest route is a shortest route too. So we find a long route in the walls that a generator
made, and put S and E on it, the wanted minutes apart.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.search.solution import start_and_exit
from dungeon_studio.core.translation import tr

# The first dungeon is given up after so many tries, or so many cells, whichever comes first.
MAX_TRIES, MAX_CELLS_TRIED = 1000, 200_000
PATIENCE = 5  # the later ones get so many times more tries, since their answer is known to be possible


class ExactMinutes:
    """A maker of dungeons with the answer `minutes`, which never makes the same one twice."""

    def __init__(self, make: Callable[[Progress], Dungeon], shape: Shape, minutes: int, rng: Rng) -> None:
        self._make, self._minutes, self._rng = make, minutes, rng
        self._tries = min(MAX_TRIES, math.ceil(MAX_CELLS_TRIED / math.prod(shape)))
        self._made: set[Dungeon] = set()
        self._longest = 0

    def next_dungeon(self, progress: Progress) -> Dungeon:
        """Make one more dungeon with the wanted answer. Raises ValueError if every allowed try fails."""
        for tried in range(self._tries * (PATIENCE if self._made else 1)):
            # Most first tries succeed, so each try fills half of what is left of the bar.
            stage = sub_progress(progress, 1 - 0.5**tried, 1 - 0.5 ** (tried + 1))
            stage(0)
            original = self._make(sub_progress(stage, 0, 0.6))
            for route in _long_routes(original, sub_progress(stage, 0.6, 1)):
                self._longest = max(self._longest, len(route) - 1)
                if (dungeon := self._with_ends_on(route, original)) and dungeon not in self._made:
                    self._made.add(dungeon)
                    return dungeon
        if self._made:
            cause = tr(
                "too few different dungeons were found with this answer: {count:,}", count=len(self._made)
            )
        else:
            cause = tr("no dungeon was found with this answer; the longest was {most:,}", most=self._longest)
        raise ValueError(cause)

    def _with_ends_on(self, route: Cells, dungeon: Dungeon) -> Dungeon | None:
        """The dungeon with S and E moved to two random cells of the route that are the wanted minutes apart.

        They must be on different levels, if the dungeon has several. Returns None if the route has no such
        pair.
        """
        starts, exits = route[: -self._minutes], route[self._minutes :]
        places = np.flatnonzero((starts[:, 0] != exits[:, 0]) | (dungeon.shape[0] == 1))
        if not len(places):
            return None
        place = places[self._rng.below(len(places))]
        return Dungeon(dungeon.levels, _cell(starts[place]), _cell(exits[place]))


def _long_routes(dungeon: Dungeon, progress: Progress) -> Iterator[Cells]:
    """Yield two long shortest routes: from S to the farthest cell, and from there to the cell farthest away.

    If the dungeon has several levels, each route ends on another level than it begins on.
    """
    origin, _ = start_and_exit(dungeon)
    for half in 0, 0.5:
        result = search(dungeon, origin, progress=sub_progress(progress, half, half + 0.5))
        levels = result.order // result.grid.level
        origin = result.cell(np.flatnonzero((levels != levels[0]) | (dungeon.shape[0] == 1))[-1])
        yield result.grid.path_to(origin, result.last_minute + 1)


def _cell(coordinates: Cells) -> Cell:
    level, row, column = coordinates.tolist()
    return level, row, column
