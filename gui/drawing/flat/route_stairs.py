"""The marks where the route leaves a level and arrives on one. Each has the minute of its own cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.route import CODES, SHIFTS, VisibleSteps
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

MAX_MARKS, MAX_SIGNS = 150, 30  # on a level
MAX_MARK_SIDE = 46  # pixels
ROOM_FOR_A_SIGN = 6  # times its own area


class Sign(NamedTuple):
    """A mark with a minute written in it, where the route leaves a level or arrives on one."""

    step_index: int
    """Which step of the route the sign is for, as an index into the arrays of `VisibleSteps`."""
    centre: QPointF
    side: float


def paint_route_stairs(
    painter: QPainter, scene: Scene, theme: Theme, shown: VisibleSteps, side: float, legend: Legend
) -> None:
    """Mark where the route changes level: with the minute where there is room, and else with a plain mark."""
    leaving, arriving = _leaving_and_arriving(shown)
    signs = _signs(scene, scene.route, shown, np.flatnonzero(leaving | arriving)) if scene.route else []
    plain = np.ones(len(shown.steps), np.bool_)
    plain[[sign.step_index for sign in signs]] = False
    paint_plain_stairs(painter, theme, shown, side, legend, plain)
    painter.setPen(marks.pen(theme.path, 1))
    for sign in signs:  # one that had to move aside still points to its cell
        painter.drawLine(sign.centre, QPointF(*shown.centres[sign.step_index]))
    for place, centre, size in sorted(signs, key=lambda sign: int(shown.steps[sign.step_index])):
        minute, move = int(shown.steps[place]), shown.moves_out[place]
        if move == CODES["up"]:
            kind, label = "up", tr("goes up a level at minute {minute}", minute=minute)
        elif move == CODES["down"]:
            kind, label = "down", tr("goes down a level at minute {minute}", minute=minute)
        else:
            kind, label = "arrives", tr("arrives at minute {minute}", minute=minute)
        mark, flag = marks.departure if leaving[place] else marks.entrance, kind == "up"
        mark(painter, centre, size, theme, str(minute), flag)
        length = round(marks.sign_width(size, str(minute)) / size, 1)
        legend.add(label, mark, theme, str(minute), flag, length=length, kind=f"{kind} sign")


def paint_plain_stairs(
    painter: QPainter,
    theme: Theme,
    shown: VisibleSteps,
    side: float,
    legend: Legend,
    wanted: NDArray[np.bool_] | None = None,
) -> None:
    """Draw ▲, ▼ or a ring at the route's stairs: at all of them, or at the `wanted` visible steps."""
    leaving, arriving = _leaving_and_arriving(shown)
    if shown.batch.cell < 10 and np.count_nonzero(leaving) > MAX_MARKS * len(shown.batch.geometries):
        return
    if wanted is not None:
        leaving, arriving = leaving & wanted, arriving & wanted
    side = min(side, MAX_MARK_SIDE)
    if arriving.any():
        marks.arrival.many(painter, shown.centres[arriving], side / 2, theme)
        legend.add(tr("arrives"), marks.arrival, theme)
    beside_start = shown.centres + (shown.steps == 0)[:, None] * side * 0.6
    for way, label in ("up", tr("goes up a level")), ("down", tr("goes down a level")):
        if (going := leaving & (shown.moves_out == CODES[way])).any():
            marks.climb.many(painter, beside_start[going], side, theme, way == "up")
            legend.add(label, marks.climb, theme, way == "up")


def paint_crossings(
    painter: QPainter, theme: Theme, shown: VisibleSteps, side: float, legend: Legend
) -> None:
    """Draw a ring in each cell where the route only crosses a side view, and so has no line."""
    crossing = (abs(shown.moves_in) == CODES["down"]) & (abs(shown.moves_out) == CODES["down"])
    if 0 < np.count_nonzero(crossing) <= MAX_MARKS:
        marks.arrival.many(painter, shown.centres[crossing], side, theme)
        legend.add(tr("route crosses the side view"), marks.arrival, theme)


