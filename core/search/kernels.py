"""The inner loops of the searches. Python runs them on memoryviews, or numba compiles them for arrays.

They work on a flat byte array with a border (see `padded_grid`), so they need no bounds checks. A byte is
UNSEEN until a search reaches its cell, and from then on names the move that did.
"""

from typing import Any, TypeAlias

Buffer: TypeAlias = Any  # a memoryview when interpreted, an array when compiled

UNSEEN, WALL, NORTH, SOUTH, EAST, WEST, UP, DOWN, ORIGIN, BORDER = range(10)
MOVES = (0, -1, 0), (0, 1, 0), (0, 0, 1), (0, 0, -1), (-1, 0, 0), (1, 0, 0)
"""The change of level, row and column in each move, from NORTH to DOWN."""
WIDE_WAVE = 4  # cells; in a corridor the branches are predicted well, and cost less than the extra writes


def spread(
    came_from: Buffer, order: Buffer, waves: Buffer, minute: int, goal: int, row: int, level: int, pause: int
) -> int:
    """Continue a breadth-first search from the cells `minute` away, and return the last minute reached.

    `order` is the queue, kept whole: the wave of minute m is `order[waves[m]:waves[m + 1]]`. The search stops
    when a wave holds `goal`, is empty, or begins at or after `pause`. `row` and `level` are strides.
    """
    head = waves[minute]
    tail = waves[minute + 1]
    while head < tail and head < pause and came_from[goal] == UNSEEN:
        wave_end = tail
        while head < wave_end:
            cell = order[head]
            head += 1
            # Written out, because Python runs a loop over the moves much more slowly.
            near = cell - row
            if came_from[near] == UNSEEN:
                came_from[near] = NORTH
                order[tail] = near
                tail += 1
            near = cell + row
            if came_from[near] == UNSEEN:
                came_from[near] = SOUTH
                order[tail] = near
                tail += 1
            near = cell + 1
            if came_from[near] == UNSEEN:
                came_from[near] = EAST
                order[tail] = near
                tail += 1
            near = cell - 1
            if came_from[near] == UNSEEN:
                came_from[near] = WEST
                order[tail] = near
                tail += 1
            near = cell - level
            if came_from[near] == UNSEEN:
                came_from[near] = UP
                order[tail] = near
                tail += 1
            near = cell + level
            if came_from[near] == UNSEEN:
                came_from[near] = DOWN
                order[tail] = near
                tail += 1
        minute += 1
        waves[minute + 1] = tail
    return minute


def spread_compiled(
    came_from: Buffer, order: Buffer, waves: Buffer, minute: int, goal: int, row: int, level: int, pause: int
) -> int:
    """The same search as `spread`, with the same result, in the form that is fastest once it is compiled.

    In a wide wave a processor cannot predict which neighbours are unseen, and each wrong guess is costly. So
    there every neighbour is written behind the queue, and the tail moves on only if it was unseen.
    """
    steps = -row, row, 1, -1, -level, level
    head = waves[minute]
    tail = waves[minute + 1]
    while head < tail and head < pause and came_from[goal] == UNSEEN:
        wave_end = tail
        if wave_end - head >= WIDE_WAVE:
            for index in range(head, wave_end):
                cell = order[index]
                for move in range(6):
                    near = cell + steps[move]
                    before = came_from[near]
                    came_from[near] = NORTH + move if before == UNSEEN else before
                    order[tail] = near
                    tail += before == UNSEEN
        else:
            for index in range(head, wave_end):
                cell = order[index]
                for move in range(6):
                    near = cell + steps[move]
                    if came_from[near] == UNSEEN:
                        came_from[near] = NORTH + move
                        order[tail] = near
                        tail += 1
        head = wave_end
        minute += 1
        waves[minute + 1] = tail
    return minute


def trace(came_from: Buffer, path: Buffer, cell: int, row: int, level: int) -> int:
    """Follow `came_from` back from `cell`, filling `path` from its end with level, row and column.

    Stops at the origin or when `path` is full, and returns the index where the filled part begins.
    """
    z = cell // level - 1
    y = cell % level // row
    x = cell % row
    steps = -row, row, 1, -1, -level, level
    at = len(path)
    while at > 0:
        at -= 3
        path[at] = z
        path[at + 1] = y
        path[at + 2] = x
        if came_from[cell] == ORIGIN:
            break
        move = came_from[cell] - NORTH
        down, south, east = MOVES[move]
        z, y, x = z - down, y - south, x - east
        cell -= steps[move]
    return at


def zero_one_bfs(
    came_from: Buffer, ring: Buffer, head: int, tail: int, goal: int, row: int, level: int, budget: int
) -> tuple[int, int]:
    """Continue a 0-1 search, in which a wall costs one and an open cell nothing, for `budget` cells.

    `ring[head:tail]`, wrapping round, is the deque; its new ends are returned. The cost lies in the cell and
    not in the move, so the first move that reaches a cell is a cheapest one.
    """
    size = len(ring)
    while budget > 0 and came_from[goal] == UNSEEN:
        budget -= 1
        cell = ring[head]
        head = (head + 1) % size
        move = NORTH
        for near in (cell - row, cell + row, cell + 1, cell - 1, cell - level, cell + level):
            if came_from[near] == UNSEEN:
                came_from[near] = move
                head = (head + size - 1) % size
                ring[head] = near
            elif came_from[near] == WALL:
                came_from[near] = move
                ring[tail] = near
                tail = (tail + 1) % size
            move += 1
    return head, tail
