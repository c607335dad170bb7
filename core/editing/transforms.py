"""Making, resizing and turning whole dungeons."""

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape, frozen
from dungeon_studio.core.editing.cells import markers, place, with_markers
from dungeon_studio.core.editing.pieces import paste_piece

LEVELS, ROWS, COLUMNS = range(3)


def uniform(shape: Shape, wall: bool) -> Dungeon:
    """A dungeon that is all wall or all open, without markers."""
    return Dungeon((frozen(np.full(shape[1:], wall)),) * shape[0])


def blank(shape: Shape, wall: bool = False) -> Dungeon:
    """A fresh dungeon, with S and E in opposite corners."""
    far_corner = shape[0] - 1, shape[1] - 1, shape[2] - 1
    return place(place(uniform(shape, wall), "start", (0, 0, 0)), "exit", far_corner)


def anchored_origin(old: Shape, new: Shape, anchor: tuple[int, int, int]) -> Cell:
    """The position to which cell (0, 0, 0) moves when a dungeon is resized from `old` to `new`.

    For each axis, `anchor` says where the old cells stay: 0 at its beginning, 1 in the middle, 2 at its end.
    """
    level, row, column = (int((b - a) * side / 2) for a, b, side in zip(old, new, anchor, strict=True))
    return level, row, column


def resize(dungeon: Dungeon, shape: Shape, anchor: tuple[int, int, int], wall: bool | None) -> Dungeon:
    """The dungeon cropped or extended to `shape`. An S or E that is cropped away is lost.

    New cells are walls if `wall` is true, and open if it is false. With None each is like the nearest old
    cell, which leaves the answer as it is. `anchored_origin` explains `anchor`.
    """
    origin = anchored_origin(dungeon.shape, shape, anchor)
    background = uniform(shape, bool(wall))
    if wall is None:
        nearest = [
            (np.arange(new) - at).clip(0, old - 1)
            for new, at, old in zip(shape, origin, dungeon.shape, strict=True)
        ]
        background = Dungeon(
            tuple(frozen(dungeon.levels[level][np.ix_(*nearest[1:])]) for level in nearest[0])
        )
    return paste_piece(background, dungeon, origin)


def flip(dungeon: Dungeon, axis: int) -> Dungeon:
    """Mirror the dungeon along an axis, which is LEVELS, ROWS or COLUMNS."""

    def mirrored(cell: Cell) -> Cell:
        level, row, column = (dungeon.shape[axis] - 1 - at if i == axis else at for i, at in enumerate(cell))
        return level, row, column

    if axis == LEVELS:
        levels = dungeon.levels[::-1]
    else:
        levels = tuple(frozen(np.flip(walls, axis - 1).copy()) for walls in dungeon.levels)
    return with_markers(levels, {marker: mirrored(at) for marker, at in markers(dungeon).items()})


def rotate(dungeon: Dungeon, clockwise: bool) -> Dungeon:
    """The dungeon after a quarter turn, as seen from above."""
    _, rows, columns = dungeon.shape
    levels = tuple(frozen(np.rot90(walls, -1 if clockwise else 1).copy()) for walls in dungeon.levels)
    turned = {
        marker: (level, column, rows - 1 - row) if clockwise else (level, columns - 1 - column, row)
        for marker, (level, row, column) in markers(dungeon).items()
    }
    return with_markers(levels, turned)


def swap_axes(dungeon: Dungeon, one: int, other: int) -> Dungeon:
    """Transpose the dungeon by exchanging two axes, each of which is LEVELS, ROWS or COLUMNS."""
    order = [other if axis == one else one if axis == other else axis for axis in range(3)]
    swapped = {marker: (at[order[0]], at[order[1]], at[order[2]]) for marker, at in markers(dungeon).items()}
    return with_markers(tuple(frozen(dungeon.walls.transpose(order).copy())), swapped)
