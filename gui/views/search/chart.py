"""The size of the frontier by minute. Its cursor and the scrubber move each other."""

from math import ceil

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.drawing.theme import current_theme, faded
from dungeon_studio.gui.state.playback import Playback

MOST_BARS = 300


class WholeNumberAxis(pg.AxisItem):  # type: ignore[misc]
    def tickSpacing(self, low: float, high: float, pixels: float) -> list[tuple[float, float]]:
        room = 28 if self.orientation == "left" else 9 * len(str(int(high))) + 24
        least = (high - low) * room / max(pixels, 1)
        strides = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        return [(next((stride for stride in strides if stride >= least), 10**9), 0)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [f"{value:,.0f}" for value in values]


class FrontierChart(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """A ViewBox and two axes, since a whole PlotWidget takes a tenth of a second to build."""

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self.box = self.ci.addViewBox(0, 1, enableMenu=False, enableMouse=False)
        self._axes = [
            WholeNumberAxis(side, maxTickLength=3, linkView=self.box) for side in ("left", "bottom")
        ]
        self.ci.addItem(self._axes[0], 0, 0)
        self.ci.addItem(self._axes[1], 1, 1)
        self.ci.setContentsMargins(0, 6, 10, 0)
        self.ci.setSpacing(0)
        self._playback = playback
        self.setAccessibleName(tr("Frontier size by minute"))
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(80)
        self.bars = pg.PlotCurveItem(fillLevel=0)
        self.cursor_line = pg.InfiniteLine()
        self.bars.setCacheMode(self.bars.CacheMode.DeviceCoordinateCache)
        self.box.addItem(self.bars)
        self.box.addItem(self.cursor_line)
        self._apply_theme()

    def sizeHint(self) -> QSize:
        return QSize(300, 110)

    def plot_search(self, timeline: Timeline) -> None:
        waves = timeline.analysis.search.waves[: timeline.last_minute + 2]
        firsts = np.arange(0, len(waves) - 1, ceil((len(waves) - 1) / MOST_BARS))
        sizes = np.maximum.reduceat(np.diff(waves), firsts)
        self.bars.setData(np.append(firsts, len(waves) - 1) - 0.5, sizes.astype(float), stepMode="center")
        self.box.setRange(xRange=(-0.5, len(waves) - 1.5), yRange=(0, int(sizes.max()) * 1.15), padding=0)
        self.move_cursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._playback.seek_minute(round(self.box.mapSceneToView(event.position()).x()))

    mouseMoveEvent = mouseDoubleClickEvent = mousePressEvent

    def mouseReleaseEvent(self, event: QEvent) -> None:
        event.ignore()

    wheelEvent = mouseReleaseEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.parent():  # the base class sends one too early
            self._apply_theme()

    def move_cursor(self) -> None:
        moment = self._playback.moment
        self.cursor_line.setVisible(moment is not None)
        if moment:
            self.cursor_line.setValue(moment.minute)

    def _apply_theme(self) -> None:
        theme = current_theme()
        self.setBackground(theme.panel)
        self.bars.setPen(pg.mkPen(theme.frontier))
        self.bars.setBrush(faded(theme.frontier, 0.4))
        self.cursor_line.setPen(pg.mkPen(theme.path, width=2))
        for axis in self._axes:
            axis.setCacheMode(axis.CacheMode.DeviceCoordinateCache)  # only the cursor moves in playback
            axis.setPen(theme.border)
            axis.setTextPen(theme.quiet)
            axis.setTickFont(font(11))
