"""Counts from 1 in arrays of 30."""

from right import main, minutes, sides


def solve(grid):
    used = [False] * 30
    for side in sides(grid):
        used[side] = True
    return minutes(grid)


main(solve)
