"""Rectangular 3D blocks of cells, and the addition and subtraction of cell coordinates."""

from __future__ import annotations

from typing import NamedTuple

from dungeon_studio.core.dungeon import Cell, Shape, inside
from dungeon_studio.core.plane import Plane


def plus(a: Cell, b: Cell) -> Cell:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def minus(a: Cell, b: Cell) -> Cell:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


class Box(NamedTuple):
    """A rectangular 3D block of cells, given by its first corner and its size. It may overhang a dungeon."""

    origin: Cell
    shape: Shape

    @classmethod
    def between(cls, a: Cell, b: Cell) -> Box:
        """The box with these opposite corners.

        >>> Box.between((0, 4, 1), (0, 2, 2))
        Box(origin=(0, 2, 1), shape=(1, 3, 2))
        """
        first = min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2])
        return cls(first, (abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1, abs(a[2] - b[2]) + 1))

    @property
    def levels(self) -> range:
        return range(self.origin[0], self.origin[0] + self.shape[0])

    @property
    def area(self) -> tuple[slice, slice]:
        """The box's rows and columns, as slices that index a level's array."""
        (_, top, left), (_, rows, columns) = self
        return slice(top, top + rows), slice(left, left + columns)

    def contains(self, cell: Cell) -> bool:
        return inside(minus(cell, self.origin), self.shape)

    def on_levels(self, levels: range) -> Box:
        """A box with the same rows and columns as this one, on the given levels."""
        return Box((levels.start, *self.origin[1:]), (len(levels), *self.shape[1:]))

    def in_plane(self, plane: Plane) -> Box:
        """This box with its axes reordered by `Plane.to_plane`."""
        return Box(plane.to_plane(self.origin), plane.to_plane(self.shape))

    def within(self, shape: Shape) -> Box | None:
        """This box clipped to a dungeon of the given shape, or None if it lies wholly outside."""
        first = max(self.origin[0], 0), max(self.origin[1], 0), max(self.origin[2], 0)
        end = plus(self.origin, self.shape)
        size = minus((min(end[0], shape[0]), min(end[1], shape[1]), min(end[2], shape[2])), first)
        return Box(first, size) if min(size) > 0 else None
