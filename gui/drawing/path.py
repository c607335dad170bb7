"""The path on a flat level: a line with arrowheads, and ▲ or ▼ where it changes level."""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from dungeon_studio.core.search.lattice import Cells
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.drawing.marks import paint_arrival, paint_climb, pen
from dungeon_studio.gui.drawing.plate import Plate
from dungeon_studio.gui.drawing.shades import Window
from dungeon_studio.gui.drawing.theme import Theme

ARROW_SPACING = 44
MOST_SMOOTH_LEGS = 250
MOST_CLIMBS = 150


class Stretch(NamedTuple):
    """The cells of a route that are in sight on one level, each with the cells before and after it."""

    steps: NDArray[np.intp]
    before: Cells
    cells: Cells
    after: Cells

    @classmethod
    def of(cls, route: Route, level: int, window: Window, first_step: int = 0) -> "Stretch":
        steps = route.steps_on(level)
        steps = steps[steps.searchsorted(first_step) :]
        steps = steps[window.holds(route.path.take(steps, axis=0))]
        near = np.maximum(steps - 1, first_step), steps, np.minimum(steps + 1, route.minutes)
        return cls(steps, *(route.path[each] for each in near))

    def legs(self, plate: Plate) -> list[QLineF]:
        """Straight lines, which run on to the first cell out of sight."""
        flat_in, flat_out = self.before[:, 0] == plate.level, self.after[:, 0] == plate.level
        turns = (self.cells - self.before != self.after - self.cells).any(axis=1)
        gaps = np.diff(self.steps, prepend=-2, append=-2) != 1
        ends = np.flatnonzero(turns | gaps[:-1] | gaps[1:])
        joined = ~gaps[ends[:-1] + 1]
        entering, leaving = gaps[:-1] & flat_in, gaps[1:] & flat_out
        first = np.concatenate([self.cells[ends[:-1][joined]], self.before[entering], self.cells[leaving]])
        last = np.concatenate([self.cells[ends[1:][joined]], self.cells[entering], self.after[leaving]])
        corner = np.array([plate.left, plate.top] * 2)
        points = corner + (np.hstack([first[:, :0:-1], last[:, :0:-1]]) + 0.5) * plate.cell
        return [QLineF(*each) for each in points.tolist()]


def paint_line(painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch, width: float) -> None:
    legs = stretch.legs(plate)
    smooth = len(legs) <= MOST_SMOOTH_LEGS
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    line = pen(theme.path, width)
    if not smooth:
        line.setCapStyle(Qt.PenCapStyle.SquareCap)
    painter.setPen(line)
    painter.drawLines(legs)
    painter.restore()


def paint_arrows(painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch, width: float) -> None:
    moves = stretch.after - stretch.cells
    spaced = stretch.steps % ceil(ARROW_SPACING / plate.cell) == 0
    chosen = spaced & (moves[:, 0] == 0) & moves.any(axis=1)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.path))
    for (_, row, column), (_, south, east) in zip(
        stretch.cells[chosen].tolist(), moves[chosen].tolist(), strict=True
    ):
        middle = plate.centre(row + south / 2, column + east / 2)
        along, across = QPointF(east, south) * width * 1.3, QPointF(-south, east) * width * 1.35
        painter.drawPolygon(QPolygonF([middle + along, middle - along + across, middle - along - across]))


def paint_climbs(painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch, aside: bool) -> None:
    """`aside` keeps the middle of each cell free, for its number."""
    rises = stretch.after[:, 0] - plate.level
    chosen = np.flatnonzero((rises != 0) | (stretch.before[:, 0] != plate.level))
    if plate.cell < 10 and len(chosen) > MOST_CLIMBS:
        return
    side = min(max(plate.cell * 0.68, 10), 46)
    for i in chosen.tolist():
        _, row, column = stretch.cells[i].tolist()
        at_marker = (stretch.before[i] == stretch.cells[i]).all() and stretch.steps[i] == 0
        shift, size = (0.3, max(10, min(side, plate.cell * 0.42))) if aside or at_marker else (0, side)
        centre = plate.centre(row + shift, column + shift)
        if rises[i]:
            paint_climb(painter, theme, rises[i] < 0, centre, size)
        elif not aside and (stretch.after[i] != stretch.cells[i]).any():
            paint_arrival(painter, theme, centre, side * 0.5)


def paint_probe(painter: QPainter, theme: Theme, plate: Plate, stretch: Stretch) -> None:
    """A dotted line, for the route to the cell under the pointer."""
    line = pen(theme.accent, max(1.5, min(plate.cell * 0.08, 4)))
    legs = stretch.legs(plate)
    if len(legs) <= MOST_SMOOTH_LEGS:
        line.setDashPattern([1.5, 2])
    painter.setPen(line)
    painter.drawLines(legs)
