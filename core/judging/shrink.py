"""Cuts a failing input down, for as long as it still fails in the same way."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.judging.trial import Trial
from dungeon_studio.core.search.solution import ends

Inputs = Iterator[Sequence[Dungeon]]

FEW_CELLS = 64
GROUPS = 8


def shrink(
    failure: Trial, attempt: Callable[[Sequence[Dungeon]], Trial], stand_ins: Sequence[Dungeon]
) -> Iterator[Trial]:
    """The failure, and then those that it leads to. The caller keeps the smallest, and stops when it likes.

    A tangle of corridors may fall apart under every cut, though the fault needs no tangle. So when cuts leave
    more than a few cells, the small `stand_ins` are tried in their place.
    """
    smallest = failure
    for smallest in _descend(failure, attempt):
        yield smallest
    if smallest.cells > FEW_CELLS and (other := attempt(stand_ins)).fails_like(failure):
        yield from _descend(other, attempt)


def _descend(failure: Trial, attempt: Callable[[Sequence[Dungeon]], Trial]) -> Iterator[Trial]:
    """Take the first smaller input that fails alike, and begin again from it."""
    tried: set[int] = set()
    while True:
        yield failure
        for dungeons in chain(_fewer_dungeons(failure), _fewer_cells(failure.dungeons)):
            if (key := hash(tuple(dungeons))) not in tried:
                tried.add(key)
                if (trial := attempt(dungeons)).fails_like(failure):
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
    """Each dungeon with a slab cut out, the greatest cuts first."""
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
    """
    >>> _halvings(30), _halvings(1)
    ([15, 7, 3, 1], [])
    """
    return [count >> times for times in range(1, count.bit_length())]


def _without(dungeon: Dungeon, axis: int, slab: range) -> Dungeon | None:
    """A marker in the slab moves to the slice beside it. None if that is onto the other marker."""
    walls = np.delete(dungeon.walls, slice(slab.start, slab.stop), axis)

    def moved(cell: Cell) -> Cell:
        at = list(cell)
        at[axis] = at[axis] - len(slab) if at[axis] >= slab.stop else min(at[axis], max(slab.start - 1, 0))
        return at[0], at[1], at[2]

    start, exit = map(moved, ends(dungeon))
    return None if start == exit else Dungeon.from_walls(walls, start, exit)
