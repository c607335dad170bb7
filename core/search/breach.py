"""The fewest walls whose removal lets a trapped start out."""

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, unwatched
from dungeon_studio.core.search import kernels
from dungeon_studio.core.search.bfs import CELLS_BETWEEN_REPORTS
from dungeon_studio.core.search.engine import ENGINE
from dungeon_studio.core.search.lattice import Cells, Lattice
from dungeon_studio.core.search.solution import ends


def fewest_walls(dungeon: Dungeon, progress: Progress = unwatched) -> Cells:
    """The walls on a route from S to E that crosses as few as any; none if E can be reached."""
    start, exit = ends(dungeon)
    lattice = Lattice(dungeon)
    came, goal = lattice.came, lattice.index(exit)
    ring = np.empty(dungeon.size + 1, np.uint32)
    ring[0] = lattice.index(start)
    came[ring[0]] = kernels.ORIGIN
    head, tail, done = 0, 1, 0
    while came[goal] == kernels.UNSEEN:
        progress(done / dungeon.size)
        head, tail = ENGINE.run(
            kernels.tunnel, came, ring, head, tail, goal, lattice.row, lattice.level, CELLS_BETWEEN_REPORTS
        )
        done += CELLS_BETWEEN_REPORTS
    path = lattice.path_to(exit, dungeon.size)
    return path.compress(dungeon.walls[tuple(path.T)], axis=0)
