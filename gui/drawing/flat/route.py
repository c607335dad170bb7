"""The path on flat levels: a line with arrowheads, and ▲ or ▼ where it changes level."""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QPainter

from dungeon_studio.core.search.route import MOVE_NAMES, MOVE_WEIGHTS, Route
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines
from dungeon_studio.gui.drawing.flat.level_geometry import Batch
from dungeon_studio.gui.drawing.theme import Theme

ARROW_SPACING = 44
MOST_ROUNDED_LEGS = 60
MOST_MARKS = 150

CODES = {name: int(MOVE_WEIGHTS @ move) for move, name in MOVE_NAMES.items()}
HEADINGS = {CODES[name]: move[1:] for move, name in MOVE_NAMES.items() if not move[0]}
"""The flat moves by their codes, as (south, east)."""
SHIFTS = np.zeros((2 * CODES["down"] + 1, 2))
"""Each code's move on a level, as (x, y) in cells. Negative codes count from the end."""
SHIFTS[list(HEADINGS), ::-1] = list(HEADINGS.values())


class VisibleSteps(NamedTuple):
    """The cells of a route that are in sight in a batch, each with the codes of its moves in and out."""

    steps: NDArray[np.intp]
    centres: NDArray[np.float64]
    batch: Batch
    moves_in: NDArray[np.int8]
    moves_out: NDArray[np.int8]

    @classmethod
    def of(cls, route: Route, batch: Batch, shift: float, first_step: int = 0) -> "VisibleSteps | None":
        """The steps in sight, if any. `shift` moves them so many pixels south and east of the centres."""
        steps = route.steps_on(batch.levels, first_step)
        if not len(steps) or not len(steps := steps[batch.visible.holds(route.path.take(steps, axis=0))]):
            return None
        centres, moves_in = batch.centres(route.path.take(steps, axis=0)) + shift, route.moves[steps]
        moves_in[steps == first_step] = 0
        return cls(steps, centres, batch, moves_in, route.moves[1:][steps])

    def legs(self) -> NDArray[np.float64]:
        """Straight lines as (x, y, x, y), which run on to the first cell out of sight."""
        entering = np.ones(len(self.steps), np.bool_)
        entering[1:] = self.steps[1:] - self.steps[:-1] != 1
        (begins,) = (entering | (self.moves_in != self.moves_out)).nonzero()
        lengths = np.concatenate([begins[1:], [len(self.steps)]]) - begins
        first = np.concatenate([self.centres[begins], self.centres[entering]])
        onwards = SHIFTS[self.moves_out[begins]] * lengths[:, None]
        shifts = np.concatenate([onwards, -SHIFTS[self.moves_in[entering]]])
        legs = np.concatenate([first, first + shifts * self.batch.cell], axis=1)
        return legs.compress(shifts[:, 0] != shifts[:, 1], axis=0)  # a climb has no length on the level


def paint_line(painter: QPainter, theme: Theme, shown: VisibleSteps, width: float) -> None:
    legs = shown.legs()
    rounded = width > 4 and len(legs) <= MOST_ROUNDED_LEGS * len(shown.batch.geometries)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, rounded)  # straight edges need none
    painter.setPen(marks.pen(theme.path, width, rounded))
    draw_lines(painter, legs)


def paint_arrows(painter: QPainter, theme: Theme, shown: VisibleSteps, width: float) -> None:
    spaced = shown.steps % ceil(ARROW_SPACING / shown.batch.cell) == 0
    moves = shown.moves_out[spaced]
    centres = shown.centres[spaced] + SHIFTS[moves] * (shown.batch.cell / 2)
    for code in HEADINGS.keys() & moves.tolist():
        marks.arrow.many(painter, centres[moves == code], width * 2.7, theme, *HEADINGS[code])


def paint_climbs(
    painter: QPainter, theme: Theme, shown: VisibleSteps, side: float, clear_of_start: bool
) -> None:
    steps, centres, batch, moves_in, moves_out = shown
    leaving = abs(moves_out) == CODES["down"]
    if batch.cell < 10 and np.count_nonzero(leaving) > MOST_MARKS * len(batch.geometries):
        return
    on_start = (steps == 0) & leaving & (not clear_of_start)
    for way in ("up", "down"):
        going = moves_out == CODES[way]
        marks.climb.many(painter, centres[going & ~on_start], side, theme, way == "up")
        if (going & on_start).any():
            beside = centres[on_start] + 0.3 * batch.cell
            marks.climb.many(painter, beside, max(10, side * 0.62), theme, way == "up")
    arriving = (abs(moves_in) == CODES["down"]) & ~leaving & (moves_out != 0)
    marks.arrival.many(painter, centres[arriving], side / 2, theme)


def paint_probe(painter: QPainter, theme: Theme, shown: VisibleSteps) -> None:
    """A dashed line, for the route to the cell under the pointer."""
    line = marks.pen(theme.accent, max(1.5, min(shown.batch.cell * 0.08, 4)), rounded=False)
    line.setDashPattern([1.5, 2.5])
    painter.setPen(line)
    draw_lines(painter, shown.legs())
