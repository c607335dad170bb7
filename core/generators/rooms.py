"""Storeys of rooms and corridors, with floors between them that stairs pierce."""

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
    """A rectangle of a level, which can index its array."""

    rows: slice
    columns: slice

    @property
    def centre(self) -> Position:
        return (self.rows.start + self.rows.stop) // 2, (self.columns.start + self.columns.stop) // 2


def rooms(shape: Shape, rng: Rng, progress: Progress) -> Dungeon:
    """A dungeon of rooms. Of an even number of levels, the last holds cellars under E's room and others."""
    levels, bands, strips = shape[0], _plots(shape[1]), _plots(shape[2])
    plots = len(bands) * len(strips)
    walls = solid(shape)
    stairs: dict[int, Position] = {}
    for level in range(0, levels, 2):
        from_above, stairs, sure_of_a_stair = stairs, {}, rng.below(plots)
        for plot, room in enumerate(_storey(walls[level], bands, strips, rng)):
            if plot % ROOMS_BETWEEN_REPORTS == 0:
                progress((level // 2 + plot / plots) / ((levels + 1) // 2))
            if level == plot == 0:
                start = 0, room.rows.start, room.columns.start
            if plot in from_above:
                _corridor(walls[level], from_above[plot], room.centre)
            if level + 2 < levels and (plot == sure_of_a_stair or rng.fraction() < STAIR_SHARE):
                stairs[plot] = room.centre
                walls[level + 1][room.centre] = False
            if level + 2 == levels and (plot == plots - 1 or rng.below(2)):
                walls[level + 1][room] = False
    return Dungeon.from_walls(walls, start, (levels - 1, room.rows.stop - 1, room.columns.stop - 1))


def _storey(plan: Mask, bands: list[range], strips: list[range], rng: Rng) -> Iterator[Room]:
    """Dig a room in each plot, and join it to the room north or west of it, or to both."""
    centres: deque[Position] = deque(maxlen=len(strips))  # from the room to the north, to the one to the west
    for rows, columns in product(bands, strips):
        room = Room(_within(rows, rng), _within(columns, rng))
        plan[room] = False
        neighbours = [centres[end] for end, exists in ((0, rows.start), (-1, columns.start)) if exists]
        if len(neighbours) == 2 and rng.fraction() >= SECOND_DOOR_SHARE:
            del neighbours[rng.below(2)]
        centres.append(centre := room.centre)
        for neighbour in neighbours:
            _corridor(plan, centre, neighbour)
        yield room


def _plots(side: int) -> list[range]:
    """A side cut into plots, with a wall between each and the next.

    >>> _plots(10)
    [range(0, 4), range(5, 10)]
    """
    count = max(1, (side + 1) // (5 if side < 20 else 7))
    return [range(plot * (side + 1) // count, (plot + 1) * (side + 1) // count - 1) for plot in range(count)]


def _within(plot: range, rng: Rng) -> slice:
    """A random side of a room within one side of its plot."""
    length = rng.between(min(3, len(plot)), min(7, len(plot)))
    begin = rng.between(plot.start, plot.stop - length)
    return slice(begin, begin + length)


def _corridor(plan: Mask, one: Position, other: Position) -> None:
    """Dig along a row, and then along a column."""
    (row, column), (other_row, other_column) = one, other
    plan[row, min(column, other_column) : max(column, other_column) + 1] = False
    plan[min(row, other_row) : max(row, other_row) + 1, other_column] = False
