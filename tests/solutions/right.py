"""A right solution. Each wrong one beside it replaces one part."""

import sys
from collections import deque

MOVES = {
    "north": (0, -1, 0),
    "south": (0, 1, 0),
    "east": (0, 0, 1),
    "west": (0, 0, -1),
    "up": (-1, 0, 0),
    "down": (1, 0, 0),
}


def read_grids():
    words = iter(sys.stdin.read().split())
    while True:
        levels, rows, _ = (int(next(words)) for _ in range(3))
        if not levels:
            return
        yield [[next(words) for _ in range(rows)] for _ in range(levels)]


def find(grid, marker):
    for z, level in enumerate(grid):
        for y, row in enumerate(level):
            if marker in row:
                return z, y, row.index(marker)
    raise ValueError(f"no {marker}")


def sides(grid):
    return len(grid), len(grid[0]), len(grid[0][0])


def neighbours(grid, cell, moves=MOVES):
    levels, rows, columns = sides(grid)
    for dz, dy, dx in moves.values():
        z, y, x = cell[0] + dz, cell[1] + dy, cell[2] + dx
        if 0 <= z < levels and 0 <= y < rows and 0 <= x < columns and grid[z][y][x] != "#":
            yield z, y, x


def minutes(grid, neighbours=neighbours, take=deque.popleft):
    start, exit = find(grid, "S"), find(grid, "E")
    distance, queue = {start: 0}, deque([start])
    while queue and exit not in distance:
        cell = take(queue)
        for near in neighbours(grid, cell):
            if near not in distance:
                distance[near] = distance[cell] + 1
                queue.append(near)
    return distance.get(exit)


def main(solve=minutes, escaped="Escaped in {} minute(s)."):
    for grid in read_grids():
        answer = solve(grid)
        print("Trapped!" if answer is None else escaped.format(answer))


if __name__ == "__main__":
    main()
