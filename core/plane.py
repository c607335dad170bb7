"""The three ways to cut a dungeon into flat sections."""

from enum import Enum

import numpy as np

from dungeon_studio.core.dungeon import Dungeon, Mask

Triple = tuple[int, int, int]


class Plane(Enum):
    """A direction in which to cut a dungeon into 2D sections: one per level, per row or per column.

    The value lists three axes of the dungeon: the one that numbers the sections, the one that runs down a
    section, and the one that runs across it.
    """

    LEVEL = (0, 1, 2)
    ROW = (1, 0, 2)
    COLUMN = (2, 0, 1)

    def to_plane(self, triple: Triple) -> Triple:
        """Reorder a (level, row, column) cell or shape as (section index, down, across).

        >>> Plane.COLUMN.to_plane((3, 4, 5))
        (5, 3, 4)
        """
        index, down, across = self.value
        return triple[index], triple[down], triple[across]

    def from_plane(self, triple: Triple) -> Triple:
        """The inverse of `to_plane`."""
        level, row, column = (triple[self.value.index(axis)] for axis in range(3))
        return level, row, column

    def section(self, dungeon: Dungeon, index: int) -> Mask:
        """The walls of the section with this index, as a 2D array."""
        if self is Plane.LEVEL:
            return dungeon.levels[index]
        return np.array([level[index] if self is Plane.ROW else level[:, index] for level in dungeon.levels])
