"""One corridor that winds to and fro through the whole dungeon."""

from itertools import cycle, pairwise

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape
from dungeon_studio.core.generators.layout import lanes, solid
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.progress import Progress


def snake(shape: Shape, rng: Rng, progress: Progress) -> Dungeon:
    """Generate a dungeon that is one long corridor, winding to and fro along the longer side of each level.

    `rng` chooses the corner where it begins and, if a side is even, which wall is twice as thick.
    """
    levels, width, length = shape[0], min(shape[1:]), max(shape[1:])
    walls = solid((levels, width, length))
    plan = walls[0]
    for (row, next_row), column in zip(pairwise([*lanes(width, rng), width - 1]), cycle([length - 1, 0])):
        plan[row] = plan[row : next_row + 1, column] = False
    ends = cycle([(width - 1, column), (0, 0)])
    for level, next_level in pairwise([*lanes(levels, rng), levels - 1]):
        progress(level / levels)
        row, column = next(ends)
        walls[level] = plan
        walls[level : next_level + 1, row, column] = False

    markers: list[Cell] = [(0, 0, 0), (levels - 1, row, column)]
    if rng.below(2):
        walls, markers = walls[:, ::-1], [(z, width - 1 - y, x) for z, y, x in markers]
    if rng.below(2):
        walls, markers = walls[:, :, ::-1], [(z, y, length - 1 - x) for z, y, x in markers]
    if walls.shape != shape:
        walls, markers = walls.swapaxes(1, 2), [(z, x, y) for z, y, x in markers]
    return Dungeon.from_walls(walls, *markers)
