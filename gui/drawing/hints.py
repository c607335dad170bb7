"""What a flat level shows of the levels above and below it."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.gui.drawing.fills import fill_cells
from dungeon_studio.gui.drawing.marks import pen
from dungeon_studio.gui.drawing.plate import Plate
from dungeon_studio.gui.drawing.shades import Shades, Window
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed

ABOVE, BELOW = 1, 2
SMALLEST_CELL = 14


def open_beyond(dungeon: Dungeon, level: int, window: Window) -> Shades:
    """ABOVE and BELOW, added up for each cell where that neighbour is open."""
    flags = np.zeros(dungeon.levels[level][window.slices].shape, np.uint8)
    for flag, near in (ABOVE, level - 1), (BELOW, level + 1):
        if 0 <= near < len(dungeon.levels):
            flags += ~dungeon.levels[near][window.slices] * np.uint8(flag)
    return flags


def paint_links(painter: QPainter, theme: Theme, dungeon: Dungeon, plate: Plate, window: Window) -> None:
    """A thin chevron in each open cell from which one can go up, and another where one can go down."""
    flags = open_beyond(dungeon, plate.level, window) * ~dungeon.levels[plate.level][window.slices]
    scale = painter.device().devicePixelRatioF()
    side = min(round(plate.cell), 64)
    for flag in (ABOVE, BELOW, ABOVE + BELOW):
        stamp = _link_stamp(theme, flag, side, scale)
        rows, columns = np.nonzero(flags == flag)
        xs, ys = (
            plate.left + (columns + window.left) * plate.cell,
            plate.top + (rows + window.top) * plate.cell,
        )
        for x, y in zip(xs.round().astype(int).tolist(), ys.round().astype(int).tolist(), strict=True):
            painter.drawPixmap(x, y, stamp)


def paint_chevron(painter: QPainter, colour: QColor, up: bool, centre: QPointF, reach: float) -> None:
    rise = QPointF(0, -reach / 2 if up else reach / 2)
    painter.setPen(pen(colour, max(1.1, reach * 0.36)))
    painter.drawPolyline(
        [centre - rise - QPointF(reach, 0), centre + rise, centre - rise + QPointF(reach, 0)]
    )


@lru_cache(maxsize=24)
def _link_stamp(theme: Theme, flags: int, side: int, scale: float) -> QPixmap:
    stamp = QPixmap(round(side * scale * 0.5), round(side * scale * 0.65))
    stamp.setDevicePixelRatio(scale)
    stamp.fill(Qt.GlobalColor.transparent)
    reach = 1.2 + side * 0.065
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for flag, depth in (ABOVE, 1.3), (BELOW, 3.0):
            if flags & flag:
                centre = QPointF(1.8 * reach, depth * reach)
                paint_chevron(painter, faded(theme.quiet, 0.6), flag == ABOVE, centre, reach)
    return stamp


def paint_neighbours(
    painter: QPainter, theme: Theme, dungeon: Dungeon, plate: Plate, window: Window, area: QRectF
) -> None:
    """Tints the top half of a cell if the one above it is open, and the bottom half for the one below."""
    flags = open_beyond(dungeon, plate.level, window)
    tints = theme.above, theme.below, mixed(theme.above, theme.below, 0.5)
    if plate.cell >= 4:
        flags = np.stack([flags & ABOVE, flags & BELOW], axis=1).reshape(-1, flags.shape[1])
    fill_cells(painter, area, flags, [0, *(faded(tint, 0.3).rgba() for tint in tints)])
