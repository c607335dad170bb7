"""What a flat level shows of the levels above and below it."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap, QTransform

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.gui.drawing.fills import fill_cells, outline_of
from dungeon_studio.gui.drawing.marks import pen
from dungeon_studio.gui.drawing.plate import Plate
from dungeon_studio.gui.drawing.shades import Shades, Window
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

ABOVE, BELOW = 1, 2
SMALLEST_CELL = 14


def open_beyond(dungeon: Dungeon, level: int, window: Window) -> Shades:
    """ABOVE and BELOW, added up for each cell where that neighbour is open."""
    flags = np.zeros(dungeon.levels[level][window.slices].shape, np.uint8)
    for flag, near in (ABOVE, level - 1), (BELOW, level + 1):
        if 0 <= near < len(dungeon.levels):
            flags += ~dungeon.levels[near][window.slices] * np.uint8(flag)
    return flags


def paint_links(painter: QPainter, theme: Theme, scene: Scene, plate: Plate, window: Window) -> None:
    """A thin chevron in each open cell from which one can go up, and another where one can go down.

    While the user digs, the walls show them too: digging there would join two levels.
    """
    flags, walls = (
        open_beyond(scene.dungeon, plate.level, window),
        scene.dungeon.levels[plate.level][window.slices],
    )
    _stamp_links(painter, theme.quiet, 0.9, flags * ~walls, plate, window)
    if scene.choices.digs and not scene.choices.presenting:
        _stamp_links(painter, theme.floor, 0.55, flags * walls, plate, window)


def _stamp_links(
    painter: QPainter, colour: str, opacity: float, flags: Shades, plate: Plate, window: Window
) -> None:
    side, scale = min(round(plate.cell), 64), painter.device().devicePixelRatioF()
    painter.setOpacity(opacity * (1 - 0.6 * np.count_nonzero(flags) / flags.size))  # an open cave stays calm
    for flag in (ABOVE, BELOW, ABOVE + BELOW):
        stamp = _link_stamp(colour, flag, side, scale)
        rows, columns = np.nonzero(flags == flag)
        xs = np.rint(plate.left + (columns + window.left) * plate.cell).astype(int)
        ys = np.rint(plate.top + (rows + window.top) * plate.cell).astype(int)
        for x, y in zip(xs.tolist(), ys.tolist(), strict=True):
            painter.drawPixmap(x, y, stamp)
    painter.setOpacity(1)


def paint_chevron(painter: QPainter, colour: QColor, up: bool, centre: QPointF, reach: float) -> None:
    rise = QPointF(0, -reach / 2 if up else reach / 2)
    painter.setPen(pen(colour, max(1.1, reach * 0.36)))
    painter.drawPolyline(
        [centre - rise - QPointF(reach, 0), centre + rise, centre - rise + QPointF(reach, 0)]
    )


@lru_cache(maxsize=24)
def _link_stamp(colour: str, flags: int, side: int, scale: float) -> QPixmap:
    stamp = QPixmap(round(side * scale * 0.5), round(side * scale * 0.65))
    stamp.setDevicePixelRatio(scale)
    stamp.fill(Qt.GlobalColor.transparent)
    reach = 1.2 + side * 0.065
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for flag, depth in (ABOVE, 1.3), (BELOW, 3.0):
            if flags & flag:
                centre = QPointF(1.8 * reach, depth * reach)
                paint_chevron(painter, QColor(colour), flag == ABOVE, centre, reach)
    return stamp


def paint_neighbours(
    painter: QPainter, theme: Theme, dungeon: Dungeon, plate: Plate, window: Window, area: QRectF
) -> None:
    """The open cells of the levels above and below: hatched, or tinted where they are too small for that."""
    flags = open_beyond(dungeon, plate.level, window)
    if plate.cell < SMALLEST_CELL:
        tints = theme.above, theme.below, mixed(theme.above, theme.below, 0.5)
        fill_cells(painter, area, flags, [0, *(faded(tint, 0.35).rgba() for tint in tints)])
        return
    to_pixels = QTransform(plate.cell, 0, 0, plate.cell, area.left(), area.top())
    for flag in (ABOVE, BELOW):
        painter.fillPath(to_pixels.map(outline_of(flags & flag != 0)), hatching(theme, flag))


def hatching(theme: Theme, flag: int) -> QBrush:
    if flag == ABOVE:
        return QBrush(faded(theme.above, 0.8), Qt.BrushStyle.BDiagPattern)
    return QBrush(faded(theme.below, 0.8), Qt.BrushStyle.FDiagPattern)
