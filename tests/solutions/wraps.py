"""Checks only the upper bounds, so index -1 is the far edge."""

from right import MOVES, main, minutes, sides


def wrapping(grid, cell):
    levels, rows, columns = sides(grid)
    for dz, dy, dx in MOVES.values():
        z, y, x = cell[0] + dz, cell[1] + dy, cell[2] + dx
        if z < levels and y < rows and x < columns and grid[z][y][x] != "#":
            yield z % levels, y % rows, x % columns


main(lambda grid: minutes(grid, wrapping))
