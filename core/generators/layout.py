"""Helpers that several generators share."""

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Mask, Shape
from dungeon_studio.core.generators.rng import Rng


def far_corner(shape: tuple[int, ...]) -> Cell:
    return shape[0] - 1, shape[1] - 1, shape[2] - 1


def corner_to_corner(walls: Mask) -> Dungeon:
    """A dungeon of these walls, with S in the first cell and E in the last."""
    return Dungeon.from_walls(walls, (0, 0, 0), far_corner(walls.shape))


def solid(shape: Shape) -> Mask:
    """An array of walls, of this shape, with no open cell."""
    return np.ones(shape, np.bool_)


def lanes(side: int, rng: Rng) -> list[int]:
    """The positions of parallel corridors across `side` cells: every other cell, from edge to edge.

    An even side has a cell to spare, so one wall, chosen at random, is twice as thick. A side of 2 has room
    for only one corridor.

    >>> lanes(5, Rng(0)), lanes(4, Rng(0)), lanes(2, Rng(0))
    ([0, 2, 4], [0, 3], [0])
    """
    count = (side + 1) // 2
    before_thick_wall = 1 + rng.below(count - 1) if side % 2 == 0 else count
    return [2 * lane + (lane >= before_thick_wall) for lane in range(count)]
