"""Always goes on from the cell that is nearest to E."""

import heapq
import math

from right import find, main, neighbours


def solve(grid):
    start, exit = find(grid, "S"), find(grid, "E")
    distance, heap = {start: 0}, [(0, start)]
    while heap and exit not in distance:
        _, cell = heapq.heappop(heap)
        for near in neighbours(grid, cell):
            if near not in distance:
                distance[near] = distance[cell] + 1
                heapq.heappush(heap, (math.dist(near, exit), near))
    return distance.get(exit)


main(solve)
