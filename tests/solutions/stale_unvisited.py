"""Marks cells by taking them out of its set of open ones, which it never clears."""

from right import MOVES, main, minutes

open_cells = set()


def unvisited(_, cell):
    around = [(cell[0] + dz, cell[1] + dy, cell[2] + dx) for dz, dy, dx in MOVES.values()]
    fresh = [near for near in around if near in open_cells]
    open_cells.difference_update(fresh)
    return fresh


def solve(grid):
    for z, level in enumerate(grid):
        for y, row in enumerate(level):
            for x, character in enumerate(row):
                (open_cells.add if character in ".E" else open_cells.discard)((z, y, x))
    return minutes(grid, unvisited)


main(solve)
