"""Walks only on dots."""

from right import main, minutes, neighbours


def dots(grid, cell):
    return [(z, y, x) for z, y, x in neighbours(grid, cell) if grid[z][y][x] == "."]


main(lambda grid: minutes(grid, dots))
