"""Its queue is an array of 10,000 cells."""

from right import find, main, neighbours


def solve(grid):
    start, queue = find(grid, "S"), [None] * 10_000
    queue[0], head, tail, distance = start, 0, 1, {start: 0}
    while head < tail:
        for near in neighbours(grid, queue[head]):
            if near not in distance:
                distance[near] = distance[queue[head]] + 1
                queue[tail] = near
                tail += 1
        head += 1
    return distance.get(find(grid, "E"))


main(solve)
