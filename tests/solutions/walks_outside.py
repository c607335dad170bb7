"""Lets the move that its argument names go one cell too far, but not north of the first level."""

import sys

from right import MOVES, main, minutes, sides


def neighbours(grid, cell):
    ranges = [
        range(min(step, 0), side + max(step, 0))
        for step, side in zip(MOVES[sys.argv[1]], sides(grid), strict=True)
    ]
    for dz, dy, dx in MOVES.values():
        z, y, x = near = cell[0] + dz, cell[1] + dy, cell[2] + dx
        if z in ranges[0] and y in ranges[1] and x in ranges[2] and (z, y) != (0, -1):
            is_inside = all(0 <= index < side for index, side in zip(near, sides(grid), strict=True))
            if not is_inside or grid[z][y][x] != "#":
                yield near


main(lambda grid: minutes(grid, neighbours))
