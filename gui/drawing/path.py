"""The path on a flat level: a line with arrowheads, and ▲ or ▼ where it changes level."""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QPainter

from dungeon_studio.core.search.lattice import Cells
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines
from dungeon_studio.gui.drawing.plate import Plate
from dungeon_studio.gui.drawing.shades import Window
from dungeon_studio.gui.drawing.theme import Theme

ARROW_SPACING = 44
MOST_ROUNDED_LEGS = 60
MOST_MARKS = 150


class Stretch(NamedTuple):
    """The cells of a route that are in sight on one level, each with its moves in and out."""

    steps: NDArray[np.intp]
    cells: Cells
    moves_in: Cells
    moves_out: Cells

    @classmethod
    def of(cls, route: Route, level: int, window: Window, first_step: int = 0) -> "Stretch | None":
        steps = route.steps_on(level)
        steps = steps[steps.searchsorted(first_step) :]
        steps = steps[window.holds(route.path.take(steps, axis=0))]
        if not len(steps):
            return None
        before, cells, after = route.path[np.clip([steps - 1, steps, steps + 1], first_step, route.minutes)]
        return cls(steps, cells, cells - before, after - cells)

    def legs(self, plate: Plate) -> NDArray[np.float64]:
        """Straight lines as (x, y, x, y), which run on to the first cell out of sight."""
        turns = (self.moves_in != self.moves_out).any(axis=1)
        gaps = np.diff(self.steps, prepend=-2, append=-2) != 1
        begins = np.flatnonzero(turns | gaps[:-1])
        lengths = np.diff(begins, append=len(self.steps))
        entering = gaps[:-1]
        first = np.concatenate([self.cells[begins], self.cells[entering]])
        moves = np.concatenate([self.moves_out[begins] * lengths[:, None], -self.moves_in[entering]])
        flat = moves[:, 1:].any(axis=1)
        return np.hstack([plate.centres(first[flat]), plate.centres((first + moves)[flat])])


def paint_line(painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch, width: float) -> None:
    legs = stretch.legs(plate)
    rounded = width > 4 and len(legs) <= MOST_ROUNDED_LEGS
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, rounded)  # straight edges need none
    painter.setPen(marks.pen(theme.path, width, rounded))
    draw_lines(painter, legs)


def paint_arrows(painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch, width: float) -> None:
    spaced = stretch.steps % ceil(ARROW_SPACING / plate.cell) == 0
    moves = stretch.moves_out[spaced]
    centres = plate.centres(stretch.cells[spaced] + moves / 2)
    for south, east in (-1, 0), (1, 0), (0, 1), (0, -1):
        heading = (moves[:, 1] == south) & (moves[:, 2] == east)
        marks.arrow.many(painter, centres[heading], width * 2.7, theme, south, east)


def paint_climbs(
    painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch, side: float, clear_of_start: bool
) -> None:
    rises = stretch.moves_out[:, 0]
    if plate.cell < 10 and np.count_nonzero(rises) > MOST_MARKS:
        return
    centres, on_start = plate.centres(stretch.cells), (stretch.steps == 0) & (not clear_of_start)
    for up, leaving in (True, rises < 0), (False, rises > 0):
        marks.climb.many(painter, centres[leaving & ~on_start], side, theme, up)
        marks.climb.many(
            painter, centres[leaving & on_start] + 0.3 * plate.cell, max(10, side * 0.62), theme, up
        )
    arriving = (stretch.moves_in[:, 0] != 0) & stretch.moves_out[:, 1:].any(axis=1)
    marks.arrival.many(painter, centres[arriving], side / 2, theme)


def paint_probe(painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch) -> None:
    """A dashed line, for the route to the cell under the pointer."""
    line = marks.pen(theme.accent, max(1.5, min(plate.cell * 0.08, 4)), rounded=False)
    line.setDashPattern([1.5, 2.5])
    painter.setPen(line)
    draw_lines(painter, stretch.legs(plate))
