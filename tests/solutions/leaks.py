"""Keeps the cells in a flat array, and does not check the edge of a `row` or a `level`: its argument."""

import sys

from right import MOVES, main, minutes, sides


def leaking(grid, cell):
    levels, rows, columns = sides(grid)
    for dz, dy, dx in MOVES.values():
        z, y, x = cell[0] + dz, cell[1] + dy, cell[2] + dx
        if sys.argv[1] == "row":
            y, x = divmod(y * columns + x, columns)
        else:
            z, y = divmod(z * rows + y, rows)
        if 0 <= z < levels and 0 <= y < rows and 0 <= x < columns and grid[z][y][x] != "#":
            yield z, y, x


main(lambda grid: minutes(grid, leaking))
