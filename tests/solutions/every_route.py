"""Tries every route that could still be the shortest. It is too slow, but it has no queue to flood."""

import math
import sys

from right import find, main, neighbours

sys.setrecursionlimit(100_000)


def shortest(grid, cell, route, best):
    if len(route) >= best or grid[cell[0]][cell[1]][cell[2]] == "E":
        return min(best, len(route))
    route.add(cell)
    for near in neighbours(grid, cell):
        if near not in route:
            best = shortest(grid, near, route, best)
    route.remove(cell)
    return best


main(lambda grid: None if (best := shortest(grid, find(grid, "S"), set(), math.inf)) == math.inf else best)
