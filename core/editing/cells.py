"""Edits of walls and of the markers, S and E. Most return the same object if they change nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeAlias

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Mask, frozen, inside
from dungeon_studio.core.editing.box import Box, minus
from dungeon_studio.core.editing.footprints import Patch

Marker: TypeAlias = Literal["start", "exit"]


def markers(dungeon: Dungeon) -> dict[Marker, Cell]:
    """The cells of the dungeon's start and exit, by name. One that is missing is left out."""
    both: dict[Marker, Cell | None] = {"start": dungeon.start, "exit": dungeon.exit}
    return {marker: cell for marker, cell in both.items() if cell is not None}


def marker_at(dungeon: Dungeon, cell: Cell) -> Marker | None:
    return next((marker for marker, at in markers(dungeon).items() if at == cell), None)


def first_changed_cell(one: Dungeon, other: Dungeon, level: int) -> Cell | None:
    """The first cell on the level where two dungeons' walls differ or, failing that, their S or E.

    Returns None if they agree on that level, or differ in shape.
    """
    if one.shape != other.shape:
        return None
    moved = {*markers(one).items()} ^ {*markers(other).items()}
    differs = one.levels[level] != other.levels[level]
    row, column = divmod(int(differs.argmax()), one.shape[2])
    return (
        (level, row, column)
        if differs[row, column]
        else min((at for _, at in moved if at[0] == level), default=None)
    )


def with_markers(levels: tuple[Mask, ...], places: dict[Marker, Cell]) -> Dungeon:
    """A dungeon of these levels, with its start and exit at the cells that `places` gives."""
    return Dungeon(levels, places.get("start"), places.get("exit"))


def map_box(dungeon: Dungeon, box: Box, change: Callable[[int, Mask], Mask]) -> Dungeon:
    """Replace the walls inside `box`, level by level, with what `change` returns. S and E stay open.

    `change` is given the level's index within the box and its walls there, and must return a new array.
    """
    levels, changed = list(dungeon.levels), False
    kept_open = [minus(cell, box.origin) for cell in markers(dungeon).values() if box.contains(cell)]
    area = box.area
    for depth, level in enumerate(box.levels):
        before = levels[level][area]
        after = change(depth, before)
        for cell in kept_open:
            if cell[0] == depth:
                after[cell[1:]] = False
        if not np.array_equal(before, after):
            walls = levels[level].copy()
            walls[area] = after
            levels[level], changed = frozen(walls), True
    return replace(dungeon, levels=tuple(levels)) if changed else dungeon


def paint(dungeon: Dungeon, patch: Patch | None, wall: bool) -> Dungeon:
    """Make the patch's cells walls, or open them."""
    if patch is None:
        return dungeon
    if wall:
        return map_box(dungeon, patch.box, lambda depth, walls: walls | patch.mask[depth])
    return map_box(dungeon, patch.box, lambda depth, walls: walls & ~patch.mask[depth])


def fill(dungeon: Dungeon, box: Box, wall: bool) -> Dungeon:
    """Make the box's cells walls, or open them."""
    return map_box(dungeon, box, lambda _, walls: np.full_like(walls, wall))


def invert(dungeon: Dungeon, box: Box) -> Dungeon:
    """Swap walls and open cells in the box."""
    return map_box(dungeon, box, lambda _, walls: ~walls)


def dig(dungeon: Dungeon, cells: list[Cell]) -> Dungeon:
    """Make each of the listed cells open."""
    dug = {level: dungeon.levels[level].copy() for level in {cell[0] for cell in cells}}
    for level, row, column in cells:
        dug[level][row, column] = False
    levels = (frozen(dug.get(level, walls)) for level, walls in enumerate(dungeon.levels))
    return replace(dungeon, levels=tuple(levels))


def can_place(dungeon: Dungeon, marker: Marker, cell: Cell) -> bool:
    """Whether S or E may be put on the cell: it is inside the dungeon, and the other one is not there."""
    return inside(cell, dungeon.shape) and marker_at(dungeon, cell) in (None, marker)


def place(dungeon: Dungeon, marker: Marker, cell: Cell) -> Dungeon:
    """Put S or E on a cell, and open that cell. Nothing changes if it is outside, or holds S or E."""
    if not inside(cell, dungeon.shape) or marker_at(dungeon, cell):
        return dungeon
    opened = fill(dungeon, Box(cell, (1, 1, 1)), wall=False)
    return with_markers(opened.levels, {**markers(dungeon), marker: cell})
