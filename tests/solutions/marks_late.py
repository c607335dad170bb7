"""Marks a cell when it leaves the queue, so that it may join many times."""

from collections import deque

from right import find, main, neighbours


def solve(grid):
    exit, seen, queue = find(grid, "E"), set(), deque([(find(grid, "S"), 0)])
    while queue:
        cell, minutes = queue.popleft()
        if cell == exit:
            return minutes
        seen.add(cell)
        queue.extend((near, minutes + 1) for near in neighbours(grid, cell) if near not in seen)
    return None


main(solve)
