"""Adding, removing and reordering levels."""

from collections.abc import Sequence
from typing import TypeVar

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.editing.cells import markers, with_markers

Item = TypeVar("Item")


def moved(items: Sequence[Item], source: int, target: int) -> tuple[Item, ...]:
    """The items, with one moved to another index.

    >>> moved("abc", 0, 2)
    ('b', 'c', 'a')
    """
    rest = [*items[:source], *items[source + 1 :]]
    return *rest[:target], items[source], *rest[target:]


def insert_levels(dungeon: Dungeon, at: int, piece: Dungeon) -> Dungeon:
    """Put the piece's levels before level `at`. It brings only the markers that the dungeon lacks."""
    added = {marker: plus(cell, (at, 0, 0)) for marker, cell in markers(piece).items()}
    own = {
        marker: plus(cell, (len(piece.levels), 0, 0)) if cell[0] >= at else cell
        for marker, cell in markers(dungeon).items()
    }
    return with_markers((*dungeon.levels[:at], *piece.levels, *dungeon.levels[at:]), added | own)


def delete_level(dungeon: Dungeon, at: int) -> Dungeon:
    return _reordered(dungeon, [level for level in range(len(dungeon.levels)) if level != at])


def move_level(dungeon: Dungeon, source: int, target: int) -> Dungeon:
    return _reordered(dungeon, moved(range(len(dungeon.levels)), source, target))


def _reordered(dungeon: Dungeon, order: Sequence[int]) -> Dungeon:
    kept = {
        marker: (order.index(level), row, column)
        for marker, (level, row, column) in markers(dungeon).items()
        if level in order
    }
    return with_markers(tuple(dungeon.levels[level] for level in order), kept)
