"""Generates 3D mazes: levels of corridors, alternating with solid levels that only stairs pass through.

A maze is first carved with odd sides. Its *junctions* are the cells whose coordinates are all even, and
carving opens the cells between them. Each side that should be even is then grown by one.
"""

from array import array
from itertools import permutations

import numpy as np

from dungeon_studio.core.dungeon import Dungeon, Mask, Shape
from dungeon_studio.core.generators.layout import corner_to_corner, far_corner
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.translation import tr

SOLID, CARVABLE, CARVED = range(3)
STAIR_SHARE = 0.08
"""The share of junctions that may get a stair. With many more, a level falls apart into small pieces."""
JUNCTIONS_BETWEEN_REPORTS = 8192


def maze(shape: Shape, rng: Rng, progress: Progress, loops: float = 0) -> Dungeon:
    """Generate a maze with S and E in opposite corners.

    `loops` is the probability that a wall left between two junctions is opened. At 0, just one route joins
    any two open cells.
    """
    levels, rows, columns = (side - 1 + side % 2 for side in shape)
    carvable = _carvable_cells((levels, rows, columns), rng)
    opened = _carve(carvable, rng, sub_progress(progress, 0, 0.85))
    if loops:
        opened |= carvable & rng.scatter(carvable.shape, loops)
    # In this order, as a thick wall must not repeat a place where a corridor changes slice.
    if shape[0] % 2 == 0:
        opened = _weave(opened, 0, sub_progress(progress, 0.85, 0.9))
    for axis in 1, 2:
        if shape[axis] % 2 == 0 and shape[axis] > 2:
            opened = _thicken_a_wall(opened, axis, rng)
    for axis in 1, 2:
        if shape[axis] == 2:
            opened = _weave(opened, axis, sub_progress(progress, 0.85 + axis / 20, 0.9 + axis / 20))
    return corner_to_corner(~opened)


def trapped(shape: Shape, rng: Rng, progress: Progress) -> Dungeon:
    """Generate a maze with no route, by walling up one cell of its only route.

    That cell is in the route's middle third, so that the regions of S and E are both large.
    """
    exit = far_corner(shape)
    if sum(exit) < 2:
        raise ValueError(tr("a dungeon of two cells has no room for a wall between S and E"))
    solvable = maze(shape, rng, sub_progress(progress, 0, 0.85))
    route = search(solvable, (0, 0, 0), exit, sub_progress(progress, 0.85, 1)).path_to(exit)
    assert route is not None
    third = len(route) // 3
    walls = solvable.walls
    walls[tuple(route[rng.between(third, len(route) - 1 - third)])] = True
    return corner_to_corner(walls)


def _carvable_cells(shape: Shape, rng: Rng) -> Mask:
    """The cells that may be opened: junctions, the cells between them on a level, and a few for stairs."""
    carvable = np.zeros(shape, np.bool_)
    carvable[::2, ::2, :] = carvable[::2, :, ::2] = True
    stairs = carvable[1::2, ::2, ::2]
    stairs[:] = rng.scatter(stairs.shape, STAIR_SHARE)
    for floor in stairs:
        floor.flat[rng.below(floor.size)] = True
    return carvable


def _carve(carvable: Mask, rng: Rng, progress: Progress) -> Mask:
    """Carve a maze by a random depth-first walk through all the junctions, and return its open cells."""
    padded = np.pad(carvable.astype(np.uint8), 1, constant_values=SOLID)
    cells = padded.reshape(-1).data
    steps = [way * padded.strides[axis] for axis in range(3) if carvable.shape[axis] > 1 for way in (1, -1)]
    orders = list(permutations(steps))
    here = sum(padded.strides)
    cells[here] = CARVED
    trail = array("i")
    junctions, fraction = carvable[::2, ::2, ::2].size, rng.fraction
    for seen in range(1, junctions):
        if seen % JUNCTIONS_BETWEEN_REPORTS == 0:
            progress(seen / junctions)
        order = orders[int(fraction() * len(orders))]
        while True:
            for step in order:
                if cells[here + step] == CARVABLE and cells[here + 2 * step] == CARVABLE:
                    break
            else:
                here = trail.pop()
                continue
            break
        trail.append(here)
        cells[here + step] = cells[here + 2 * step] = CARVED
        here += 2 * step
    return np.equal(padded[1:-1, 1:-1, 1:-1], CARVED)


def _thicken_a_wall(opened: Mask, axis: int, rng: Rng) -> Mask:
    """Grow the maze by one cell along `axis`, by doubling a random slice that lies between junctions."""
    side = opened.shape[axis]
    wall = 1 + 2 * rng.below(side // 2)
    return opened.take([*range(wall + 1), *range(wall, side)], axis)


def _weave(opened: Mask, axis: int, progress: Progress) -> Mask:
    """Grow the maze by one cell along `axis`, by sharing the last slice's corridors with a new slice.

    A corridor crosses between the two slices wherever its distance from the exit is a multiple of `stretch`,
    at a cell that is open in both. No two such cells touch, so no loop is made.
    """
    result = search(Dungeon.from_walls(~opened), far_corner(opened.shape), progress=progress)
    last = opened.take([-1], axis)
    distance = result.minutes_at(result.rank.take([-1], axis))
    stretch = 2 * max(2, sum(last.shape) // 3)  # even, so that stairs are at junctions
    moved = (distance // stretch - result.minutes_at(result.rank[0, 0, 0]) // stretch) % 2 == 1
    both = distance % stretch == 0
    before = opened.take(range(opened.shape[axis] - 1), axis)
    entered = before.take([-1], axis) if before.size else False
    return np.concatenate([before, last & (~moved | both | entered), last & (moved | both)], axis)
