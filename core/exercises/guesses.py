"""The rules for someone who does the search by hand, by guessing the cells that the next minute reaches."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.exercises.walk import is_open
from dungeon_studio.core.search.analysis import Analysis


class WrongGuess(Enum):
    """The reason why a guessed cell is not among those that the search reaches in the next minute."""

    WALL = auto()
    ALREADY_REACHED = auto()
    NOT_YET = auto()
    """The cell is reached later, or never. The two are not told apart, which would give away the answer."""


@dataclass(frozen=True)
class NextWave:
    """The cells that the next minute of a search reaches, and those of them that have been guessed."""

    analysis: Analysis
    found: int = 1
    """The number of cells that the search has found so far. At first, that is S alone."""
    guessed: frozenset[Cell] = frozenset()

    @property
    def minute(self) -> int:
        return int(self.analysis.search.minutes_at(self.found))

    @property
    def ranks(self) -> range:
        """The indices of this wave's cells in the search's visiting order. Empty once the search is over."""
        waves = self.analysis.search.waves
        return range(self.found, waves[min(self.minute + 1, len(waves) - 1)])

    @property
    def remaining(self) -> int:
        """The number of cells that have yet to be guessed."""
        return len(self.ranks) - len(self.guessed)

    def guess(self, cell: Cell) -> Self | WrongGuess:
        """The wave with one more cell guessed, or the reason why that cell is no part of it."""
        if not is_open(self.analysis.dungeon, cell):
            return WrongGuess.WALL
        rank = int(self.analysis.search.rank[cell])
        if rank < self.found or cell in self.guessed:
            return WrongGuess.ALREADY_REACHED
        return replace(self, guessed=self.guessed | {cell}) if rank in self.ranks else WrongGuess.NOT_YET

    def following(self) -> "NextWave":
        """The wave of the minute after this one."""
        return NextWave(self.analysis, self.ranks.stop)
