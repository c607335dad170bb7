"""Cuts a failing input down, for as long as it still fails in the same way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.solution import start_and_exit
from dungeon_studio.core.tester.inputs import FEW_CELLS, small_tests
from dungeon_studio.core.tester.trial import Trial, try_program

Candidates = Iterator[Sequence[Dungeon]]

DUNGEON_GROUPS = 8
RUNAWAY_GROUPS = 16
MAX_TRIED_ALONE = 64
BUDGET_SECONDS = 20.0
"""The time allowed for shrinking. `_cost` estimates it, so that every machine gets the same result."""


def shrink(failure: Trial, progress: Progress) -> Trial:
    """Find a small input that fails in the same way, and return its trial. It may be a built-in test."""
    if not failure.dungeons:
        return failure
    if failure.ran_away:
        return _smallest_runaway(failure, sub_progress(progress, 0, 0))
    return min(_failures(failure, progress), key=lambda trial: trial.cells)


def _smallest_runaway(failure: Trial, progress: Progress) -> Trial:
    """Shrink an input on which the program ran out of time or memory, with few failing runs.

    Such runs are slow, so dungeons are tried in groups, smallest first, with half the time limit. The first
    group that fails is tried one dungeon at a time.
    """
    candidates = dict.fromkeys([*failure.dungeons, *small_tests()])
    smaller = sorted((each for each in candidates if each.size < failure.cells), key=lambda each: each.size)
    hurried = replace(failure.program, time_limit=failure.program.time_limit / 2)
    size = len(smaller) // RUNAWAY_GROUPS + 1
    groups = (smaller[begin : begin + size] for begin in range(0, len(smaller), size))

    def suspects() -> Candidates:
        yield from ([each] for each in smaller[:1])  # most endless loops need no dungeon in particular
        for group in groups:
            if try_program(hurried, group, progress).ran_away:
                yield from ([each] for each in group[:MAX_TRIED_ALONE])
                yield group
                return

    trials = (try_program(failure.program, dungeons, progress) for dungeons in suspects())
    smallest = next((trial for trial in trials if trial.fails_like(failure)), failure)
    return min(failure, smallest, key=lambda trial: trial.cells)


def _failures(failure: Trial, progress: Progress) -> Iterator[Trial]:
    """Yield the failing trial, and then trials of ever smaller inputs that fail in the same way.

    Any cut may break a maze's only route and so hide the fault. If no cut works and the input is still large,
    the small built-in tests are tried instead.
    """
    tried, spent = set[int](), 0.0
    while True:
        yield failure
        last_resort = [small_tests()] if failure.cells > FEW_CELLS else []
        for dungeons in chain(_fewer_dungeons(failure), _fewer_cells(failure.dungeons), last_resort):
            if spent >= BUDGET_SECONDS:
                return
            if (key := hash(tuple(dungeons))) in tried:
                continue
            tried.add(key)
            standing = sub_progress(progress, spent / BUDGET_SECONDS, spent / BUDGET_SECONDS)
            trial = try_program(failure.program, dungeons, standing)
            spent += _cost(trial)
            if trial.fails_like(failure):
                failure = trial
                break
        else:
            return


def _cost(trial: Trial) -> float:
    """An estimate of the trial's seconds, which does not depend on the speed of this machine."""
    return trial.program.time_limit if trial.ran_away else 0.1 + trial.cells / 1e6


def _fewer_dungeons(failure: Trial) -> Candidates:
    dungeons, count = list(failure.dungeons), len(failure.dungeons)
    if count < 2:
        return
    if failure.difference:
        at = failure.difference.index
        guesses = [dungeons[at : at + 1], dungeons[max(at - 1, 0) : at + 1], dungeons[: at + 1]]
        yield from (guess for guess in guesses if len(guess) < count)
    length = -(-count // DUNGEON_GROUPS)
    yield from (dungeons[begin : begin + length] for begin in range(0, count, length))
    for length in _halvings(count):
        yield from (dungeons[:begin] + dungeons[begin + length :] for begin in range(0, count, length))


def _fewer_cells(dungeons: Sequence[Dungeon]) -> Candidates:
    """Yield variants of the input with levels, rows or columns cut from a dungeon, largest cuts first."""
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
    """The dungeon with the levels, rows or columns in `span` deleted along `axis`.

    An S or E among them moves to the nearest one left. Returns None if S and E would then share a cell.
    """
    walls = np.delete(dungeon.walls, slice(span.start, span.stop), axis)

    def moved(cell: Cell) -> Cell:
        at = list(cell)
        at[axis] = at[axis] - len(span) if at[axis] >= span.stop else min(at[axis], max(span.start - 1, 0))
        return at[0], at[1], at[2]

    start, exit = map(moved, start_and_exit(dungeon))
    return None if start == exit else Dungeon.from_walls(walls, start, exit)
