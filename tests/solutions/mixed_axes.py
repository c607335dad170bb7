"""Checks rows against the number of columns, and columns against the number of rows."""

from right import main, minutes, neighbours, sides


def mixed(grid, cell):
    _, columns, rows = sides(grid)
    return [(z, y, x) for z, y, x in neighbours(grid, cell) if y < rows and x < columns]


main(lambda grid: minutes(grid, mixed))
