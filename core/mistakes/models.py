"""What wrong programs answer, and the wrong parts that they put into a search."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape, inside
from dungeon_studio.core.mistakes.search import Search, open_cells
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.solution import ends

MAX_QUEUED = 10**7
"""About as many cells as a compiled program can queue within a judge's second and 64 MB."""


class Case(NamedTuple):
    """A dungeon, and what the true search finds in it."""

    dungeon: Dungeon
    minutes: int | None
    last_minute: int
    """When the search ends, also if it is trapped."""
    queued: int
    """The cells that join the queue, up to E."""
    moves: frozenset[Cell] = frozenset()
    """Those that one shortest route uses."""

    @classmethod
    def of(cls, dungeon: Dungeon) -> "Case":
        start, exit = ends(dungeon)
        result = search(dungeon, start, exit)
        if (path := result.path_to(exit)) is None:
            return cls(dungeon, None, result.last_minute, len(result.order))
        moves = frozenset(zip(*np.diff(path, axis=0).T.tolist(), strict=True))
        return cls(dungeon, result.last_minute, result.last_minute, int(result.rank[exit]) + 1, moves)


class Failure(Enum):
    """Why a program gives no answer."""

    CRASH = auto()
    TOO_SLOW = auto()


Answer = int | Failure | None
"""Minutes, or None for trapped."""
Model = Callable[[Iterable[Case]], Iterator[Answer]]
"""Gives a wrong program's answers to the dungeons of one file, each as soon as it has read it."""


def miscounts(change: Callable[[int], int | None]) -> Model:
    """A program that finds the shortest route, but answers `change(minutes)`."""
    return lambda cases: (None if case.minutes is None else change(case.minutes) for case in cases)


def crashes(condition: Callable[[Case], bool]) -> Model:
    """A program that is right, unless the condition holds."""
    return lambda cases: (Failure.CRASH if condition(case) else case.minutes for case in cases)


def lacks_moves(wrong: Search) -> Model:
    """A program with too few moves. Searching only where it needs another halves the time of `strength`."""
    moves = set(wrong.moves)
    return lambda cases: (
        case.minutes if case.moves <= moves else wrong.minutes(case.dungeon) for case in cases
    )


def marks_late(cases: Iterable[Case]) -> Iterator[Answer]:
    return (Failure.TOO_SLOW if _floods_the_queue(case.dungeon) else case.minutes for case in cases)


def _floods_the_queue(dungeon: Dungeon) -> bool:
    """Whether late marking queues too many cells. Each joins once for every shortest route to it."""
    (start, exit), right = ends(dungeon), Search()
    unmarked, wave, queued = open_cells(dungeon), Counter([start]), 1
    while wave and exit not in wave and queued <= MAX_QUEUED:
        unmarked.difference_update(wave)
        previous, wave = wave, Counter()
        for cell, routes in previous.items():
            for near in unmarked.intersection(right.neighbours(cell, dungeon.shape)):
                wave[near] += routes
        queued += wave.total()
    return queued > MAX_QUEUED


def stale_marks(cases: Iterable[Case]) -> Iterator[Answer]:
    marked: set[Cell] = set()
    wrong = Search(cells=lambda dungeon: open_cells(dungeon) - marked)
    for dungeon, *_ in cases:
        found = {node.cell: node.minutes for taken, added in wrong.steps(dungeon) for node in (taken, *added)}
        marked.update(found)
        yield found.get(ends(dungeon)[1])


def stale_grid(cases: Iterable[Case]) -> Iterator[Answer]:
    cells: set[Cell] = set()
    wrong = Search(cells=lambda _: cells.copy())
    for dungeon, *_ in cases:
        shape = dungeon.shape
        cells = {cell for cell in cells if not inside(cell, shape)} | open_cells(dungeon)
        yield wrong.minutes(dungeon)


def within_swapped_sides(dungeon: Dungeon) -> set[Cell]:
    _, rows, columns = dungeon.shape
    return {(z, y, x) for z, y, x in open_cells(dungeon) if y < columns and x < rows}


def open_in_last_level(dungeon: Dungeon) -> set[Cell]:
    levels = len(dungeon.levels)
    return {(z, y, x) for level, y, x in open_cells(dungeon) if level == levels - 1 for z in range(levels)}


def open_but_exit(dungeon: Dungeon) -> set[Cell]:
    return open_cells(dungeon) - {dungeon.exit}


def wrap(cell: Cell, shape: Shape) -> Cell:
    """The cell that Python's indexing gives: -1 is the far edge."""
    (z, y, x), (levels, rows, columns) = cell, shape
    return (levels - 1 if z < 0 else z), (rows - 1 if y < 0 else y), (columns - 1 if x < 0 else x)


def leak_into_row(cell: Cell, shape: Shape) -> Cell:
    (z, y, x), columns = cell, shape[2]
    return z, y + x // columns, x % columns


def leak_into_level(cell: Cell, shape: Shape) -> Cell:
    (z, y, x), rows = cell, shape[1]
    return z + y // rows, y % rows, x
