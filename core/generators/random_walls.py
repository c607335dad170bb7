"""Walls scattered at random."""

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.generators.layout import corner_to_corner
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.fewest_walls import fewest_walls


def random_walls(shape: Shape, rng: Rng, progress: Progress, density: float) -> Dungeon:
    """Generate walls at random, each with probability `density`, and open the fewest that let S reach E."""
    walls = rng.scatter(shape, density)
    walls[tuple(fewest_walls(corner_to_corner(walls), progress).T)] = False
    return corner_to_corner(walls)
