"""Looks for S in as many columns as there are rows."""

from right import main, minutes


def solve(grid):
    return minutes(grid) if any("S" in row[: len(level)] for level in grid for row in level) else None


main(solve)
