"""Trusts that there is no open cell outside the dungeon, but never clears its array."""

from right import main, minutes

array = [[["#"] * 30 for _ in range(30)] for _ in range(30)]


def solve(grid):
    for level in array:
        for row in level:
            row[:] = "".join(row).replace("S", ".").replace("E", ".")
    for z, level in enumerate(grid):
        for y, row in enumerate(level):
            array[z][y][: len(row)] = row
    return minutes(array)


main(solve)
