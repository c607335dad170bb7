"""Its queue is an array of 10,000 cells."""

from right import find, main, neighbours


def solve(grid):
    start, exit, queue = find(grid, "S"), find(grid, "E"), [None] * 10_000
    queue[0], head, tail, distance = start, 0, 1, {start: 0}
    while head < tail and exit not in distance:
        for near in neighbours(grid, queue[head]):
            if near not in distance:
                distance[near] = distance[queue[head]] + 1
                queue[tail] = near
                tail += 1
        head += 1
    return distance.get(exit)


main(solve)
