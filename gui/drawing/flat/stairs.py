"""The marks where the route leaves and enters a level. Both carry the number of the stretch that begins."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.route import CODES, SHIFTS, VisibleSteps
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

MAX_MARKS, MAX_NUMBERS = 150, 30  # on a level
ROOM_FOR_A_NUMBER = 6  # times its own area


class Label(NamedTuple):
    """A stretch's number, and where it goes."""

    place: int
    """An index into the visible steps."""
    centre: QPointF
    stretch: int


def paint_stairs(painter: QPainter, scene: Scene, theme: Theme, shown: VisibleSteps, side: float) -> None:
    """Numbers go where there is room for them. The other ends get a plain ▲, ▼ or ring."""
    steps, centres, batch, moves_in, moves_out = shown
    leaving = abs(moves_out) == CODES["down"]
    entering = (abs(moves_in) == CODES["down"]) & ~leaving
    labels, label_side = [], _label_side(scene, batch.cell)
    if scene.route and not scene.shows_distances:  # among distances, a number would be taken for one
        labels = _labels(scene, scene.route, shown, np.flatnonzero(leaving | entering), label_side)
    plain = np.ones(len(steps), np.bool_)
    plain[[label.place for label in labels]] = False
    if batch.cell >= 10 or np.count_nonzero(leaving) <= MAX_MARKS * len(batch.geometries):
        beside_start = centres + (steps == 0)[:, None] * side * 0.6
        for way in "up", "down":
            going = plain & (moves_out == CODES[way])
            marks.climb.many(painter, beside_start[going], side, theme, way == "up")
        marks.arrival.many(painter, centres[plain & entering & (moves_out != 0)], side / 2, theme)
    painter.setPen(marks.pen(theme.path, 1))
    for label in labels:  # a number that had to move aside still points to its cell
        painter.drawLine(label.centre, QPointF(*centres[label.place]))
    for place, centre, stretch in labels:
        if leaving[place]:
            marks.departure(painter, centre, label_side, theme, str(stretch + 1), bool(moves_out[place] < 0))
        else:
            marks.entrance(painter, centre, label_side, theme, str(stretch + 1), stretch == scene.stretch)


def paint_crossings(painter: QPainter, theme: Theme, shown: VisibleSteps, side: float) -> None:
    """A ring in each cell where the route only crosses a vertical section, and so has no line."""
    crossing = (abs(shown.moves_in) == CODES["down"]) & (abs(shown.moves_out) == CODES["down"])
    if np.count_nonzero(crossing) <= MAX_MARKS:
        marks.arrival.many(painter, shown.centres[crossing], side, theme)


def _label_side(scene: Scene, cell: float) -> float:
    least = 15 if cell >= 5 else 13
    return min(max(cell * 0.62, least * (1.4 if scene.display.large else 1)), 46)


def _labels(
    scene: Scene, route: Route, shown: VisibleSteps, ends: NDArray[np.intp], side: float
) -> list[Label]:
    """The numbers for these ends of stretches. A crowded level has only those of the current stretch."""
    batch, steps = shown.batch, shown.steps[ends]
    levels, stretches = route.path[steps, 0], route.stretch_at(steps)
    leaving = abs(shown.moves_out[ends]) == CODES["down"]
    in_shaft = steps > route.stretches[stretches, 1]
    is_current = (stretches == scene.stretch) & ~in_shaft
    width, height = (length * batch.cell for length in scene.dungeon.shape[:0:-1])
    room = min(max(width, side) * max(height, side) / side**2 / ROOM_FOR_A_NUMBER, MAX_NUMBERS)
    if batch.cell >= side:  # each number fits its own cell
        room = MAX_NUMBERS
    wanted = is_current | (np.bincount(levels)[levels] <= room)
    if batch.cell < side / 2:  # the number would hide where the shaft is
        wanted &= ~in_shaft
    # A number that is larger than its cell moves off the end of the line, so as not to hide the line.
    headings = SHIFTS[shown.moves_in[ends]] * leaving[:, None] - SHIFTS[shown.moves_out[ends]]
    centres = shown.centres[ends] + headings * max(0, side * 1.15 - batch.cell) / 2
    taken = [at for cell in markers(scene.dungeon).values() if (at := batch.centre(cell)) is not None]
    areas, labels = dict(zip(batch.levels, batch.areas(), strict=True)), []
    for end in sorted(np.flatnonzero(wanted).tolist(), key=lambda end: not is_current[end]):
        centre = _free_place(QPointF(*centres[end]), max(side, batch.cell * 0.76), areas[levels[end]], taken)
        if centre is not None:
            taken.append(centre)
            labels.append(Label(int(ends[end]), centre, int(stretches[end] + leaving[end])))
    return labels


def _free_place(wish: QPointF, side: float, area: QRectF, taken: list[QPointF]) -> QPointF | None:
    """The point, or one beside it, that is in the area and at which a number covers no other mark."""
    for right, down in (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1):
        x = min(max(wish.x() + right * side, area.left() + side / 4), area.right() - side / 4)
        y = min(max(wish.y() + down * side, area.top() + side / 4), area.bottom() - side / 4)
        if all(max(abs(at.x() - x), abs(at.y() - y)) >= side * 0.9 for at in taken):
            return QPointF(x, y)
    return None
