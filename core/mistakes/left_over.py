"""Simulations of programs that fail to reset some state between the dungeons of a file."""

from collections import deque
from collections.abc import Iterable, Iterator

from dungeon_studio.core.dungeon import Cell, Dungeon, inside
from dungeon_studio.core.mistakes.models import Answer, Case
from dungeon_studio.core.mistakes.search import Search, open_cells
from dungeon_studio.core.search.solution import start_and_exit

_neighbours = Search().neighbours


def stale_answer(cases: Iterable[Case]) -> Iterator[Answer]:
    """Simulate a program that sets its answer only on finding E, and so repeats it when there is no route."""
    answer = None
    for case in cases:
        yield (answer := case.minutes or answer)


def stale_marks(cases: Iterable[Case]) -> Iterator[Answer]:
    """Simulate a program that does not clear its visited marks between dungeons."""
    marked: set[Cell] = set()
    for dungeon, *_ in cases:
        reached = _minutes_to(open_cells(dungeon) - marked, dungeon)
        marked.update(reached)
        yield reached.get(start_and_exit(dungeon)[1])


def stale_grid(cases: Iterable[Case], *, walls_in_visited: bool = False) -> Iterator[Answer]:
    """Simulate a program with no bounds checks, whose array keeps open cells from larger, earlier dungeons.

    With `walls_in_visited`, it marks a cell by making it a wall, so only the unvisited ones are left open.
    """
    cells: set[Cell] = set()
    for dungeon, *_ in cases:
        shape = dungeon.shape
        cells = {cell for cell in cells if not inside(cell, shape)} | open_cells(dungeon)
        reached = _minutes_to(cells, dungeon)
        if walls_in_visited:
            cells.difference_update(reached)
        yield reached.get(start_and_exit(dungeon)[1])


def stale_queue(cases: Iterable[Case]) -> Iterator[Answer]:
    """Simulate a program that stops on seeing E, and starts the next dungeon without emptying its queue."""
    queue: deque[tuple[Cell, int]] = deque()
    for dungeon, *_ in cases:
        (start, exit), shape = start_and_exit(dungeon), dungeon.shape
        unmarked, answer = open_cells(dungeon) - {start}, None
        queue.append((start, 0))
        while queue and answer is None:
            cell, minutes = queue.popleft()
            for near in _neighbours(cell, shape):
                if near == exit:
                    answer = minutes + 1
                elif near in unmarked:
                    unmarked.remove(near)
                    queue.append((near, minutes + 1))
        yield answer


def queue_overrun(cases: Iterable[Case], *, until_taken: bool = False) -> Iterator[Answer]:
    """Simulate a program that loops while head <= tail, and so takes a cell left by an earlier dungeon.

    It stops on seeing E or, with `until_taken`, on taking E from the queue, which leaves other cells behind.
    """
    array: dict[int, Cell] = {}
    for dungeon, *_ in cases:
        (start, exit), shape, cells = start_and_exit(dungeon), dungeon.shape, open_cells(dungeon)
        array[0], head, tail, minutes = start, 0, 1, {start: 0}
        while head <= tail and head in array and (until_taken or exit not in minutes):
            cell, head = array[head], head + 1
            if cell == exit and until_taken:
                break
            for near in _neighbours(cell, shape):
                if near in cells and near not in minutes:
                    minutes[near] = minutes.get(cell, 0) + 1
                    array[tail], tail = near, tail + 1
        # The first cell added after an overrun lies behind the head, and is never taken.
        yield None if until_taken and cell != exit else minutes.get(exit)


def _minutes_to(cells: set[Cell], dungeon: Dungeon) -> dict[Cell, int]:
    """The minutes from S to each cell that a search finds before it stops, if only `cells` are open."""
    steps = Search(cells=lambda _: cells.copy()).steps(dungeon)
    return {node.cell: node.minutes for taken, added in steps for node in (taken, *added)}
