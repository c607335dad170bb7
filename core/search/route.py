"""A path, cut into the straight legs that drawings and directions need."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.translation import tr, tr_later

_FLAT_NAMES = tr_later("north"), tr_later("south"), tr_later("east"), tr_later("west")
MOVE_NAMES = dict(zip(MOVES, (*_FLAT_NAMES, tr_later("up"), tr_later("down")), strict=True))
MOVE_WEIGHTS = np.array([9, 3, 1], np.int32)
"""A move's *code* is its product with these: one small number, which is quicker to compare than three."""


class Route:
    """A path from S. A *step* is a place on it: the cell `path[step]`, reached after that many minutes."""

    def __init__(self, path: Cells) -> None:
        self.path = path
        self.minutes = len(path) - 1
        places = path @ MOVE_WEIGHTS
        self.moves = np.zeros(len(path) + 1, np.int8)
        """The code of the move into each step, and so out of the one before; 0 at both ends."""
        self.moves[1:-1] = places[1:] - places[:-1]
        turns = np.flatnonzero(self.moves[1:] != self.moves[:-1])
        self.legs = np.column_stack([turns[:-1], turns[1:]])
        """n × (first step, last step)."""
        self._by_level = path[:, 0].astype(np.int16).argsort(kind="stable")
        self._level_ends: list[int] = [0, *np.bincount(path[:, 0]).cumsum().tolist()]

    def cell(self, step: int) -> Cell:
        level, row, column = self.path[step].tolist()
        return level, row, column

    def steps_on(self, levels: Sequence[int], first: int = 0) -> NDArray[np.intp]:
        """The steps from `first` on that lie on these levels: level by level, and in order on each."""
        ends = self._level_ends
        parts = [self._by_level[ends[level] : ends[level + 1]] for level in levels if level + 1 < len(ends)]
        steps = np.concatenate(parts) if parts else self._by_level[:0]
        return steps[steps >= first] if first else steps

    def level_beyond(self, cell: Cell) -> int | None:
        """The level to which the path leads from this cell, or else the one from which it came."""
        steps = self.steps_on(cell[:1])
        for step in steps[(self.path[steps, 1] == cell[1]) & (self.path[steps, 2] == cell[2])]:
            for near in (min(step + 1, self.minutes), max(step - 1, 0)):
                if self.path[near, 0] != cell[0]:
                    return int(self.path[near, 0])
        return None

    def directions(self, progress: Progress = no_progress) -> Iterator[str]:
        """The legs in words.

        >>> list(Route(np.array([(0, 0, 0), (0, 0, 1), (0, 0, 2), (1, 0, 2)])).directions())
        ['east 2', 'down 1']
        """
        for done, (first, last) in enumerate(self.legs):
            progress(done / len(self.legs))
            move = tuple((self.path[first + 1] - self.path[first]).tolist())
            yield tr("{direction} {length}", direction=tr(MOVE_NAMES[move]), length=last - first)
