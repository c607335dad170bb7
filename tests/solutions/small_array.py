"""Counts from 1 in arrays of 30."""

from right import main, minutes, neighbours

marks = [False] * 30


def marking(grid, cell):
    for near in neighbours(grid, cell):
        marks[max(near) + 1] = True
        yield near


main(lambda grid: minutes(grid, marking))
