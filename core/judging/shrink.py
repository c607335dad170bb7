"""Cuts a failing input down, for as long as it still fails in the same way."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.judging.trial import Trial, try_solution
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.solution import ends

Inputs = Iterator[Sequence[Dungeon]]

FEW_CELLS = 64
GROUPS = 8
BUDGET_SECONDS = 20.0
"""Spent by each run's `nominal_seconds` and not by the clock, so that every machine gets equally far."""


def shrink(failure: Trial, tests: Sequence[Dungeon], progress: Progress) -> Trial:
    """The smallest input found that fails in the same way."""
    return (
        min(_failures(failure, tests, progress), key=lambda trial: trial.cells)
        if failure.dungeons
        else failure
    )


def _failures(failure: Trial, tests: Sequence[Dungeon], progress: Progress) -> Iterator[Trial]:
    """The failure, and then each next one: the first smaller input that fails in the same way.

    A tangle of corridors may fall apart under every cut, though the fault needs no tangle. So when cuts leave
    more than a few cells, the small ones among `tests` are tried in their place.
    """
    small_tests = [dungeon for dungeon in tests if dungeon.size <= FEW_CELLS]
    tried, spent = set[int](), 0.0
    while True:
        yield failure
        last_resort = [small_tests] if failure.cells > FEW_CELLS else []
        for dungeons in chain(_fewer_dungeons(failure), _fewer_cells(failure.dungeons), last_resort):
            if spent >= BUDGET_SECONDS:
                return
            if (key := hash(tuple(dungeons))) in tried:
                continue
            tried.add(key)
            standing = sub_progress(progress, spent / BUDGET_SECONDS, spent / BUDGET_SECONDS)
            trial = try_solution(failure.program, dungeons, standing)
            spent += trial.nominal_seconds
            if trial.fails_like(failure):
                failure = trial
                break
        else:
            return


def _fewer_dungeons(failure: Trial) -> Inputs:
    dungeons, count = list(failure.dungeons), len(failure.dungeons)
    if count < 2:
        return
    if failure.difference:
        at = failure.difference.index
        guesses = [dungeons[at : at + 1], dungeons[max(at - 1, 0) : at + 1], dungeons[: at + 1]]
        yield from (guess for guess in guesses if len(guess) < count)
    # Many small groups and not two halves, as a run that passes is quick and one that hangs is not.
    length = -(-count // GROUPS)
    yield from (dungeons[begin : begin + length] for begin in range(0, count, length))
    for length in _halvings(count):
        yield from (dungeons[:begin] + dungeons[begin + length :] for begin in range(0, count, length))


def _fewer_cells(dungeons: Sequence[Dungeon]) -> Inputs:
    """Each dungeon with some levels, rows or columns cut out, the greatest cuts first."""
    if any(dungeon.size > 2 for dungeon in dungeons):  # a fault that needs no dungeon in particular
        yield [Dungeon.from_walls([[[False, False]]], (0, 0, 0), (0, 0, 1))] * len(dungeons)
    cuts = [
        (dungeon.size // side * length, index, axis, length)
        for index, dungeon in enumerate(dungeons)
        for axis, side in enumerate(dungeon.shape)
        for length in _halvings(side)
    ]
    for _, index, axis, length in sorted(cuts, key=lambda cut: -cut[0]):
        last = dungeons[index].shape[axis] - length
        for begin in last, *range(0, last, length):
            if smaller := _without(dungeons[index], axis, range(begin, begin + length)):
                yield [*dungeons[:index], smaller, *dungeons[index + 1 :]]


def _halvings(count: int) -> list[int]:
    """Half of `count`, a quarter and so on, rounded down: 15, 7, 3 and 1 for 30."""
    return [count >> times for times in range(1, count.bit_length())]


def _without(dungeon: Dungeon, axis: int, span: range) -> Dungeon | None:
    """The dungeon without these slices. A marker in them moves aside; None if onto the other marker."""
    walls = np.delete(dungeon.walls, slice(span.start, span.stop), axis)

    def moved(cell: Cell) -> Cell:
        at = list(cell)
        at[axis] = at[axis] - len(span) if at[axis] >= span.stop else min(at[axis], max(span.start - 1, 0))
        return at[0], at[1], at[2]

    start, exit = map(moved, ends(dungeon))
    return None if start == exit else Dungeon.from_walls(walls, start, exit)
