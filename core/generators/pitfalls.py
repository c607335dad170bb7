"""The *pitfalls*: fixed test dungeons, within the judge's limits, each aimed at a common mistake.

The dungeons go from plain to hard, so that the first one that a solution fails is the easiest to understand.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape
from dungeon_studio.core.generators.layout import corner_to_corner, far_corner, solid
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.snake import snake
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import no_progress

BESIDE_CENTRE = {
    "east": (1, 1, 2),
    "west": (1, 1, 0),
    "south": (1, 2, 1),
    "north": (1, 0, 1),
    "down": (2, 1, 1),
    "up": (0, 1, 1),
}
"""The six neighbours of the centre of a 3×3×3 cube, where mixed-up sides and bounds cannot affect a move."""


def pitfalls() -> list[Dungeon]:
    """All the pitfall dungeons. Run together as one input file, they expose every known mistake."""
    outside = (way_outside((z - 1, y - 1, x - 1)) for z, y, x in BESIDE_CENTRE.values())
    edges = *_wrap_arounds(), *outside, *_index_overflows(4)
    return [*_moves(), *_sizes(), *edges, *_search_order(), *left_over_run(), *_capacity()]


def missing_pitfalls(files: Sequence[Sequence[Dungeon]]) -> list[Dungeon]:
    """The pitfalls that these files do not hold.

    Those of `left_over_run` are held only if all are in a row.
    """
    run, held = left_over_run(), {dungeon for file in files for dungeon in file}
    if not any(list(file[at : at + len(run)]) == run for file in files for at in range(len(file))):
        held -= set(run)
    return [each for each in pitfalls() if each not in held]


def left_over_run() -> list[Dungeon]:
    """Five dungeons that expose a program which does not reset its state between dungeons.

    Solvable and trapped ones alternate. Each solvable one ends the search early, with cells still in the
    queue that lie beyond the next dungeon's wall, and with open cells where that wall could be walked round.
    Any three in a row are enough, so the five may be split between two files.
    """
    return [
        _drawn("S#..." + " .#..." * (rows - 2) + " .#..E")
        if is_trapped
        else _open((1, rows, 5), (0, 0, 2), (0, 0, 0))
        for rows, is_trapped in ((7, False), (6, True), (6, False), (5, True), (5, False))
    ]


def _moves() -> Iterator[Dungeon]:
    """Dungeons that test the moves: all walls, then E next to S in each direction, then E diagonal to S."""
    yield corner_to_corner(solid((3, 3, 3)))
    for cell in *BESIDE_CENTRE.values(), (1, 2, 2), (2, 1, 0), (0, 0, 1), (0, 2, 2):
        yield _in_solid((3, 3, 3), (1, 1, 1), cell)


def _sizes() -> Iterator[Dungeon]:
    """Dungeons that expose mixed-up axes, with sides 2, 3 and 4 in every order; then the smallest ones."""
    for levels, rows, columns in permutations((2, 3, 4)):
        z, y, x = far_corner(shape := (levels, rows, columns))
        yield _in_solid(shape, (z, y, x - 1), (z, y, x))
    yield from map(_open, [(1, 1, 2), (1, 2, 1), (2, 1, 1)])


def _wrap_arounds() -> Iterator[Dungeon]:
    """Dungeons that expose indices which wrap round: S and E are on opposite faces, with a wall between."""
    for pair in ("east", "west"), ("south", "north"), ("down", "up"):
        for start, exit in permutations(pair):
            yield _in_solid((3, 3, 3), BESIDE_CENTRE[start], BESIDE_CENTRE[exit])


def way_outside(edge: Cell) -> Dungeon:
    """A dungeon with S and E on the face that this move leads to, whose only way round lies outside."""
    z, y, x = (1 + step for step in edge)
    return _in_solid((3, 3, 3), *(((z, y, 0), (z, y, 2)) if x == 1 else ((z, 0, x), (z, 2, x))))


def _index_overflows(side: int) -> Iterator[Dungeon]:
    """Dungeons that expose an index which overflows into the next row or level of an array.

    S and E are not connected, but are neighbours in memory if the array's rows or levels are `side` long.
    """
    into_row = (1, 4, side), (0, 1, side - 1), (0, 2, 0)
    into_level = (4, side, 1), (1, side - 1, 0), (2, 0, 0)
    for shape, one, other in into_row, into_level:
        yield _in_solid(shape, one, other)
        yield _in_solid(shape, other, one)


def _search_order() -> Iterator[Dungeon]:
    """Dungeons in which a depth-first or greedy search takes a long way."""
    # Whichever way round a depth-first search tries first, it is the long way in one of these.
    yield from map(_drawn, ["E.S.. .###. .....", "..S.E .###. ....."])
    # Such a search goes astray in an empty room too, where a greedy search is right.
    for exit in (0, 0, 2), (0, 4, 2), (0, 2, 0), (0, 2, 4):
        yield _open((1, 5, 5), (0, 2, 2), exit)
    yield _drawn("......... .#######. S..#...#E ##.#.#.#. ##...#...")  # heading for E is the long way


def _capacity() -> Iterator[Dungeon]:
    """Dungeons for arrays, counters and queues that are too small, and for searches that are too slow."""
    side, cube = JUDGE_SIDE, (JUDGE_SIDE, JUDGE_SIDE, JUDGE_SIDE)
    yield from map(_open, [(1, 1, side), (1, side, 1), (side, 1, 1)])
    yield from _index_overflows(side)
    yield snake((1, side, side), Rng(0), no_progress)
    yield _sealed((1, 9, 9), (0, 4, 4))  # few shortest routes, but too many others to try them all
    yield _open((1, 18, 18))  # over 2^31 shortest routes, yet easy to read
    yield _open(cube)
    yield snake(cube, Rng(0), no_progress)
    yield _sealed(cube, (0, 0, 0))
    yield _open(cube, (side // 2, side // 2, side // 2), (0, 0, 0))  # from the middle the queue grows longest


def _open(shape: Shape, start: Cell = (0, 0, 0), exit: Cell | None = None) -> Dungeon:
    """A dungeon without walls. E is in the far corner, unless `exit` is given."""
    return Dungeon.from_walls(np.zeros(shape, np.bool_), start, exit or far_corner(shape))


def _sealed(shape: Shape, start: Cell) -> Dungeon:
    """A dungeon that is all open, except for the walls that shut E into the far corner."""
    walls = np.zeros(shape, np.bool_)
    walls[-2:, -2:, -2:] = True
    return Dungeon.from_walls(walls, start, far_corner(shape))


def _in_solid(shape: Shape, start: Cell, exit: Cell) -> Dungeon:
    """A dungeon that is all walls, but for S and E."""
    return Dungeon.from_walls(solid(shape), start, exit)


def _drawn(rows: str) -> Dungeon:
    """A dungeon of one level, from the text of its rows with spaces between them."""
    cells = np.array([[list(row) for row in rows.split()]])
    start, exit = (tuple(np.argwhere(cells == marker)[0]) for marker in "SE")
    return Dungeon.from_walls(cells == "#", start, exit)
