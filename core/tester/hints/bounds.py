"""Finds the size at which a program begins to fail, by bisection."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.layout import far_corner
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.snake import snake
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.search.solution import solve
from dungeon_studio.core.tester.asking import ask_alone
from dungeon_studio.core.tester.hints.patterns import AXES
from dungeon_studio.core.tester.runner import Program
from dungeon_studio.core.translation import tr

SMALL_SIDE = 5
"""The longest side of the small dungeons that a program has been asked already."""


def side_hints(program: Program, progress: Progress) -> Iterator[str]:
    """Yield a hint for each of levels, rows and columns of which the program takes only so many."""
    for axis, name in enumerate(AXES):
        if most := _last_passed(program, partial(_corridor, axis), SMALL_SIDE, JUDGE_SIDE, progress):
            yield tr("{most} {axes} pass, and {more} fail.", most=most, more=most + 1, axes=tr(name))


def capacity_hints(program: Program, progress: Progress) -> Iterator[str]:
    """Yield a hint on the longest route, and one on the largest room, that the program passes."""
    maze = snake((JUDGE_SIDE,) * 3, Rng(0), no_progress)
    path = solve(maze).path
    assert path is not None
    cells = list(map(tuple, path.tolist()))
    if most := _last_passed(program, lambda at: replace(maze, exit=cells[at]), 1, len(cells) - 1, progress):
        yield tr("A route of {most:,} minutes passes, and one of {more:,} fails.", most=most, more=most + 1)
    if most := _last_passed(program, _room, SMALL_SIDE, JUDGE_SIDE, progress):
        yield tr(
            "From the middle of an empty cube, a side of {most} passes, and {more} fails.",
            most=most,
            more=most + 1,
        )


def _last_passed(
    program: Program, of_size: Callable[[int], Dungeon], low: int, high: int, progress: Progress
) -> int | None:
    """A size that passes while the next one fails; None unless `low` passes and `high` fails."""

    def passes(size: int) -> bool:
        return ask_alone(program, dungeon := of_size(size), progress) == solve(dungeon).minutes

    if passes(high) or not passes(low):
        return None
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if passes(middle) else (low, middle)
    return low


def _corridor(axis: int, length: int) -> Dungeon:
    """A corridor along one axis. S and E are its last two cells, so that only its length can matter."""
    levels, rows, columns = (length if each == axis else 1 for each in range(3))
    z, y, x = exit = far_corner((levels, rows, columns))
    start = max(z - 1, 0), max(y - 1, 0), max(x - 1, 0)
    return Dungeon.from_walls(np.zeros((levels, rows, columns), np.bool_), start, exit)


def _room(side: int) -> Dungeon:
    """An empty cube with S in the middle, from where the queue grows longest."""
    return Dungeon.from_walls(np.zeros((side,) * 3, np.bool_), (side // 2,) * 3, (0, 0, 0))
