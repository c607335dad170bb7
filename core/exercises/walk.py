"""The rules for someone who looks for the way from S to E by hand."""

from enum import Enum, auto
from typing import TypeAlias

from dungeon_studio.core.dungeon import Cell, Dungeon, inside
from dungeon_studio.core.editing.box import minus, plus
from dungeon_studio.core.search.bfs import SearchResult

Walk: TypeAlias = tuple[Cell, ...]
"""The cells that a player has walked through, from S on, with none twice. The index is the minute."""


class Refusal(Enum):
    """Why a move cannot be made."""

    WALL = auto()
    EDGE = auto()
    NO_STAIRS = auto()
    DIAGONAL = auto()
    TOO_FAR = auto()


def is_open(dungeon: Dungeon, cell: Cell) -> bool:
    return inside(cell, dungeon.shape) and not dungeon.levels[cell[0]][cell[1:]]


def walk_to(dungeon: Dungeon, walk: Walk, target: Cell) -> Walk | Refusal:
    """Extend the walk in a straight line to `target`, or return the reason why that cannot be done.

    The walk stops early at E. Stepping onto a cell that it already has undoes the steps made since.

    >>> dungeon = Dungeon.from_walls([[[0, 0, 0], [1, 0, 0]]], (0, 0, 0), (0, 1, 2))
    >>> walk_to(dungeon, ((0, 0, 0),), (0, 0, 2))
    ((0, 0, 0), (0, 0, 1), (0, 0, 2))
    >>> walk_to(dungeon, _, (0, 0, 1))
    ((0, 0, 0), (0, 0, 1))
    >>> walk_to(dungeon, _, (0, 1, 2))
    <Refusal.DIAGONAL: 4>
    """
    down, south, east = offset = minus(target, walk[-1])
    length = max(map(abs, offset))
    if offset.count(0) < 2:
        return Refusal.DIAGONAL if set(map(abs, offset)) <= {0, length} else Refusal.TOO_FAR
    while walk[-1] not in (target, dungeon.exit):
        cell = plus(walk[-1], (down // length, south // length, east // length))
        if not is_open(dungeon, cell):
            return (
                Refusal.NO_STAIRS if down else Refusal.WALL if inside(cell, dungeon.shape) else Refusal.EDGE
            )
        walk = back_to(walk, cell) if cell in walk else (*walk, cell)
    return walk


def drag_to(dungeon: Dungeon, walk: Walk, target: Cell) -> Walk | Refusal:
    """Like `walk_to`, but also go round one corner, since a dragged pointer skips cells at corners."""
    direct, (level, row, column) = walk_to(dungeon, walk, target), walk[-1]
    if direct not in (Refusal.DIAGONAL, Refusal.TOO_FAR) or target[0] != level:
        return direct
    halves = (walk_to(dungeon, walk, bend) for bend in [(level, row, target[2]), (level, target[1], column)])
    ways = (walk_to(dungeon, half, target) for half in halves if not isinstance(half, Refusal))
    open_ways = [way for way in ways if not isinstance(way, Refusal) and way[-1] == target]
    return open_ways[0] if len(open_ways) == 1 else direct


def back_to(walk: Walk, cell: Cell) -> Walk:
    """The walk cut short, so that it ends at `cell`, which must be one of its cells."""
    return walk[: walk.index(cell) + 1]


def first_lost_step(walk: Walk, from_exit: SearchResult) -> int | None:
    """The minute of the walk's first step that did not bring it nearer to E; None if every step did.

    `from_exit` is the search that begins at E.
    """
    left = [from_exit.distance(cell) or 0 for cell in walk]
    return next((minute for minute in range(1, len(walk)) if left[minute] >= left[minute - 1]), None)
