"""Models of wrong programs, and faulty parts to plug into a `Search`.

A *model* is a function that predicts a wrong program's answers to the dungeons of one input file.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape, frozen
from dungeon_studio.core.mistakes.search import Search, open_cells
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.solution import solve, start_and_exit

MAX_QUEUED = 10**7
"""About as many cells as a compiled program can queue within a judge's second and 64 MB."""


class Case(NamedTuple):
    """A dungeon, with the correct answer and the other facts about its search that models need."""

    dungeon: Dungeon
    minutes: int | None
    last_minute: int
    """The minute at which the correct search ends, whether it finds E or runs out of cells."""
    queued: int
    """The number of cells that join the queue, up to E."""
    moves: frozenset[Cell] = frozenset()
    """The moves that one shortest route uses."""

    @classmethod
    def of(cls, dungeon: Dungeon) -> "Case":
        start, exit = start_and_exit(dungeon)
        result = search(dungeon, start, exit)
        if (path := result.path_to(exit)) is None:
            return cls(dungeon, None, result.last_minute, len(result.order))
        moves = frozenset(zip(*np.diff(path, axis=0).T.tolist(), strict=True))
        return cls(dungeon, result.last_minute, result.last_minute, int(result.rank[exit]) + 1, moves)


class NoAnswer(Enum):
    """The reason why a program gives no answer, and does not end normally."""

    CRASH = auto()
    TOO_SLOW = auto()


class BadLine(Enum):
    """A fault in a line of output, other than a wrong number, from a program that exits normally."""

    MISSING = auto()
    MISWORDED = auto()


Answer = int | NoAnswer | BadLine | None
"""A program's result for one dungeon: the minutes, None for trapped, or the reason why it gives neither."""
Model = Callable[[Iterable[Case]], Iterator[Answer]]
"""A function that yields a wrong program's answer to each dungeon of one file."""


def miscounts(change: Callable[[int], int | None]) -> Model:
    """Model a program that finds the shortest route, but answers `change(minutes)`."""
    return lambda cases: (None if case.minutes is None else change(case.minutes) for case in cases)


def crashes(condition: Callable[[Case], bool]) -> Model:
    """Model a program that crashes on the dungeons that meet the condition, and is right on the rest."""
    return lambda cases: (NoAnswer.CRASH if condition(case) else case.minutes for case in cases)


def lacks_moves(wrong: Search) -> Model:
    """Model a program whose search, `wrong`, lacks some of the six moves.

    To save time, that search is run only if the correct route uses a move that it lacks.
    """
    moves = set(wrong.moves)
    return lambda cases: (
        case.minutes if case.moves <= moves else wrong.minutes(case.dungeon) for case in cases
    )


def marks_late(cases: Iterable[Case]) -> Iterator[Answer]:
    """Model a program that marks cells only as they leave the queue: right, but at times too slow."""
    return (NoAnswer.TOO_SLOW if _floods_the_queue(case.dungeon) else case.minutes for case in cases)


def _floods_the_queue(dungeon: Dungeon) -> bool:
    """Whether marking late would queue over MAX_QUEUED cells: each once per shortest route to it."""
    (start, exit), right = start_and_exit(dungeon), Search()
    unmarked, wave, queued = open_cells(dungeon), Counter([start]), 1
    while wave and exit not in wave and queued <= MAX_QUEUED:
        unmarked.difference_update(wave)
        previous, wave = wave, Counter()
        for cell, routes in previous.items():
            for near in unmarked.intersection(right.neighbours(cell, dungeon.shape)):
                wave[near] += routes
        queued += wave.total()
    return queued > MAX_QUEUED


def never_trapped(cases: Iterable[Case]) -> Iterator[Answer]:
    """Model a program that prints "Escaped in -1 minute(s)." where it should print "Trapped!"."""
    return (-1 if case.minutes is None else case.minutes for case in cases)


def misspells_one_minute(cases: Iterable[Case]) -> Iterator[Answer]:
    return (BadLine.MISWORDED if case.minutes == 1 else case.minutes for case in cases)


def stops_after(condition: Callable[[Case], bool]) -> Model:
    """Model a program that exits once it has answered a dungeon that meets the condition."""

    def answers(cases: Iterable[Case]) -> Iterator[Answer]:
        has_stopped = False
        for case in cases:
            yield BadLine.MISSING if has_stopped else case.minutes
            has_stopped = has_stopped or condition(case)

    return answers


def overlooks_start(cases: Iterable[Case]) -> Iterator[Answer]:
    """Model a program that scans only R of the C columns for S, and answers Trapped! if it misses it."""
    return (
        case.minutes if start_and_exit(case.dungeon)[0][2] < case.dungeon.shape[1] else None for case in cases
    )


def checks_against(axis: int, other_axis: int) -> Model:
    """Model a program that also checks its index on `axis` against the size of `other_axis`."""
    wrong = Search(
        cells=lambda dungeon: {cell for cell in open_cells(dungeon) if cell[axis] < dungeon.shape[other_axis]}
    )
    return lambda cases: (
        minutes if dungeon.shape[axis] <= dungeon.shape[other_axis] else wrong.minutes(dungeon)
        for dungeon, minutes, *_ in cases
    )


def walks_outside(move: Cell) -> Model:
    """Model a program with no bounds check in the direction of `move`, which can walk just outside there."""
    padding = [(int(step < 0), int(step > 0)) for step in move]
    (dz, _), (dy, _), (dx, _) = padding

    def answer(dungeon: Dungeon) -> Answer:
        start, exit = ((z + dz, y + dy, x + dx) for z, y, x in start_and_exit(dungeon))
        walls = np.pad(dungeon.walls, padding)
        if dy:  # north of the first level lies memory outside the array, which is no sure way round
            walls[0, 0] = True
        # Not `from_walls`, which would refuse a side that has grown past the limit.
        return solve(Dungeon(tuple(frozen(walls)), start, exit)).minutes

    return lambda cases: (answer(case.dungeon) for case in cases)


def within_swapped_sides(dungeon: Dungeon) -> set[Cell]:
    """The open cells that remain if rows are checked against the column count, and columns against rows."""
    _, rows, columns = dungeon.shape
    return {(z, y, x) for z, y, x in open_cells(dungeon) if y < columns and x < rows}


def open_in_last_level(dungeon: Dungeon) -> set[Cell]:
    """The cells that would be open if every level were like the last."""
    levels = len(dungeon.levels)
    return {(z, y, x) for level, y, x in open_cells(dungeon) if level == levels - 1 for z in range(levels)}


def open_but_exit(dungeon: Dungeon) -> set[Cell]:
    return open_cells(dungeon) - {dungeon.exit}


def wrap(cell: Cell, shape: Shape) -> Cell:
    """The cell on which a move off the edge lands with Python's indexing, where -1 is the far edge."""
    (z, y, x), (levels, rows, columns) = cell, shape
    return (levels - 1 if z < 0 else z), (rows - 1 if y < 0 else y), (columns - 1 if x < 0 else x)


def leak_into_row(cell: Cell, shape: Shape) -> Cell:
    """The cell on which a move off the end of a row lands in a flat array: one in the adjacent row."""
    (z, y, x), columns = cell, shape[2]
    return z, y + x // columns, x % columns


def leak_into_level(cell: Cell, shape: Shape) -> Cell:
    """The cell on which a move off a level's first or last row lands in a flat array: on another level."""
    (z, y, x), rows = cell, shape[1]
    return z + y // rows, y % rows, x
