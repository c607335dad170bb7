"""The record of one run of a search, which can be played and scrubbed."""

from itertools import islice

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.mistakes.search import MAX_CELLS, Container, Search
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.translation import tr

MAX_STEPS = MAX_CELLS
"""Enough for any search that takes no cell twice."""
STEPS_BETWEEN_REPORTS = 5000


class Trace:
    """What a search did. A *position* is a number of steps done, from 0 to `last`.

    Raises ValueError for a dungeon that is unfinished or too large.

    >>> trace = Trace(Search(Container.STACK), Dungeon.from_walls([[[0, 0, 0, 0]]], (0, 0, 1), (0, 0, 3)))
    >>> trace.taken(1), trace.waiting(1), trace.minutes
    ((0, 0, 1), [(0, 0, 2), (0, 0, 0)], 2)
    """

    def __init__(self, search: Search, dungeon: Dungeon, progress: Progress = no_progress) -> None:
        if dungeon.size > MAX_CELLS:
            raise ValueError(tr("Wrong searches run on at most {count:,} cells.", count=MAX_CELLS))
        self.search, self._steps = search, []
        steps = search.steps(dungeon)
        for step in islice(steps, MAX_STEPS):
            self._steps.append(step)
            if len(self._steps) % STEPS_BETWEEN_REPORTS == 0:
                progress(len(self._steps) / MAX_STEPS)
        self.last = len(self._steps)
        self.is_capped = next(steps, None) is not None
        """Whether the search was stopped at MAX_STEPS, and so has no answer."""
        exit = next((node for node in self._steps[-1][1] if node.cell == dungeon.exit), None)
        self.minutes = exit.minutes if exit else None
        self.route = exit.route() if exit else None
        """The cells from S to E. Like `minutes`, it is None if the search did not find E."""

        nodes = [self._steps[0][0], *(node for _, added in self._steps for node in added)]
        taken_at = {taken: position for position, (taken, _) in enumerate(self._steps, 1)}
        self.cells = [node.cell for node in nodes]
        """Every cell that was added, in order from S. One that was added twice stands twice."""
        self._taken_at = np.array([taken_at.get(node, self.last + 1) for node in nodes])
        self._queued = np.cumsum([1, *(len(added) for _, added in self._steps)])

    def taken(self, position: int) -> Cell | None:
        """The cell taken in the step that led to this position; in recursion, the one that makes the call."""
        return self._steps[position - 1][0].cell if position else None

    def added(self, position: int) -> list[Cell]:
        """The cells added in the step that led to this position; at 0, that is S."""
        return self.cells[self.queued(position - 1) if position else 0 : self.queued(position)]

    def queued(self, position: int) -> int:
        """How many of `cells` have been added so far."""
        return int(self._queued[position])

    def waiting(self, position: int) -> list[Cell]:
        """The content of the queue or stack, oldest first."""
        if self.search.container is Container.CALL_STACK and position:
            return [cell for called in self._steps[position - 1][1] for cell in called.route()]
        still_there = np.flatnonzero(self._taken_at[: self.queued(position)] > position)
        return [self.cells[index] for index in still_there.tolist()]
