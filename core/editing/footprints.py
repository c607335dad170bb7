"""The footprints of the drawing tools: the cells that a line, a rectangle or a flood fill covers.

The cells that these functions are given may lie outside the dungeon.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Mask, inside
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search.bfs import search


class Brush(NamedTuple):
    """The options of a drawing tool: its width in cells, whether rectangles are filled, and its levels."""

    size: int = 1
    filled: bool = False
    levels: tuple[int, ...] = ()
    """The levels to act on, in order; empty for the current level alone."""


class Patch(NamedTuple):
    """A set of cells, held as a box inside the dungeon and a mask that is true at the box's chosen cells."""

    box: Box
    mask: Mask

    def covers(self, cell: Cell) -> bool:
        return self.box.contains(cell) and bool(self.mask[minus(cell, self.box.origin)])

    def repeated_on(self, levels: Sequence[int]) -> Patch:
        """This patch of one level, repeated on each of these levels."""
        box = self.box.on_levels(range(levels[0], levels[-1] + 1))
        return Patch(box, self.mask & np.isin(box.levels, levels)[:, None, None])

    def in_plane(self, plane: Plane) -> Patch:
        """This patch with its axes reordered by `Plane.to_plane`."""
        return Patch(self.box.in_plane(plane), self.mask.transpose(plane.value))


Footprint = Callable[[Dungeon, Cell, Cell, Brush], Patch | None]
"""A function that gives the cells which a tool covers when it is dragged from one cell to another."""


def covered(
    footprint: Footprint, plane: Plane, dungeon: Dungeon, a: Cell, b: Cell, brush: Brush
) -> Patch | None:
    """The cells that a tool covers when it is dragged from `a` to `b` in a view of the given plane.

    In a view of a level, the footprint is repeated on each of the brush's levels. In a vertical section, it
    lies in the section through `a`.
    """
    if plane is Plane.LEVEL:
        patch = footprint(dungeon, a, b, brush)
        return patch.repeated_on(brush.levels) if patch and brush.levels and len(patch.mask) == 1 else patch
    index = plane.to_plane(a)[0]
    section = Dungeon((plane.section(dungeon, index),))
    a, b = (0, *plane.to_plane(a)[1:]), (0, *plane.to_plane(b)[1:])
    if (patch := footprint(section, a, b, brush._replace(levels=()))) is None:
        return None
    origin, shape = patch.box.on_levels(range(index, index + 1))
    mask = patch.mask.transpose(np.argsort(plane.value))
    return Patch(Box(plane.from_plane(origin), plane.from_plane(shape)), mask)


def staircase(a: Cell, b: Cell) -> list[tuple[int, int]]:
    """The (row, column) pairs of a line from `a` to `b`, with no diagonal step, so that it can be walked.

    >>> staircase((0, 0, 0), (0, 1, 2))
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    _, south, east = minus(b, a)
    steps = np.arange(abs(south) + abs(east) + 1)
    row_steps = np.rint(steps * abs(south) / max(steps[-1], 1)).astype(int)
    rows, columns = a[1] + np.sign(south) * row_steps, a[2] + np.sign(east) * (steps - row_steps)
    return list(zip(rows.tolist(), columns.tolist(), strict=True))


def line(dungeon: Dungeon, a: Cell, b: Cell, brush: Brush) -> Patch | None:
    """The cells that a square brush covers on its way from `a` to `b`, on the level of `a`."""
    width, reach = brush.size, (brush.size - 1) // 2
    span = Box.between(a, (a[0], b[1], b[2]))
    widened = Box(minus(span.origin, (0, reach, reach)), plus(span.shape, (0, width - 1, width - 1)))
    if (box := widened.within(dungeon.shape)) is None:
        return None
    mask = np.zeros(box.shape, np.bool_)
    for row, column in staircase(a, b):
        top, left = row - reach - box.origin[1], column - reach - box.origin[2]
        mask[0, max(top, 0) : max(top + width, 0), max(left, 0) : max(left + width, 0)] = True
    return Patch(box, mask)


def rectangle(dungeon: Dungeon, a: Cell, b: Cell, brush: Brush) -> Patch | None:
    """The cells of a rectangle with corners `a` and `b`: its outline, or all of it if the brush is filled.

    It is clipped to the dungeon first, so its outline stays closed when it is dragged past an edge.
    """
    box = Box.between(a, (a[0], b[1], b[2])).within(dungeon.shape)
    if box is None:
        return None
    mask = np.ones(box.shape, np.bool_)
    mask[0, brush.size : -brush.size, brush.size : -brush.size] = brush.filled
    return Patch(box, mask)


def flood(
    dungeon: Dungeon, _: Cell, seed: Cell, brush: Brush, progress: Progress = no_progress
) -> Patch | None:
    """The cells that a flood fill from `seed` covers: the walls, or the open cells, connected to it.

    The fill keeps to the seed's level and the brush's levels.
    """
    if not inside(seed, dungeon.shape):
        return None
    chosen, kind = {seed[0], *brush.levels}, dungeon.levels[seed[0]][seed[1:]]
    levels = range(min(chosen), max(chosen) + 1)
    others = Dungeon(tuple((dungeon.levels[level] != kind) | (level not in chosen) for level in levels))
    region = search(others, minus(seed, (levels.start, 0, 0)), progress=progress).region()
    return Patch(Box((0, 0, 0), dungeon.shape).on_levels(levels), region)
