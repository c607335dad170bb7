"""Charts by minute: the size of the frontier, and the level of the route."""

from math import ceil

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent

from dungeon_studio.core.search.replay import Timeline, horizon
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.drawing.text import font, system_font_size
from dungeon_studio.gui.drawing.theme import current_theme, faded
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.widgets.paint_faults import ChartWidget

MAX_BARS, MAX_POINTS = 300, 2000


class WholeNumberAxis(pg.AxisItem):  # type: ignore[misc]
    """An axis of levels, minutes or cells, which has no fractions."""

    def tickSpacing(self, low: float, high: float, pixels: float) -> list[tuple[float, float]]:
        room = system_font_size() * (1.5 if self.orientation == "left" else 0.6 * len(str(int(high))) + 1.4)
        least = abs(high - low) * room / max(pixels, 1)
        strides = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        return [(next((stride for stride in strides if stride >= least), 10**9), 0)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [f"{value:,.0f}" for value in values]


class MinuteChart(ChartWidget):
    """A chart with minutes along the bottom, and a line at the current one. A click picks a minute.

    It is made of a ViewBox and two axes, since a PlotWidget takes long to build.
    """

    picked = Signal(int)
    """Emitted with the minute to which the user has clicked or dragged."""

    def __init__(self) -> None:
        super().__init__()
        self.box = self.ci.addViewBox(0, 1, enableMenu=False, enableMouse=False)
        self._axes = [
            WholeNumberAxis(side, maxTickLength=3, linkView=self.box) for side in ("left", "bottom")
        ]
        self.ci.addItem(self._axes[0], 0, 0)
        self.ci.addItem(self._axes[1], 1, 1)
        self.ci.setContentsMargins(0, 6, 10, 0)
        self.ci.setSpacing(0)
        with_properties(self, acceptDrops=False, focusPolicy=Qt.FocusPolicy.NoFocus, minimumHeight=56)
        self.curve, self.cursor_line = pg.PlotCurveItem(), pg.InfiniteLine()
        self.band = pg.LinearRegionItem(movable=False, pen=pg.mkPen(None))
        for item in (self.band, self.curve, self.cursor_line):
            self.box.addItem(item, ignoreBounds=True)
        for item in (self.curve, *self._axes):  # only the cursor moves in playback
            item.setCacheMode(item.CacheMode.DeviceCoordinateCache)
        self._shows_route = False
        self._apply_theme()

    def sizeHint(self) -> QSize:
        return QSize(300, 110)

    def plot_frontier(self, timeline: Timeline, until: int | None) -> None:
        """Plot how many cells the search reaches in each minute, up to `until` or else to the end."""
        waves = timeline.analysis.search.waves[: (timeline.last_minute if until is None else until) + 2]
        firsts = np.arange(0, len(waves) - 1, ceil((len(waves) - 1) / MAX_BARS))
        sizes = np.maximum.reduceat(np.diff(waves), firsts)
        edges = np.append(firsts, len(waves) - 1) - 0.5
        self.curve.setData(edges, sizes.astype(float), stepMode="center", fillLevel=0, antialias=False)
        last_minute, tallest = timeline.last_minute, int(sizes.max())
        if until is not None:  # the axes stay still while the curve grows
            last_minute, tallest = horizon(until), horizon(tallest)
        self._set_view(last_minute, (0, tallest * 1.15), shows_route=False)

    def plot_route(self, route: Route, levels: int, base: int) -> None:
        """Plot the level that the route is on in each minute, with the first level at the top."""
        minutes = np.linspace(0, route.minutes, min(route.minutes + 1, MAX_POINTS)).round().astype(int)
        self.curve.setData(
            minutes, route.path[minutes, 0] + base, stepMode=None, fillLevel=None, antialias=True
        )
        self._set_view(route.minutes, (base - 0.7, levels + base - 0.3), shows_route=True)

    def set_cursor(self, minute: int | None, band: tuple[int, int] | None = None) -> None:
        """Mark a minute with a line, and a span of minutes with a band."""
        self.cursor_line.setVisible(minute is not None)
        self.cursor_line.setValue(minute or 0)
        self.band.setVisible(band is not None)
        if band:
            self.band.setRegion((band[0] - 0.5, band[1] + 0.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.picked.emit(round(self.box.mapSceneToView(event.position()).x()))

    mouseMoveEvent = mouseDoubleClickEvent = mousePressEvent

    def mouseReleaseEvent(self, event: QEvent) -> None:
        event.ignore()

    wheelEvent = keyPressEvent = mouseReleaseEvent

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.parent():  # the base class sends one too early
            self._apply_theme()

    def _set_view(self, last_minute: int, heights: tuple[float, float], *, shows_route: bool) -> None:
        if shows_route != self._shows_route:
            self._shows_route = shows_route
            self.box.invertY(shows_route)
            self._apply_theme()
        self.box.setRange(xRange=(-0.5, last_minute + 0.5), yRange=heights, padding=0)

    def _apply_theme(self) -> None:
        theme = current_theme()
        self.setBackground(theme.panel)
        self.curve.setPen(pg.mkPen(theme.path, width=2) if self._shows_route else pg.mkPen(theme.frontier))
        self.curve.setBrush(faded(theme.frontier, 0.4))
        self.band.setBrush(faded(theme.highlight, 0.3))
        self.cursor_line.setPen(pg.mkPen(theme.accent if self._shows_route else theme.path, width=2))
        for axis in self._axes:
            axis.setPen(theme.border)
            axis.setTextPen(theme.quiet)
            axis.setTickFont(font(system_font_size() * 0.9))
