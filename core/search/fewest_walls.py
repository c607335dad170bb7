"""Finds the fewest walls that must be removed to give a dungeon a route from S to E."""

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search import kernels
from dungeon_studio.core.search.bfs import CELLS_BETWEEN_REPORTS
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.search.padded_grid import Cells, PaddedGrid
from dungeon_studio.core.search.solution import start_and_exit


def fewest_walls(dungeon: Dungeon, progress: Progress = no_progress) -> Cells:
    """A smallest set of walls whose removal joins S to E. It is empty if they are joined already."""
    start, exit = start_and_exit(dungeon)
    grid = PaddedGrid(dungeon)
    came_from, goal = grid.came_from, grid.index(exit)
    ring = np.empty(dungeon.size + 1, np.uint32)
    ring[0] = grid.index(start)
    came_from[ring[0]] = kernels.ORIGIN
    strides, budget = (grid.row, grid.level), CELLS_BETWEEN_REPORTS
    head, tail, done = 0, 1, 0
    while came_from[goal] == kernels.UNSEEN:
        progress(done / dungeon.size)
        head, tail = JIT.run(kernels.zero_one_bfs, came_from, ring, head, tail, goal, *strides, budget)
        done += budget
    path = grid.path_to(exit, dungeon.size)
    return path.compress(dungeon.walls[tuple(path.T)], axis=0)
