"""Adding, removing and reordering levels."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.editing.cells import markers, with_markers


def order_after_move(count: int, sources: Sequence[int], before: int) -> list[int]:
    """The new order of the indices 0 to `count` - 1, after `sources` are moved to just before `before`.

    >>> order_after_move(5, [0, 2], before=4)
    [1, 3, 0, 2, 4]
    """
    others = sorted(set(range(count)) - set(sources))
    split = bisect_left(others, before)
    return [*others[:split], *sources, *others[split:]]


def runs_of(indices: Sequence[int]) -> list[range]:
    """Group ascending indices into ranges of consecutive ones.

    >>> runs_of([1, 2, 5])
    [range(1, 3), range(5, 6)]
    """
    runs = ([index for _, index in run] for _, run in groupby(enumerate(indices), lambda at: at[1] - at[0]))
    return [range(run[0], run[-1] + 1) for run in runs]


def insert_levels(dungeon: Dungeon, at: int, piece: Dungeon) -> Dungeon:
    """Insert the levels of `piece` before level `at`. Its S or E is kept only if `dungeon` has none."""
    added = {marker: plus(cell, (at, 0, 0)) for marker, cell in markers(piece).items()}
    own = {
        marker: plus(cell, (len(piece.levels), 0, 0)) if cell[0] >= at else cell
        for marker, cell in markers(dungeon).items()
    }
    return with_markers((*dungeon.levels[:at], *piece.levels, *dungeon.levels[at:]), added | own)


def only_levels(dungeon: Dungeon, order: Sequence[int]) -> Dungeon:
    """A dungeon of just the levels listed in `order`, in that order, with any S or E that lies on them."""
    kept = {
        marker: (order.index(at[0]), *at[1:]) for marker, at in markers(dungeon).items() if at[0] in order
    }
    return with_markers(tuple(dungeon.levels[level] for level in order), kept)


def replace_levels(dungeon: Dungeon, order: Sequence[int], part: Dungeon) -> Dungeon:
    """Replace the levels listed in `order` with those of `part`: the inverse of `only_levels`.

    An S or E on any other level stays where it is, even if `part` has one too.
    """
    new = dict(zip(order, part.levels, strict=True))
    brought = {marker: (order[at[0]], *at[1:]) for marker, at in markers(part).items()}
    kept = {marker: at for marker, at in markers(dungeon).items() if at[0] not in new}
    return with_markers(
        tuple(new.get(level, walls) for level, walls in enumerate(dungeon.levels)), brought | kept
    )
