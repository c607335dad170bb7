"""Never empties its queue."""

from collections import deque

from right import find, main, neighbours

queue = deque()


def solve(grid):
    start, exit = find(grid, "S"), find(grid, "E")
    seen = {start}
    queue.append((start, 0))
    while queue:
        cell, minutes = queue.popleft()
        fresh = [near for near in neighbours(grid, cell) if near not in seen]
        seen.update(fresh)
        queue.extend((near, minutes + 1) for near in fresh if near != exit)
        if exit in fresh:
            return minutes + 1
    return None


main(solve)
