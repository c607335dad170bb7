"""The cells that each tool covers. The points given may lie outside the dungeon."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Mask, inside
from dungeon_studio.core.editing.box import Box, minus, plus
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search.bfs import search


class Brush(NamedTuple):
    """The options that shape a tool's footprint."""

    size: int = 1
    filled: bool = False
    all_levels: bool = False


class Patch(NamedTuple):
    """Some of the cells of a box that lies inside its dungeon."""

    box: Box
    mask: Mask

    def covers(self, cell: Cell) -> bool:
        return self.box.contains(cell) and bool(self.mask[minus(cell, self.box.origin)])

    def through(self, levels: int) -> Patch:
        """A patch of one level, repeated on all."""
        box = self.box.on_levels(range(levels))
        return Patch(box, np.broadcast_to(self.mask, box.shape))


def staircase(a: Cell, b: Cell) -> list[tuple[int, int]]:
    """The rows and columns from `a` to `b`, never by a diagonal step, which could not be walked.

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
    """A rectangle from corner to corner. Dragged past an edge it ends there, so its outline stays closed."""
    box = Box.between(a, (a[0], b[1], b[2])).within(dungeon.shape)
    if box is None:
        return None
    mask = np.ones(box.shape, np.bool_)
    mask[0, brush.size : -brush.size, brush.size : -brush.size] = brush.filled
    return Patch(box, mask)


def flood(
    dungeon: Dungeon, _: Cell, seed: Cell, brush: Brush, progress: Progress = no_progress
) -> Patch | None:
    """The cells of the seed's kind that are joined to it, on its level or through all levels."""
    if not inside(seed, dungeon.shape):
        return None
    levels = range(dungeon.shape[0]) if brush.all_levels else range(seed[0], seed[0] + 1)
    kind = dungeon.levels[seed[0]][seed[1:]]
    others = Dungeon(tuple(dungeon.levels[level] != kind for level in levels))
    region = search(others, minus(seed, (levels.start, 0, 0)), progress=progress).region()
    return Patch(Box((0, 0, 0), dungeon.shape).on_levels(levels), region)
