"""Goes depth-first by recursion, and stops at the first route."""

import sys

from right import find, main, neighbours

sys.setrecursionlimit(100_000)


def visit(grid, cell, minutes, seen):
    seen.add(cell)
    if grid[cell[0]][cell[1]][cell[2]] == "E":
        return minutes
    for near in neighbours(grid, cell):
        if near not in seen and (answer := visit(grid, near, minutes + 1, seen)):
            return answer
    return None


main(lambda grid: visit(grid, find(grid, "S"), 0, set()))
