"""The marks where the route leaves a level and arrives on one. Each has the minute of its own cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.route import CODES, VisibleSteps
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

MAX_MARKS, MAX_SIGNS = 150, 30  # on a level
MAX_CELLS_UNDER_A_SIGN = 2  # along its side
MAX_MARK_SIDE = 46  # pixels


class Sign(NamedTuple):
    """A mark with a minute written in it, where the route leaves a level or arrives on one."""

    step_index: int
    """Which step of the route the sign is for, as an index into the arrays of `VisibleSteps`."""
    centre: QPointF
    side: float


def paint_route_stairs(context: PaintContext, shown: VisibleSteps, side: float) -> None:
    """Mark where the route changes level: with the minute where there is room, and else with a plain mark."""
    painter, scene, theme, legend = context
    leaving, arriving = _leaving_and_arriving(shown)
    signs = _signs(scene, scene.route, shown, np.flatnonzero(leaving | arriving)) if scene.route else []
    plain = np.ones(len(shown.steps), np.bool_)
    plain[[sign.step_index for sign in signs]] = False
    paint_plain_stairs(painter, theme, shown, side, legend, plain)
    for place, centre, size in sorted(signs, key=lambda sign: int(shown.steps[sign.step_index])):
        minute, move = int(shown.steps[place]), shown.moves_out[place]
        if move == CODES["up"]:
            kind, label = "up", tr("goes up at minute {minute}", minute=minute)
        elif move == CODES["down"]:
            kind, label = "down", tr("goes down at minute {minute}", minute=minute)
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
    """Choose which of these visible steps get a mark with their minute. Each stands on its own cell.

    None covers another, or S or E, and the route's current stay comes first. Where a mark would bury small
    cells, or a level is crowded, only that stay gets them.
    """
    if not len(places):
        return []
    batch, steps = shown.batch, shown.steps[places]
    least = (15 if batch.cell >= 5 else 13) * (1.4 if scene.display.large else 1)
    side = min(max(batch.cell * 0.62, least), MAX_MARK_SIDE)
    width = max(marks.sign_width(side, str(steps.max())), side)
    levels, stretches = route.path[steps, 0], route.stretch_at(steps)
    is_current = (stretches == scene.stretch) & (steps <= route.stretches[stretches, 1])
    has_room = (np.bincount(levels)[levels] <= MAX_SIGNS) & (width <= batch.cell * MAX_CELLS_UNDER_A_SIGN)
    taken = [at for cell in markers(scene.dungeon).values() if (at := batch.centre(cell)) is not None]
    signs = []
    for index in sorted(
        np.flatnonzero(is_current | has_room).tolist(), key=lambda index: not is_current[index]
    ):
        place = int(places[index])
        centre = QPointF(*shown.centres[place])
        if steps[index] == 0 and batch.cell >= side:  # S takes the middle, so its sign is in a corner
            corner = centre + QPointF(0.4, 0.36) * batch.cell
            signs.append(Sign(place, corner, max(min(side, batch.cell * 0.4), least)))
        elif all(
            abs((at - centre).x()) >= 0.8 * width or abs((at - centre).y()) >= 0.8 * side for at in taken
        ):
            taken.append(centre)
            signs.append(Sign(place, centre, side))
    return signs
