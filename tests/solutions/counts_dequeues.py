"""Counts a minute for each cell that leaves the queue. No known mistake gives its answers."""

from right import main, minutes, neighbours


def solve(grid):
    taken = []
    return minutes(grid, lambda grid, cell: taken.append(cell) or neighbours(grid, cell)) and len(taken)


main(solve)