def _leaving_and_arriving(shown: VisibleSteps) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Two masks of the visible steps: those that leave their level, and those that arrive to walk on it.

    An arrival on E is in neither, since E has its own mark.
    """
    leaving = abs(shown.moves_out) == CODES["down"]
    return leaving, (abs(shown.moves_in) == CODES["down"]) & ~leaving & (shown.moves_out != 0)


def _signs(scene: Scene, route: Route, shown: VisibleSteps, places: NDArray[np.intp]) -> list[Sign]:
    """Place the marks with minutes for these visible steps, so that they do not overlap.

    On a crowded level, only the route's current stay there gets them.
    """
    if not len(places):
        return []
    batch, steps = shown.batch, shown.steps[places]
    least = (15 if batch.cell >= 5 else 13) * (1.4 if scene.display.large else 1)
    side = min(max(batch.cell * 0.62, least), MAX_MARK_SIDE)
    size = QSizeF(max(marks.sign_width(side, str(steps.max())), side), side)
    levels, stretches = route.path[steps, 0], route.stretch_at(steps)
    leaving = abs(shown.moves_out[places]) == CODES["down"]
    in_shaft = steps > route.stretches[stretches, 1]
    is_current = (stretches == scene.stretch) & ~in_shaft
    room: float = MAX_SIGNS
    if batch.cell < size.width():  # a sign covers more than its own cell
        width, height = (max(length * batch.cell, side) for length in scene.dungeon.shape[:0:-1])
        room = min(room, width * height / (size.width() * side * ROOM_FOR_A_SIGN))
    wanted = is_current | (np.bincount(levels)[levels] <= room)
    if batch.cell < side / 2:  # the sign would hide where the shaft is
        wanted &= ~in_shaft
    # A sign that is larger than its cell moves off the end of the line, so as not to hide the line.
    headings = SHIFTS[shown.moves_in[places]] * leaving[:, None] - SHIFTS[shown.moves_out[places]]
    overhang = (np.array([size.width(), side]) + side * 0.15 - batch.cell).clip(0) / 2
    centres = shown.centres[places] + headings * overhang
    taken: dict[int, list[tuple[float, float]]] = {level: [] for level in batch.levels}
    for cell in markers(scene.dungeon).values():
        if (at := batch.centre(cell)) is not None:
            taken[cell[0]].append((at.x(), at.y()))
    areas, signs = dict(zip(batch.levels, batch.areas(), strict=True)), []
    for index in sorted(np.flatnonzero(wanted).tolist(), key=lambda index: not is_current[index]):
        place, level, wish = int(places[index]), int(levels[index]), QPointF(*centres[index])
        if steps[index] == 0 and batch.cell >= side:  # S takes the middle, so its sign is in a corner
            corner = wish + QPointF(0.4, 0.36) * batch.cell
            signs.append(Sign(place, corner, max(min(side, batch.cell * 0.4), least)))
        elif (centre := _free_place(wish, size, areas[level], taken[level])) is not None:
            taken[level].append((centre.x(), centre.y()))
            signs.append(Sign(place, centre, side))
    return signs


def _free_place(
    wish: QPointF, size: QSizeF, area: QRectF, taken: list[tuple[float, float]]
) -> QPointF | None:
    """The position at or beside `wish`, within `area`, where a mark covers none of `taken`; else None."""
    width, height = size.width(), size.height()
    margin = min(width / 2 - height / 4, area.width() / 2)  # so that a long number leaves the ruler free
    for right, down in (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1):
        x = min(max(wish.x() + right * width, area.left() + margin), area.right() - margin)
        y = min(max(wish.y() + down * height, area.top() + height / 4), area.bottom() - height / 4)
        if all(abs(at[0] - x) >= 0.9 * width or abs(at[1] - y) >= 0.9 * height for at in taken):
            return QPointF(x, y)
    return None
