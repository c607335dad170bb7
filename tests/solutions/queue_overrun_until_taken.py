"""Loops while head <= tail, over an array that it keeps, and stops when it takes E from the queue."""

from right import find, main, neighbours

queue = [(-9, -9, -9)] * 30_000


def solve(grid):
    start, exit = find(grid, "S"), find(grid, "E")
    queue[0], head, tail, distance = start, 0, 1, {start: 0}
    while head <= tail and (cell := queue[head]) != exit:
        for near in neighbours(grid, cell):
            if near not in distance:
                distance[near] = distance.get(cell, 0) + 1
                queue[tail] = near
                tail += 1
        head += 1
    return distance.get(exit) if cell == exit else None


main(solve)
