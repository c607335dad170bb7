"""A route from S, and the parts into which it is divided for drawing and describing it.

A *step* is an index into the route, and so a minute. A *leg* is a straight part. A *stretch* is a stay on one
level, and a *shaft* is the vertical run, through one or more levels, from one stretch to the next.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.translation import tr, tr_later

_FLAT_NAMES = tr_later("north"), tr_later("south"), tr_later("east"), tr_later("west")
MOVE_NAMES = dict(zip(MOVES, (*_FLAT_NAMES, tr_later("up"), tr_later("down")), strict=True))
MOVE_WEIGHTS = np.array([9, 3, 1], np.int32)
"""The weights that turn a move's (level, row, column) into one number, its *code*, for fast comparison."""
MAX_LEGS_OF_A_SHORT_ROUTE = 120


class Route:
    """A path from S. A *step* is a place on it: the cell `path[step]`, reached after that many minutes."""

    def __init__(self, path: Cells) -> None:
        self.path = path
        self.minutes = len(path) - 1
        places = path @ MOVE_WEIGHTS
        self.moves = np.zeros(len(path) + 1, np.int8)
        """For each step, the code (see MOVE_WEIGHTS) of the move that leads to it; 0 before S and after E."""
        self.moves[1:-1] = places[1:] - places[:-1]
        turns = np.flatnonzero(self.moves[1:] != self.moves[:-1])
        self.legs = np.column_stack([turns[:-1], turns[1:]])
        """The straight parts of the route, as an n × 2 array of (first step, last step)."""
        self._by_level = path[:, 0].astype(np.int16).argsort(kind="stable")
        self._level_ends: list[int] = [0, *np.bincount(path[:, 0]).cumsum().tolist()]
        self._in_planes: dict[Plane, Route] = {}

    @property
    def is_long(self) -> bool:
        """Whether the route has too many turns to be taken in at a glance."""
        return len(self.legs) > MAX_LEGS_OF_A_SHORT_ROUTE

    @cached_property
    def stretches(self) -> NDArray[np.intp]:
        """The route's stays on one level, as an n × 2 array of (first step, last step).

        A level that the route only passes through vertically has none, so a single vertical run always joins
        one stretch to the next.

        >>> Route(np.array([(0, 0, 0), (1, 0, 0), (2, 0, 0), (2, 0, 1), (3, 0, 1)])).stretches.tolist()
        [[0, 0], [2, 3], [4, 4]]
        """
        climbs = np.flatnonzero(np.diff(self.path[:, 0]))
        stays = np.column_stack([np.append(0, climbs + 1), np.append(climbs, self.minutes)])
        first, last = stays.T
        return stays.compress((first < last) | (first == 0) | (last == self.minutes), axis=0)

    def stretch_at(self, steps: NDArray[np.intp] | int) -> NDArray[np.intp]:
        """The index in `stretches` for each step. A step between two stretches counts to the earlier one."""
        return np.asarray(self.stretches[:, 0].searchsorted(steps, "right") - 1)

    def steps_of(self, stretch: int) -> range:
        """The steps from the first of this stretch to the first of the next one, or to E, both included."""
        following = self.stretches[stretch + 1 :, 0]
        return range(self.stretches[stretch, 0], (following[0] if len(following) else self.minutes) + 1)

    def visits(self, level: int) -> NDArray[np.intp]:
        """Each (first step, last step) for which the route is on this level, even if only passing through."""
        steps = self.steps_on([level])
        (gaps,) = np.nonzero(np.diff(steps) > 1)
        return np.column_stack([np.append(steps[:1], steps[gaps + 1]), np.append(steps[gaps], steps[-1:])])

    def legs_within(self, steps: range) -> NDArray[np.intp]:
        """The route's straight parts, clipped to this range of steps, as (first step, last step)."""
        legs = self.legs.clip(steps.start, steps.stop - 1)
        return legs.compress(legs[:, 0] < legs[:, 1], axis=0)

    def in_plane(self, plane: Plane) -> "Route":
        """This route with its axes reordered by `Plane.to_plane`, so that its levels are the sections."""
        if plane is not Plane.LEVEL and plane not in self._in_planes:
            self._in_planes[plane] = Route(self.path.take(plane.value, axis=1))
        return self._in_planes.get(plane, self)

    def cell(self, step: int) -> Cell:
        level, row, column = self.path[step].tolist()
        return level, row, column

    def steps_on(self, levels: Sequence[int], first: int = 0) -> NDArray[np.intp]:
        """The steps from `first` on that lie on these levels: level by level, and in order on each."""
        ends = self._level_ends
        parts = [self._by_level[ends[level] : ends[level + 1]] for level in levels if level + 1 < len(ends)]
        steps = np.concatenate(parts) if parts else self._by_level[:0]
        return steps[steps >= first] if first else steps

    def step_beyond(self, cell: Cell) -> int | None:
        """The step at the other end of the stairs that the route takes at this cell; None if it takes none.

        If the route both arrives and leaves by stairs here, the result is where it goes to.
        """
        steps = self.steps_on(cell[:1])
        for step in steps[(self.path[steps, 1] == cell[1]) & (self.path[steps, 2] == cell[2])].tolist():
            stretch = int(self.stretch_at(step))
            first, last = self.stretches[stretch].tolist()
            if last <= step < self.minutes:
                return int(self.stretches[stretch + 1, 0])
            if step == first > 0:
                return int(self.stretches[stretch - 1, 1])
        return None

    def directions(self, progress: Progress = no_progress) -> Iterator[str]:
        """Yield the direction and length of each straight part of the route, in words.

        >>> list(Route(np.array([(0, 0, 0), (0, 0, 1), (0, 0, 2), (1, 0, 2)])).directions())
        ['east 2', 'down 1']
        """
        for done, (first, last) in enumerate(self.legs):
            progress(done / len(self.legs))
            move = tuple((self.path[first + 1] - self.path[first]).tolist())
            yield tr("{direction} {length}", direction=tr(MOVE_NAMES[move]), length=last - first)
