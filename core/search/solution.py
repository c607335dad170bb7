"""The answer to a dungeon."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.search.padded_grid import Cells


@dataclass(frozen=True, eq=False)
class Solution:
    minutes: int | None
    """The length of a shortest route, or None when trapped."""
    path: Cells | None
    """Read-only, (minutes + 1) × (level, row, column) from S to E, counted from 0; None when trapped."""


def solve(dungeon: Dungeon) -> Solution:
    """A shortest route from S to E. Raises ValueError if the dungeon lacks either."""
    start, exit = ends(dungeon)
    path = search(dungeon, start, exit).path_to(exit)
    return Solution(None if path is None else len(path) - 1, path)


def minutes_of(dungeons: Sequence[Dungeon], progress: Progress = no_progress) -> Iterator[int | None]:
    """Each dungeon's minutes in turn, without the cost of its path."""
    total = sum(dungeon.size for dungeon in dungeons)
    JIT.load_if_worth(total)
    done = 0
    for dungeon in dungeons:
        start, exit = ends(dungeon)
        record = search(
            dungeon, start, exit, sub_progress(progress, done / total, (done + dungeon.size) / total)
        )
        done += dungeon.size
        yield record.last_minute if record.reached(exit) else None


def ends(dungeon: Dungeon) -> tuple[Cell, Cell]:
    if dungeon.start is None or dungeon.exit is None:
        raise ValueError(f"the dungeon has {dungeon.missing}")
    return dungeon.start, dungeon.exit


def answer_line(minutes: int | None) -> str:
    """The judge's exact words.

    >>> answer_line(11), answer_line(None)
    ('Escaped in 11 minute(s).', 'Trapped!')
    """
    return "Trapped!" if minutes is None else f"Escaped in {minutes} minute(s)."


def unfinished(dungeons: Sequence[Dungeon]) -> str | None:
    """Names the first dungeon that cannot be solved, and what it lacks."""
    return next(
        (f"dungeon {number} has {d.missing}" for number, d in enumerate(dungeons, 1) if d.missing), None
    )
