"""The playback of a search: a timeline of states that can be played, stepped through and scrubbed."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from dungeon_studio.core.dungeon import Cell, inside
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.translation import tr_later

FOCUS_SAMPLE = 500  # how many cells of a wave are looked at, to find the level that has the most of it


class Phase(Enum):
    """A part of playback: the search spreads from S, the route is traced back from E, then it is walked."""

    SPREAD = auto()
    TRACE = auto()
    WALK = auto()


class Outcome(Enum):
    """What becomes of a neighbour of the cell that is taken from the queue. The value is its label."""

    JOINED = tr_later("joined")
    WALL = tr_later("wall")
    OUTSIDE = tr_later("outside")
    MARKED = tr_later("already marked")


@dataclass(frozen=True)
class Moment:
    """The state of the search at one position of a timeline. A *rank* is a place in the visiting order."""

    phase: Phase
    minute: int
    visited: int
    """How many cells have left the queue: those of a lower rank than this."""
    found: int
    """How many cells have joined the queue. The ranks from `visited` up to this are still in it."""
    focus: Cell
    """The cell that a view should keep in sight. Until E is found, it gives no hint of the route."""
    expanding: Cell | None = None
    """The cell that has just left the queue. It is None unless playback goes one cell at a time."""
    traced_from: int | None = None
    """The minute from which on the route is drawn, up to E; None while the search is still spreading."""
    has_answer: bool = False
    """Whether the search has found E, or has run out of cells."""


def horizon(reached: int) -> int:
    """The length to give a time axis without revealing the answer: the first of 16, 32… above `reached`."""
    return max(16, 1 << reached.bit_length())


class Timeline:
    """The playback of one search, as a `Moment` for each position from 0 to `last`.

    While the search spreads, each position adds a minute or, with `by_dequeue`, takes one cell from the
    queue.
    """

    def __init__(self, analysis: Analysis, by_dequeue: bool = False) -> None:
        self.analysis, self.by_dequeue = analysis, by_dequeue
        result, route = analysis.search, analysis.route
        self.last_minute = result.last_minute if route is None else route.minutes
        self._path_steps = 0 if route is None else route.minutes + 1
        if not by_dequeue:
            self.spread_steps = self.last_minute + 1
        elif route is None:
            self.spread_steps = len(result.order) + 1
        else:  # until E joins the queue
            self.spread_steps = result.parent_rank(int(result.rank[route.cell(-1)])) + 2
        self.last = self.spread_steps + 2 * self._path_steps - 1

    def moment(self, position: int) -> Moment:
        spread = self._spread(min(position, self.spread_steps - 1))
        route, step = self.analysis.route, position - self.spread_steps
        if route is None or step < 0:
            return spread
        if step < self._path_steps:
            phase, minute, traced_from = Phase.TRACE, route.minutes - step, route.minutes - step
        else:
            phase, minute, traced_from = Phase.WALK, step - self._path_steps, 0
        return Moment(
            phase, minute, spread.visited, spread.found, route.cell(minute), None, traced_from, True
        )

    @property
    def answer_moment(self) -> Moment | None:
        """The last moment of playback, which shows the whole route; None if there is no route."""
        return self.moment(self.last) if self.analysis.route else None

    def position_of(self, minute: int) -> int:
        """The position at which the queue holds exactly the cells that are `minute` minutes from S."""
        minute = max(0, min(minute, self.last_minute))
        position = int(self.analysis.search.waves[minute]) if self.by_dequeue else minute
        return min(position, self.spread_steps - 1)

    def position_like(self, other: "Timeline", position: int) -> int:
        """The position that shows the same minute of the spreading as this position of the other timeline."""
        if position == other.spread_steps - 1:
            return self.spread_steps - 1
        # The minute of the front of the queue, which is not yet that of the cell that has just left it.
        return self.position_of(int(self.analysis.search.minutes_at(other.moment(position).visited)))

    def found_after(self, dequeues: int) -> int:
        """The number of cells that have joined the queue by the time that `dequeues` cells have left it."""
        result = self.analysis.search
        return bisect_left(range(len(result.order)), dequeues, key=result.parent_rank)

    def joined(self, moment: Moment) -> range:
        """The visiting-order indices of the cells that joined the queue in the step that led to `moment`."""
        return range(
            self.found_after(moment.visited - 1) if moment.expanding else moment.visited, moment.found
        )

    def neighbours(self, moment: Moment) -> dict[Cell, Outcome]:
        """What became of each neighbour of the cell that has just left the queue, by the move to it."""
        dungeon, joined = self.analysis.dungeon, self.joined(moment)

        def outcome(move: Cell) -> Outcome:
            cell: Cell = tuple(np.add(moment.focus, move).tolist())
            if not inside(cell, dungeon.shape):
                return Outcome.OUTSIDE
            if dungeon.levels[cell[0]][cell[1:]]:
                return Outcome.WALL
            return Outcome.JOINED if int(self.analysis.search.rank[cell]) in joined else Outcome.MARKED

        return {move: outcome(move) for move in MOVES} if moment.expanding else {}

    def sampled(self, spread_frames: int, path_frames: int) -> list[int]:
        """Evenly spaced positions for the frames of an animation.

        There are at most `spread_frames` for the search, and `path_frames` each for tracing and walking the
        route.
        """
        positions, first = [], 0
        for steps, frames in (self.spread_steps, spread_frames), *[(self._path_steps, path_frames)] * 2:
            spaced = np.linspace(first, first + steps - 1, min(steps, frames))
            positions += spaced.round().astype(int).tolist()
            first += steps
        return positions

    def _spread(self, position: int) -> Moment:
        result, route = self.analysis.search, self.analysis.route
        is_last = position == self.spread_steps - 1
        if not self.by_dequeue:
            visited, found = result.waves[position : position + 2].tolist()
            focus = route.cell(-1) if route and is_last else self._busiest(visited, found)
            return Moment(Phase.SPREAD, position, visited, found, focus, has_answer=is_last)
        rank = max(position - 1, 0)
        cell, minute = result.cell(rank), int(result.minutes_at(rank))
        expanding = cell if position else None
        return Moment(
            Phase.SPREAD, minute, position, self.found_after(position), cell, expanding, has_answer=is_last
        )

    def _busiest(self, begin: int, end: int) -> Cell:
        """The cell to focus on among ranks `begin` to `end`: the first on the level that has most of them."""
        cells = self.analysis.search.sample(begin, end, FOCUS_SAMPLE)
        level, row, column = cells[np.bincount(cells[:, 0])[cells[:, 0]].argmax()].tolist()
        return level, row, column
