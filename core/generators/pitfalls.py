"""Dungeons within the judge's limits, each aimed at a mistake that solutions are known to make.

They go from plain to hard, so that the first one that a solution fails is the likeliest to name its mistake.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape
from dungeon_studio.core.generators.layout import corner_to_corner, far_corner, solid
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.snake import snake
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import no_progress

LEFT_OVER_STATE = "the grid, marks, queue or answer of one dungeon are still there for the next"

MOVES = {
    "east": (1, 1, 2),
    "west": (1, 1, 0),
    "south": (1, 2, 1),
    "north": (1, 0, 1),
    "down": (2, 1, 1),
    "up": (0, 1, 1),
}
"""Where each move leads from the centre of a cube of 3, where no mix-up of sides and no edge can matter."""


class Pitfall(NamedTuple):
    dungeon: Dungeon
    mistake: str


def pitfalls() -> list[Pitfall]:
    groups = _moves(), _sizes(), _wraps(), _leaks(4), _search_order(), _left_over_state(), _capacity()
    return [pitfall for group in groups for pitfall in group]


def _moves() -> Iterator[Pitfall]:
    mistake = "the simplest input fails: does the program start, read it all, and stop at 0 0 0?"
    yield Pitfall(corner_to_corner(solid((3, 3, 3))), mistake)
    for name, cell in MOVES.items():
        # East is the first with a route, so whatever spoils every route shows there.
        others = ", or minutes are miscounted, or E is taken for a wall" if name == "east" else ""
        yield Pitfall(_in_solid((3, 3, 3), (1, 1, 1), cell), f"the move {name} is missing or wrong{others}")
    for cell in (1, 2, 2), (2, 1, 0), (0, 0, 1), (0, 2, 2):
        yield Pitfall(_in_solid((3, 3, 3), (1, 1, 1), cell), "diagonal moves are allowed")


def _sizes() -> Iterator[Pitfall]:
    mistake = "levels, rows and columns are mixed up, in the input or in a bounds check"
    for levels, rows, columns in permutations((2, 3, 4)):
        z, y, x = far_corner(shape := (levels, rows, columns))
        yield Pitfall(_in_solid(shape, (z, y, x - 1), (z, y, x)), mistake)
    for shape in (1, 1, 2), (1, 2, 1), (2, 1, 1):
        yield Pitfall(_open(shape), "a side of 1, the smallest size, is not handled")


def _wraps() -> Iterator[Pitfall]:
    for one, other in ("east", "west"), ("south", "north"), ("down", "up"):
        for way, opposite in (one, other), (other, one):
            mistake = f"a move {way} off the edge wraps round (as index -1 does in Python) or walks outside"
            yield Pitfall(_in_solid((3, 3, 3), MOVES[way], MOVES[opposite]), mistake)


def _leaks(side: int) -> Iterator[Pitfall]:
    """Dungeons whose S and E are neighbours in memory, in an array whose rows or levels have this length."""
    leaks = {
        "row": ((1, 4, side), (0, 1, side - 1), (0, 2, 0)),
        "level": ((4, side, 1), (1, side - 1, 0), (2, 0, 0)),
    }
    for name, (shape, one, other) in leaks.items():
        for ends in (one, other), (other, one):
            yield Pitfall(_in_solid(shape, *ends), f"a move off the edge leaks into another {name}")


def _search_order() -> Iterator[Pitfall]:
    # Whichever way round a search tries first, it is the long way in one of these.
    mistake = "the search is depth-first (a stack or recursion), so the first route found is not the shortest"
    for picture in "E.S.. .###. .....", "..S.E .###. .....":
        yield Pitfall(_drawn(picture), mistake)
    mistake = "the search heads for E greedily, so the first route found is not the shortest"
    yield Pitfall(_drawn("......... .#######. S..#...#E ##.#.#.#. ##...#..."), mistake)


def _left_over_state() -> Iterator[Pitfall]:
    # An early exit leaves a full queue and open cells, which lead round the wall of the smaller dungeon.
    yield Pitfall(_drawn("..... ..SE. ....."), LEFT_OVER_STATE)
    yield Pitfall(_drawn("S#E .#."), LEFT_OVER_STATE)
    yield Pitfall(_drawn("S#E ..."), LEFT_OVER_STATE)


def _capacity() -> Iterator[Pitfall]:
    side = JUDGE_SIDE
    for shape in (1, 1, side), (1, side, 1), (side, 1, 1):
        yield Pitfall(
            _open(shape), f"an array is too small for a side of {side}, with its border or final NUL"
        )
    yield from _leaks(side)
    too_long = "a counter, a queue or the value for infinity is too small, or recursion goes too deep"
    yield Pitfall(snake((1, side, side), Rng(0), no_progress), too_long)
    too_wide = (
        "cells are marked when they leave the queue and not when they join it, "
        "or every route is tried, or the queue is too small"
    )
    yield Pitfall(_open((1, 18, 18)), too_wide)  # over 2^31 shortest routes, yet easy to read
    yield Pitfall(_open((side, side, side)), too_wide)
    yield Pitfall(snake((side, side, side), Rng(0), no_progress), too_long)
    sealed = np.zeros((side, side, side), np.bool_)
    sealed[-2:, -2:, -2:] = True
    yield Pitfall(corner_to_corner(sealed), too_wide)
    middle = side // 2  # from here the queue grows longest
    yield Pitfall(Dungeon.from_walls(np.zeros_like(sealed), (middle, middle, middle), (0, 0, 0)), too_wide)


def _open(shape: Shape) -> Dungeon:
    return corner_to_corner(np.zeros(shape, np.bool_))


def _in_solid(shape: Shape, start: Cell, exit: Cell) -> Dungeon:
    return Dungeon.from_walls(solid(shape), start, exit)


def _drawn(rows: str) -> Dungeon:
    """One level, from its rows with spaces between them."""
    cells = np.array([[list(row) for row in rows.split()]])
    start, exit = (tuple(np.argwhere(cells == marker)[0]) for marker in "SE")
    return Dungeon.from_walls(cells == "#", start, exit)
