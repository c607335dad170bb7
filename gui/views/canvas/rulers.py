"""Row and column numbers, which keep to the level's edges while those are in sight."""

from math import ceil, floor

import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.text import font, round_stride
from dungeon_studio.gui.drawing.theme import Theme


class Rulers:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._top, self._left = pg.AxisItem("top", maxTickLength=0), pg.AxisItem("left", maxTickLength=0)
        self._shown: object = None
        for axis in (self._top, self._left):
            axis.setPen(pg.mkPen(0, 0, 0, 0))
            axis.setStyle(hideOverlappingLabels=False, tickTextOffset=5, tickAlpha=0)
            axis.setCacheMode(axis.CacheMode.DeviceCoordinateCache)
            scene.addItem(axis)

    @staticmethod
    def thickness(rows: int, text: float) -> tuple[int, int]:
        """The width of the left ruler and the height of the top one."""
        return ceil(text * 0.68 * max(2, len(str(rows))) + 12), ceil(text + 13)

    def hide(self) -> None:
        self._shown = None
        self._top.hide()
        self._left.hide()

    def show(
        self,
        geometry: LevelGeometry,
        size: tuple[int, int],
        clip: QRectF,
        theme: Theme,
        text: float,
        base: int,
    ) -> None:
        if self._shown == (wanted := (geometry[1:], size, clip, theme, text, base)):
            return  # laying an axis out takes longer than painting the grid
        self._shown = wanted
        seen = geometry.area(0, 0, *size) & clip
        width, height = self.thickness(size[0], text)
        for axis in (self._top, self._left):
            axis.setVisible(not seen.isEmpty())  # first, since a hidden axis takes no size
        self._top.setHeight(height)
        self._top.setGeometry(QRectF(seen.left(), seen.top() - height, seen.width(), height))
        self._left.setWidth(width)
        self._left.setGeometry(QRectF(seen.left() - width, seen.top(), width, seen.height()))
        across = (
            seen.left() - geometry.left,
            seen.right() - geometry.left,
            text * (0.7 * len(str(size[1])) + 0.4),
        )
        down = seen.bottom() - geometry.top, seen.top() - geometry.top, text * 1.25
        for axis, (low, high, room) in (self._top, across), (self._left, down):
            span = low / geometry.cell, high / geometry.cell
            stride = round_stride(room / geometry.cell)
            begin, end = ceil(min(span) - 0.5), floor(max(span) - 0.5)
            cells = range(begin + -(begin + base) % stride, end + 1, stride)
            axis.setRange(*span)
            axis.setTicks([[(cell + 0.5, str(cell + base)) for cell in cells]])
            axis.setTickFont(font(text))
            axis.setTextPen(theme.quiet)
