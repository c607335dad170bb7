"""Paints the route in the 3D view. Its straight parts are called legs."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines
from dungeon_studio.gui.drawing.flat.route import MAX_ROUNDED_LEGS
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.theme import DIMMED, Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

MAX_BOLD_LEGS = 400
MAX_LEGS = 27_000  # so any route within the judge's size is drawn whole
COLOUR_BANDS = 12
ARROW_SPACING, MAX_ARROWS = 22, 24  # the spacing is in widths of the line


def outline_colour(theme: Theme) -> str:
    """The colour of the route's dark edge."""
    return mixed(theme.path, "black", 0.55).name()


class RoutePainter:
    """Paints a short route as a bold line, and a long one as a thin line, bold on the current level."""

    def __init__(self, painter: QPainter, scene: Scene, route: Route, theme: Theme, view: Projection) -> None:
        self._painter, self._scene, self._route, self._theme, self._view = painter, scene, route, theme, view
        self._width = min(max(view.cell * 0.26, 2.4), 8)
        self._outline = outline_colour(theme)
        self._legs = route.legs_within(range(scene.first_step, route.minutes + 1))
        self._bold = self._bold_legs()

    @property
    def has_bold_legs(self) -> bool:
        return len(self._bold) > 0

    def add_to(self, legend: Legend) -> None:
        """Add the route to the legend as it is drawn: in one colour or, if it is thin, as a gradient."""
        theme = self._theme
        if len(self._bold) < len(self._legs) <= MAX_LEGS:
            legend.add_ramp(tr("route"), theme, (theme.path, theme.path_end), "S", "E")
        elif self.has_bold_legs:
            legend.add(tr("route"), marks.line_sample, theme.path, length=marks.LINE_LENGTH)

    def paint_thin(self) -> None:
        """Draw all of a long route. Its colour turns to that of E on the way, which shows its direction."""
        if len(self._bold) == len(self._legs) or len(self._legs) > MAX_LEGS:
            return
        opacity = (0.6 if self.has_bold_legs and not self._scene.display.large else 0.9) * (
            DIMMED if self._scene.dimmed else 1
        )
        bands = self._legs[:, 0].searchsorted(np.linspace(0, self._route.minutes, COLOUR_BANDS + 1)[1:-1])
        for band, ends in enumerate(np.split(self._ends(self._route.path[self._legs]), bands)):
            colour = mixed(self._theme.path, self._theme.path_end, band / (COLOUR_BANDS - 1))
            self._painter.setPen(QPen(faded(colour, opacity), 0))
            draw_lines(self._painter, ends)

    def paint_bold(self, levels: range) -> None:
        """Draw the route's bold parts that lie on these levels, or on the stairs up from them."""
        self._draw_outlined(self._ends_on(self._bold, levels))

    def paint_highlighted(self, steps: range) -> None:
        """Draw these steps of the route on a coloured band, on top of everything else."""
        if steps:
            ends = self._ends(self._route.path[self._route.legs_within(steps)[:MAX_BOLD_LEGS]])
            self._draw(ends, self._theme.highlight, self._width * 1.5 + 4.5)
            self._draw_outlined(ends)

    def paint_through_levels(self) -> None:
        """Draw the route's bold parts again, translucent, so that they show through the levels above them."""
        self._draw(self._ends(self._route.path[self._bold]), faded(self._theme.path, 0.7), self._width * 0.8)

    def paint_faint(self) -> None:
        """Draw the whole route faintly, as for the old route from before an edit."""
        self._draw(
            self._ends(self._route.path[self._legs[:MAX_LEGS]]), faded(self._theme.path, DIMMED), self._width
        )

    def paint_arrows(self) -> None:
        """Draw evenly spaced arrowheads along the route's bold parts."""
        ends = self._ends(self._route.path[self._bold])
        along = ends[:, 2:] - ends[:, :2]
        lengths = np.hypot(*along.T)
        spacing = max(ARROW_SPACING * self._width, lengths.sum() / MAX_ARROWS)
        (roomy,) = np.nonzero(lengths >= self._width * 3.6)
        _, firsts = np.unique((lengths.cumsum() - lengths / 2)[roomy] // spacing, return_index=True)
        chosen = roomy[firsts]
        degrees = np.degrees(np.arctan2(along[chosen, 1], along[chosen, 0])).round().astype(int)
        centres, side = ends[chosen, :2] + along[chosen] / 2, self._width * 2.2 + 2.5
        for heading in set(degrees.tolist()):
            marks.arrow.many(
                self._painter, centres[degrees == heading], side, self._theme.path, self._outline, heading
            )

    def _bold_legs(self) -> NDArray[np.intp]:
        """The straight parts to draw bold: all or, of a long route among many levels, the current ones."""
        route, legs = self._route, self._legs
        if route.is_long and not self._view.all_solid:
            if route is self._scene.route and (steps := self._scene.highlighted_steps):
                legs = route.legs_within(steps)
            else:
                legs = legs[(route.path[legs, 0] == self._scene.level).any(axis=1)]
        return legs if len(legs) <= MAX_BOLD_LEGS else legs[:0]

    def _ends_on(self, legs: NDArray[np.intp], levels: range) -> NDArray[np.float64]:
        """The parts of legs that lie on these levels, or between them and the level above."""
        cells = self._route.path[legs]
        top, bottom = cells[:, :, 0].min(axis=1), cells[:, :, 0].max(axis=1)
        cells = cells[(bottom >= levels.start) & (top + (top != bottom) < levels.stop)]
        cells[:, :, 0] = cells[:, :, 0].clip(levels.start - 1, levels.stop - 1)
        return self._ends(cells)

    def _ends(self, cells: Cells) -> NDArray[np.float64]:
        """The pixels of the two ends of each straight part of the route, as rows (x1, y1, x2, y2)."""
        return self._view.points(cells.reshape(-1, 3), self._view.route_height).reshape(-1, 4)

    def _draw_outlined(self, ends: NDArray[np.float64]) -> None:
        self._draw(ends, self._outline, self._width + 1.6)
        self._draw(ends, self._theme.path, self._width)

    def _draw(self, ends: NDArray[np.float64], colour: str | QColor, width: float) -> None:
        rounded = width > 4.5 and len(self._bold) <= MAX_ROUNDED_LEGS * 1.5
        self._painter.setPen(marks.pen(colour, width, rounded))
        self._painter.setOpacity(DIMMED if self._scene.dimmed else 1)
        draw_lines(self._painter, ends)
        self._painter.setOpacity(1)
