"""Generates dungeons of rooms and corridors. Levels of rooms alternate with solid levels that hold stairs.

A level of rooms is divided into a grid of rectangular *plots*, and each plot gets one room.
"""

from collections import deque
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from dungeon_studio.core.dungeon import Dungeon, Mask, Shape
from dungeon_studio.core.generators.layout import solid
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.progress import Progress

Position: TypeAlias = tuple[int, int]
"""(row, column)."""

SECOND_DOOR_SHARE = 0.2
STAIR_SHARE = 0.1
ROOMS_BETWEEN_REPORTS = 512


class Room(NamedTuple):
    """A rectangular room, as the pair of slices that index it in a level's array."""

    rows: slice
    columns: slice

    @property
    def centre(self) -> Position:
        return (self.rows.start + self.rows.stop) // 2, (self.columns.start + self.columns.stop) // 2


def rooms(shape: Shape, rng: Rng, progress: Progress) -> Dungeon:
    """Generate a dungeon of rooms joined by corridors and stairs, with S in the first room and E in the last.

    If the number of levels is even, the last one would be solid. It gets cellars instead: copies of about
    half the rooms above it, always including the last room, so that E can be on the last level.
    """
    levels, bands, strips = shape[0], _plots(shape[1]), _plots(shape[2])
    plots = len(bands) * len(strips)
    walls = solid(shape)
    stairs: dict[int, Position] = {}
    for level in range(0, levels, 2):
        from_above, stairs, sure_of_a_stair = stairs, {}, rng.below(plots)
        for plot, room in enumerate(_dig_rooms(walls[level], bands, strips, rng)):
            if plot % ROOMS_BETWEEN_REPORTS == 0:
                progress((level // 2 + plot / plots) / ((levels + 1) // 2))
            if level == plot == 0:
                start = 0, room.rows.start, room.columns.start
            if plot in from_above:
                _dig_corridor(walls[level], from_above[plot], room.centre)
            if level + 2 < levels and (plot == sure_of_a_stair or rng.fraction() < STAIR_SHARE):
                stairs[plot] = room.centre
                walls[level + 1][room.centre] = False
            if level + 2 == levels and (plot == plots - 1 or rng.below(2)):
                walls[level + 1][room] = False
    return Dungeon.from_walls(walls, start, (levels - 1, room.rows.stop - 1, room.columns.stop - 1))


def _dig_rooms(plan: Mask, bands: list[range], strips: list[range], rng: Rng) -> Iterator[Room]:
    """Dig and yield a room in each plot of a level, joined to the room north or west of it, or to both."""
    centres: deque[Position] = deque(maxlen=len(strips))  # from the room to the north, to the one to the west
    for rows, columns in product(bands, strips):
        room = Room(_random_span(rows, rng), _random_span(columns, rng))
        plan[room] = False
        neighbours = [centres[end] for end, exists in ((0, rows.start), (-1, columns.start)) if exists]
        if len(neighbours) == 2 and rng.fraction() >= SECOND_DOOR_SHARE:
            del neighbours[rng.below(2)]
        centres.append(centre := room.centre)
        for neighbour in neighbours:
            _dig_corridor(plan, centre, neighbour)
        yield room


def _plots(side: int) -> list[range]:
    """Divide `side` cells into the ranges that the plots span, with one cell of wall between neighbours.

    >>> _plots(10)
    [range(0, 4), range(5, 10)]
    """
    count = max(1, (side + 1) // (5 if side < 20 else 7))
    return [range(plot * (side + 1) // count, (plot + 1) * (side + 1) // count - 1) for plot in range(count)]


def _random_span(plot: range, rng: Rng) -> slice:
    """Choose at random the rows, or the columns, of a room, from those that its plot spans."""
    length = rng.between(min(3, len(plot)), min(7, len(plot)))
    begin = rng.between(plot.start, plot.stop - length)
    return slice(begin, begin + length)


def _dig_corridor(plan: Mask, one: Position, other: Position) -> None:
    """Dig an L-shaped corridor from `one` to `other`: first along a row, and then along a column."""
    (row, column), (other_row, other_column) = one, other
    plan[row, min(column, other_column) : max(column, other_column) + 1] = False
    plan[min(row, other_row) : max(row, other_row) + 1, other_column] = False
