"""The `Dungeon` class, an immutable 3D grid of walls and open cells, and the types that describe it."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dungeon_studio.core.limits import size_problem, size_text
from dungeon_studio.core.translation import tr

Cell: TypeAlias = tuple[int, int, int]
"""(level, row, column), from 0."""
Shape: TypeAlias = tuple[int, int, int]
"""(levels, rows, columns)."""
Mask: TypeAlias = NDArray[np.bool_]


def frozen(walls: Mask) -> Mask:
    """Make `walls` read-only, so that dungeons can share it, and return it."""
    walls.setflags(write=False)
    return walls


@dataclass(frozen=True, eq=False, repr=False, slots=True, weakref_slot=True)
class Dungeon:
    """A 3D grid of walls and open cells, with at most one start (S) and one exit (E): its two *markers*.

    Dungeons are immutable and compare by content. Make one with `loads` or `Dungeon.from_walls`. The
    constructor checks nothing: the levels must be read-only, equal in shape, and open at the markers.
    """

    levels: tuple[Mask, ...]
    start: Cell | None = None
    exit: Cell | None = None

    @classmethod
    def from_walls(cls, walls: ArrayLike, start: Cell | None = None, exit: Cell | None = None) -> Self:
        """Make a dungeon from a copy of a levels × rows × columns array that is true at walls.

        The cells of the start and the exit are made open, even if the array has walls there.

        >>> Dungeon.from_walls([[[0, 1, 0]]], (0, 0, 0), (0, 0, 2))
        <Dungeon 1×1×3, start (0, 0, 0), exit (0, 0, 2)>
        """
        cells = np.array(walls, dtype=np.bool_, order="C")
        if cells.ndim != 3:
            raise ValueError(f"walls need 3 dimensions (levels, rows, columns), not {cells.ndim}")
        if problem := size_problem(cells.shape):
            raise ValueError(problem)
        markers = [None if at is None else (int(at[0]), int(at[1]), int(at[2])) for at in (start, exit)]
        for marker in filter(None, markers):
            if not inside(marker, cells.shape):
                raise ValueError(f"{marker} is outside a dungeon of {size_text(cells.shape)}")
            cells[marker] = False
        if markers[0] is not None and markers[0] == markers[1]:
            raise ValueError("the start and the exit cannot share a cell")
        return cls(tuple(frozen(cells)), *markers)

    @property
    def shape(self) -> Shape:
        rows, columns = self.levels[0].shape
        return len(self.levels), rows, columns

    @property
    def size(self) -> int:
        """The number of cells."""
        return len(self.levels) * self.levels[0].size

    @property
    def walls(self) -> Mask:
        """A new levels × rows × columns array, true at walls."""
        return np.array(self.levels)

    @property
    def missing(self) -> str | None:
        """A phrase for what the dungeon lacks, such as "no exit (E)"; None if it has both S and E."""
        if self.start is None:
            return tr("no start (S)") if self.exit else tr("no start (S) and no exit (E)")
        return None if self.exit else tr("no exit (E)")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Dungeon):
            return NotImplemented
        pairs = zip(self.levels, other.levels, strict=True)
        same_frame = (self.shape, self.start, self.exit) == (other.shape, other.start, other.exit)
        return same_frame and all(ours is theirs or np.array_equal(ours, theirs) for ours, theirs in pairs)

    def __hash__(self) -> int:
        return hash((self.shape, self.start, self.exit, np.packbits(self.walls).tobytes()))

    def __repr__(self) -> str:
        return f"<Dungeon {size_text(self.shape)}, start {self.start}, exit {self.exit}>"


def inside(cell: Cell, shape: tuple[int, ...]) -> bool:
    """Whether the cell lies in a dungeon of this shape."""
    return all(0 <= at < side for at, side in zip(cell, shape, strict=True))
