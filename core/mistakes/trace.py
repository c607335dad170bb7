"""The record of one run of a search, which can be played and scrubbed."""

from itertools import islice

import numpy as np
from numpy.typing import NDArray

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS, Container, Search
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.translation import tr

MAX_STEPS = MAX_SIMULATED_CELLS
"""The most steps that are recorded. Only a search that takes cells more than once can need more."""
STEPS_BETWEEN_REPORTS = 5000


class Trace:
    """The recorded steps of one run of a `Search`, for playback.

    A *position* is a number of steps done, and a *rank* is an index into `cells`.

    Raises ValueError for a dungeon that is unfinished or too large.

    >>> trace = Trace(Search(Container.STACK), Dungeon.from_walls([[[0, 0, 0, 0]]], (0, 0, 1), (0, 0, 3)))
    >>> trace.taken(1), trace.cells[trace.waiting(1)].tolist(), trace.minutes
    (0, [[0, 0, 2], [0, 0, 0]], 2)
    """

    def __init__(self, search: Search, dungeon: Dungeon, progress: Progress = no_progress) -> None:
        if dungeon.size > MAX_SIMULATED_CELLS:
            raise ValueError(tr("Wrong searches run on at most {count:,} cells.", count=MAX_SIMULATED_CELLS))
        self.container, steps, running = search.container, [], search.steps(dungeon)
        for step in islice(running, MAX_STEPS):
            steps.append(step)
            if len(steps) % STEPS_BETWEEN_REPORTS == 0:
                progress(len(steps) / MAX_STEPS)
        self.last = len(steps)
        """The last position, which is the number of steps."""
        self.is_capped = next(running, None) is not None
        """Whether the search was stopped at MAX_STEPS, and so has no answer."""
        exit = next((node for node in steps[-1][1] if node.cell == dungeon.exit), None)
        self.minutes = exit.minutes if exit else None
        self.route = np.array(exit.route()) if exit else None
        """The cells from S to E. Like `minutes`, this is None if the search did not find E."""

        nodes = [steps[0][0], *(node for _, added in steps for node in added)]
        ranks = {node: rank for rank, node in enumerate(nodes)}
        self.cells = np.array([node.cell for node in nodes])
        """Every cell that was added, in order from S. A cell that was added twice is here twice."""
        self.cell_minutes = np.array([node.minutes for node in nodes])
        """The minutes from S that the search gave to each of `cells`."""
        self._taken = np.array([ranks[taken] for taken, _ in steps])
        self._queued = np.cumsum([1, *(len(added) for _, added in steps)])

    def taken(self, position: int) -> int | None:
        """The index in `cells` of the cell taken in step `position`, or of the caller in a recursion."""
        return int(self._taken[position - 1]) if position else None

    def added(self, position: int) -> range:
        """The indices in `cells` of the cells added in step `position`. At position 0, that is S alone."""
        return range(self.queued(position - 1) if position else 0, self.queued(position))

    def queued(self, position: int) -> int:
        """How many of `cells` have been added so far."""
        return int(self._queued[position])

    def waiting(self, position: int) -> NDArray[np.intp]:
        """The indices in `cells` of the cells in the queue or stack at this position, oldest first."""
        is_waiting = np.full(self.queued(position), True)
        if self.container is not Container.CALL_STACK:
            is_waiting[self._taken[:position]] = False
        elif self.added(position):  # a call has returned once a later one is no deeper
            depths = self.cell_minutes[: len(is_waiting)]
            is_waiting[:-1] = depths[:-1] < np.minimum.accumulate(depths[:0:-1])[::-1]
        else:
            is_waiting[:] = False
        return np.flatnonzero(is_waiting)
