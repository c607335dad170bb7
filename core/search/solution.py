"""The answer to a dungeon."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.translation import tr


@dataclass(frozen=True, eq=False)
class Solution:
    """The result of `solve`: the fewest minutes from S to E, and one route of that length."""

    minutes: int | None
    """The length of a shortest route, or None when trapped."""
    path: Cells | None
    """Read-only, (minutes + 1) × (level, row, column) from S to E, counted from 0; None when trapped."""


def solve(dungeon: Dungeon) -> Solution:
    """A shortest route from S to E. Raises ValueError if the dungeon lacks either."""
    start, exit = start_and_exit(dungeon)
    path = search(dungeon, start, exit).path_to(exit)
    return Solution(None if path is None else len(path) - 1, path)


def minutes_of(dungeons: Sequence[Dungeon], progress: Progress = no_progress) -> Iterator[int | None]:
    """Yield each dungeon's answer in minutes, or None if it has no route. No path is built."""
    total = sum(dungeon.size for dungeon in dungeons)
    done = 0
    for dungeon in dungeons:
        start, exit = start_and_exit(dungeon)
        report = sub_progress(progress, done / total, (done + dungeon.size) / total)
        result = search(dungeon, start, exit, report)
        done += dungeon.size
        yield result.last_minute if result.reached(exit) else None


def start_and_exit(dungeon: Dungeon) -> tuple[Cell, Cell]:
    """The start and the exit. Raises ValueError if either is missing."""
    if dungeon.start is None or dungeon.exit is None:
        raise ValueError(f"the dungeon has {dungeon.missing}")
    return dungeon.start, dungeon.exit


def answer_line(minutes: int | None) -> str:
    """The line of output that the judge expects for this answer, where None means that there is no route.

    >>> answer_line(11), answer_line(None)
    ('Escaped in 11 minute(s).', 'Trapped!')
    """
    return "Trapped!" if minutes is None else f"Escaped in {minutes} minute(s)."


def missing_sentence(dungeon: Dungeon) -> str | None:
    """A sentence that says which of S and E the dungeon lacks; None if it has both."""
    return dungeon.missing and tr("The dungeon has {missing}.", missing=dungeon.missing)


def unfinished_sentence(dungeons: Sequence[Dungeon], indices: Sequence[int] = ()) -> str | None:
    """A sentence that names the first dungeon, of those at `indices` or else of all, that lacks S or E."""
    for index in indices or range(len(dungeons)):
        if missing := dungeons[index].missing:
            return tr("Dungeon {number} has {missing}.", number=index + 1, missing=missing)
    return None
