"""A maze with one wall too many."""

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.generators.layout import corner_to_corner, far_corner
from dungeon_studio.core.generators.maze import maze
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.translation import tr


def trapped(shape: Shape, rng: Rng, progress: Progress) -> Dungeon:
    """A maze whose only route is cut in its middle third, so that S and E both have far to roam."""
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
