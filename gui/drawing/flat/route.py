"""Paints the route on levels and side views, as a solid line with arrowheads."""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QPainter

from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.route import MOVE_NAMES, MOVE_WEIGHTS, Route
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.fills import draw_lines
from dungeon_studio.gui.drawing.flat.level_geometry import Batch, LevelGeometry
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.theme import Theme, faded

ARROW_SPACING = 44  # pixels
MAX_ROUNDED_LEGS, MAX_HIGHLIGHTED_LEGS = 60, 2000
TINT_OPACITY = 0.4

CODES = {name: int(MOVE_WEIGHTS @ move) for move, name in MOVE_NAMES.items()}
DEGREES = {CODES["east"]: 0, CODES["south"]: 90, CODES["west"]: 180, CODES["north"]: 270}
"""The angle at which each of the four moves within a level is drawn, by the move's number in CODES."""
SHIFTS = np.zeros((2 * CODES["down"] + 1, 2))
"""The (x, y) offset in cells of each move, indexed by its number in CODES, which may be negative."""
SHIFTS[list(DEGREES)] = (1, 0), (0, 1), (-1, 0), (0, -1)


class VisibleSteps(NamedTuple):
    """The route's cells that are in sight on some levels, with their pixels and the moves in and out."""

    steps: NDArray[np.intp]
    centres: NDArray[np.float64]
    batch: Batch
    moves_in: NDArray[np.int8]
    moves_out: NDArray[np.int8]

    @classmethod
    def of(cls, route: Route, batch: Batch, first_step: int = 0) -> "VisibleSteps | None":
        """Find the steps in sight; None if there are none."""
        steps = route.steps_on(batch.levels, first_step)
        if not len(steps) or not len(steps := steps[batch.visible.holds(route.path.take(steps, axis=0))]):
            return None
        centres, moves_in = batch.centres(route.path.take(steps, axis=0)), route.moves[steps]
        moves_in[steps == first_step] = 0
        return cls(steps, centres, batch, moves_in, route.moves[1:][steps])

    def legs(self) -> NDArray[np.float64]:
        """The route's straight lines as n × (x, y, x, y). They run on to the first cell out of sight."""
        entering = np.ones(len(self.steps), np.bool_)
        entering[1:] = self.steps[1:] - self.steps[:-1] != 1
        (begins,) = (entering | (self.moves_in != self.moves_out)).nonzero()
        lengths = np.concatenate([begins[1:], [len(self.steps)]]) - begins
        first = np.concatenate([self.centres[begins], self.centres[entering]])
        onwards = SHIFTS[self.moves_out[begins]] * lengths[:, None]
        shifts = np.concatenate([onwards, -SHIFTS[self.moves_in[entering]]])
        legs = np.concatenate([first, first + shifts * self.batch.cell], axis=1)
        return legs.compress(shifts[:, 0] != shifts[:, 1], axis=0)  # a climb has no length on the level


def paint_line(painter: QPainter, shown: VisibleSteps, colour: str, width: float) -> bool:
    """Draw the route as a line. Return False if there is none, since the route only crosses the sections."""
    legs = shown.legs()
    rounded = width > 4 and len(legs) <= MAX_ROUNDED_LEGS * len(shown.batch.geometries)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, rounded)  # straight edges need none
    painter.setPen(marks.pen(colour, width, rounded))
    draw_lines(painter, legs)
    return len(legs) > 0


def paint_arrows(painter: QPainter, theme: Theme, shown: VisibleSteps, width: float) -> None:
    """Draw arrowheads along the line, evenly spaced."""
    spaced = shown.steps % ceil(max(ARROW_SPACING, 9 * width) / shown.batch.cell) == 0
    spaced &= abs(shown.moves_in) != CODES["down"]  # there the mark of the arrival is in the way
    moves = shown.moves_out[spaced]
    centres = shown.centres[spaced] + SHIFTS[moves] * (shown.batch.cell / 2)
    for code in DEGREES.keys() & moves.tolist():
        marks.arrow.many(painter, centres[moves == code], width * 2 + 3, theme.path, None, DEGREES[code])


def paint_highlight(context: PaintContext, batch: Batch, width: float) -> None:
    """Draw a band under the route's current stay on a level. A side view also tints where that stay lies."""
    painter, scene, theme, legend = context
    if scene.route is None or not (steps := scene.highlighted_steps):
        return
    path = scene.route.in_plane(scene.plane).path
    if scene.plane is not Plane.LEVEL:
        _tint_stretch(painter, theme, batch.geometries[0], path[steps.start : steps.stop])
    ends = path[scene.route.legs_within(steps)[:MAX_HIGHLIGHTED_LEGS]]
    ends = ends[(ends[:, 0, 0] == ends[:, 1, 0]) & np.isin(ends[:, 0, 0], batch.levels)]
    rounded = width > 8 and len(ends) <= MAX_ROUNDED_LEGS
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, rounded)
    painter.setPen(marks.pen(theme.highlight, width, rounded))
    draw_lines(painter, batch.centres(ends.reshape(-1, 3)).reshape(-1, 4))
    cells = path[steps.start : steps.stop]
    if (len(ends) or scene.plane is not Plane.LEVEL) and batch.visible.holds(cells).any():
        first, last = scene.route.stretches[scene.stretch].tolist()
        label = tr("minutes {first:,} to {last:,}", first=first, last=last)
        legend.add(label, marks.highlight_sample, theme, length=marks.LINE_LENGTH)


def _tint_stretch(
    painter: QPainter, theme: Theme, geometry: LevelGeometry, cells: NDArray[np.integer]
) -> None:
    """Tint, in a side view, the row where the route stays on a level and the column of its next stairs."""
    (_, level, _), (_, last_level, shaft) = cells[[0, -1]].tolist()
    first, last = int(cells[:, 2].min()), int(cells[:, 2].max())
    tint = faded(theme.highlight, TINT_OPACITY)
    painter.fillRect(geometry.area(level, first, 1, last - first + 1), tint)
    painter.fillRect(geometry.area(min(level + 1, last_level), shaft, abs(last_level - level), 1), tint)


def paint_route_to_pointer(
    painter: QPainter, theme: Theme, shown: VisibleSteps, width: float, legend: Legend
) -> None:
    line = marks.pen(theme.accent, width, rounded=False)
    line.setDashPattern([1.5, 2.5])
    painter.setPen(line)
    draw_lines(painter, shown.legs())
    legend.add(tr("route to the pointer"), marks.dashes_sample, theme.accent, length=marks.LINE_LENGTH)


def list_walker(legend: Legend, theme: Theme, minute: int) -> None:
    """Add to the legend the mark of the current position along the route."""
    legend.add(tr("here at minute {minute:,}", minute=minute), marks.walker, theme, kind="walker")
