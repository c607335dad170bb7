"""Storeys of rooms and corridors, with floors between them that stairs pierce."""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from dungeon_studio.core.dungeon import Dungeon, Mask, Shape
from dungeon_studio.core.generators.chance import Chance
from dungeon_studio.core.generators.layout import solid
from dungeon_studio.core.progress import Progress, part

Spot: TypeAlias = tuple[int, int]
"""(row, column)."""

SECOND_DOOR_SHARE = 0.2
ROOMS_TO_A_STAIR = 8


class Room(NamedTuple):
    rows: slice
    columns: slice

    @property
    def centre(self) -> Spot:
        return (self.rows.start + self.rows.stop) // 2, (self.columns.start + self.columns.stop) // 2


def rooms(shape: Shape, chance: Chance, progress: Progress) -> Dungeon:
    """With an even number of levels the last is a cellar, under the exit's room and some others."""
    levels = shape[0]
    walls = solid(shape)
    storeys = [
        _storey(walls[level], chance, part(progress, level / levels, min(1, (level + 2) / levels)))
        for level in range(0, levels, 2)
    ]
    for floor, (above, below) in zip(range(1, levels, 2), pairwise(storeys), strict=False):
        for _ in range(1 + len(above) // ROOMS_TO_A_STAIR):
            plot = chance.below(len(above))
            stair = above[plot].centre
            walls[floor][stair] = False
            _corridor(walls[floor + 1], stair, below[plot].centre)
    first, last = storeys[0][0], storeys[-1][-1]
    if levels % 2 == 0:
        for room in storeys[-1]:
            walls[-1][room] = room is not last and chance.below(2)
    start = 0, first.rows.start, first.columns.start
    return Dungeon.from_walls(walls, start, (levels - 1, last.rows.stop - 1, last.columns.stop - 1))


def _storey(plan: Mask, chance: Chance, progress: Progress) -> list[Room]:
    """Dig a room in each plot, and join it to the room north or west of it, or to both."""
    bands, strips = map(_plots, plan.shape)
    dug: list[Room] = []
    for band, rows in enumerate(bands):
        progress(band / len(bands))
        for strip, columns in enumerate(strips):
            room = Room(_within(rows, chance), _within(columns, chance))
            plan[room] = False
            neighbours = [dug[-back] for back, exists in ((len(strips), band), (1, strip)) if exists]
            if len(neighbours) == 2 and chance.fraction() >= SECOND_DOOR_SHARE:
                del neighbours[chance.below(2)]
            for neighbour in neighbours:
                _corridor(plan, room.centre, neighbour.centre)
            dug.append(room)
    return dug


def _plots(side: int) -> list[range]:
    """A side cut into plots, with a wall between each and the next.

    >>> _plots(10)
    [range(0, 4), range(5, 10)]
    """
    count = max(1, (side + 1) // (5 if side < 20 else 7))
    return [range(plot * (side + 1) // count, (plot + 1) * (side + 1) // count - 1) for plot in range(count)]


def _within(plot: range, chance: Chance) -> slice:
    length = chance.between(min(3, len(plot)), min(7, len(plot)))
    begin = chance.between(plot.start, plot.stop - length)
    return slice(begin, begin + length)


def _corridor(plan: Mask, one: Spot, other: Spot) -> None:
    """Dig along a row, and then along a column."""
    (row, column), (other_row, other_column) = one, other
    plan[row, min(column, other_column) : max(column, other_column) + 1] = False
    plan[min(row, other_row) : max(row, other_row) + 1, other_column] = False
