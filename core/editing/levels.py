"""Adding, removing and reordering levels."""

from collections.abc import Sequence
from typing import TypeVar

from dungeon_studio.core.dungeon import Dungeon, Mask
from dungeon_studio.core.editing.cells import markers, with_markers

Item = TypeVar("Item")


def moved(items: Sequence[Item], source: int, target: int) -> tuple[Item, ...]:
    """
    >>> moved("abc", 0, 2)
    ('b', 'c', 'a')
    """
    rest = [*items[:source], *items[source + 1 :]]
    return *rest[:target], items[source], *rest[target:]


def insert_level(dungeon: Dungeon, at: int, walls: Mask) -> Dungeon:
    shifted = {
        marker: (level + (level >= at), row, column)
        for marker, (level, row, column) in markers(dungeon).items()
    }
    return with_markers((*dungeon.levels[:at], walls, *dungeon.levels[at:]), shifted)


def delete_level(dungeon: Dungeon, at: int) -> Dungeon:
    if len(dungeon.levels) == 1:
        raise ValueError("the last level cannot be deleted")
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
