"""Makes its `grid` or its `marks` with [[…]] * L, or the `rows` of its marks too, as its argument says."""

import sys

from right import find, main, neighbours, sides


def array(name, grid):
    levels, rows, columns = sides(grid)
    if (name, sys.argv[1]) == ("marks", "rows"):
        return [[[None] * columns] * rows] * levels
    if name == sys.argv[1]:
        return [[[None] * columns for _ in range(rows)]] * levels
    return [[[None] * columns for _ in range(rows)] for _ in range(levels)]


def solve(read):
    grid, marks = array("grid", read), array("marks", read)
    for z, level in enumerate(read):
        grid[z][:] = level
    exit, (z, y, x) = find(read, "E"), find(read, "S")
    marks[z][y][x], queue = True, [((z, y, x), 0)]
    for cell, minutes in queue:
        if cell == exit:
            return minutes
        for z, y, x in neighbours(grid, cell):
            if not marks[z][y][x]:
                marks[z][y][x] = True
                queue.append(((z, y, x), minutes + 1))
    return None


main(solve)
