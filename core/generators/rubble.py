"""Walls scattered at random."""

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.generators.chance import Chance
from dungeon_studio.core.generators.layout import corner_to_corner
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.breach import fewest_walls
from dungeon_studio.core.search.engine import ENGINE


def rubble(shape: Shape, chance: Chance, progress: Progress, density: float) -> Dungeon:
    """Where the walls happen to trap S, as few as possible are dug away."""
    walls = chance.scatter(shape, density)
    ENGINE.expect(walls.size)
    walls[tuple(fewest_walls(corner_to_corner(walls), progress).T)] = False
    return corner_to_corner(walls)
