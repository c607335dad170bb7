"""Makes different dungeons whose answers lie in a narrow range, as a fair exam needs.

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


def spread(minutes: range, count: int, rng: Rng) -> list[int]:
    """So many answers, spread evenly over a range with both its ends, in a random order.

    >>> sorted(spread(range(2, 5), 7, Rng(1))), sorted(spread(range(10, 21), 3, Rng(1)))
    ([2, 2, 2, 3, 3, 4, 4], [10, 15, 20])
    """
    if count < len(minutes):
        answers = [minutes[index * (len(minutes) - 1) // max(count - 1, 1)] for index in range(count)]
    else:
        answers = [minutes[index % len(minutes)] for index in range(count)]
    return sorted(answers, key=lambda _: rng.below(2**30)) if len(minutes) > 1 else answers


class ExactMinutes:
    """A maker of dungeons with these `answers` in turn, which never makes the same one twice."""

    def __init__(
        self, make: Callable[[Progress], Dungeon], shape: Shape, answers: list[int], rng: Rng
    ) -> None:
        self._make, self._answers, self._rng = make, answers, rng
        self._tries = min(MAX_TRIES, math.ceil(MAX_CELLS_TRIED / math.prod(shape)))
        self._made: set[Dungeon] = set()
        self._longest = 0

    def next_dungeon(self, progress: Progress) -> Dungeon:
        """Make one more dungeon with the wanted answer. Raises ValueError if every allowed try fails."""
        minutes = self._answers[len(self._made)]
        for tried in range(self._tries * (PATIENCE if self._made else 1)):
            # Most first tries succeed, so each try fills half of what is left of the bar.
            stage = sub_progress(progress, 1 - 0.5**tried, 1 - 0.5 ** (tried + 1))
            stage(0)
            original = self._make(sub_progress(stage, 0, 0.6))
            for route in _long_routes(original, sub_progress(stage, 0.6, 1)):
                self._longest = max(self._longest, len(route) - 1)
                if (dungeon := self._with_ends_on(route, original, minutes)) and dungeon not in self._made:
                    self._made.add(dungeon)
                    return dungeon
        if alike := self._answers[: len(self._made)].count(minutes):
            fields = {"minutes": minutes, "count": alike}
            cause = tr("too few different dungeons were found with the answer {minutes}: {count:,}", **fields)
        else:
            fields = {"minutes": minutes, "most": self._longest}
            cause = tr("no dungeon was found with the answer {minutes}; the longest was {most:,}", **fields)
        raise ValueError(cause)

    def _with_ends_on(self, route: Cells, dungeon: Dungeon, minutes: int) -> Dungeon | None:
        """The dungeon with S and E moved to two random cells of the route that are the wanted minutes apart.

        They must be on different levels, if the dungeon has several. Returns None if the route has no such
        pair.
        """
        starts, exits = route[:-minutes], route[minutes:]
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
