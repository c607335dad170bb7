"""The rules for someone who does the search by hand, by guessing the cells that its next step adds."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.exercises.walk import is_open
from dungeon_studio.core.search.replay import Moment, Timeline


class WrongGuess(Enum):
    """The reason why a guessed cell is not among those that the next step adds."""

    WALL = auto()
    ALREADY_REACHED = auto()
    NOT_YET = auto()
    """The cell is reached later, or never. The two are not told apart, which would give away the answer."""


@dataclass(frozen=True)
class NextStep:
    """The cells that the step after `position` adds to the queue, and those of them that have been guessed.

    As in the timeline, a step is a whole minute, or the taking of one cell from the queue.
    """

    timeline: Timeline
    position: int = 0
    guessed: frozenset[Cell] = frozenset()

    @property
    def moment(self) -> Moment:
        return self.timeline.moment(self.position)

    @property
    def minute(self) -> int:
        """The minutes from S to the cells that the step adds."""
        return int(self.timeline.analysis.search.minutes_at(self.moment.visited)) + 1

    @property
    def front(self) -> Cell:
        """The cell at the front of the queue."""
        return self.timeline.analysis.search.cell(self.moment.visited)

    @property
    def ranks(self) -> range:
        """The indices of the step's cells in the search's visiting order."""
        return range(self.moment.found, self.timeline.moment(self.position + 1).found)

    @property
    def remaining(self) -> int:
        """The number of cells that have yet to be guessed."""
        return len(self.ranks) - len(self.guessed)

    def means_none(self, cell: Cell) -> bool:
        """Whether choosing this cell says that the step adds no more. With the queue, the front cell does."""
        return self.timeline.by_dequeue and cell == self.front

    def guess(self, cell: Cell) -> Self | WrongGuess:
        """The step with one more cell guessed, or the reason why that cell is no part of it."""
        analysis = self.timeline.analysis
        if not is_open(analysis.dungeon, cell):
            return WrongGuess.WALL
        rank = int(analysis.search.rank[cell])
        if rank < self.ranks.start or cell in self.guessed:
            return WrongGuess.ALREADY_REACHED
        return replace(self, guessed=self.guessed | {cell}) if rank in self.ranks else WrongGuess.NOT_YET
