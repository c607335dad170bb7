"""Checks rows against the number of columns, or columns against the number of rows, as its arguments say."""

import sys

from right import main, minutes, neighbours, sides


def mixed(grid, cell):
    _, rows, columns = sides(grid)
    height = columns if "rows" in sys.argv else rows
    width = rows if "columns" in sys.argv else columns
    return [(z, y, x) for z, y, x in neighbours(grid, cell) if y < height and x < width]


main(lambda grid: minutes(grid, mixed))
