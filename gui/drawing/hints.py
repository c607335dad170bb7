"""What a flat level shows of the levels above and below it."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QTransform

from dungeon_studio.core.dungeon import Dungeon, Mask
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import fill_cells, outline_of
from dungeon_studio.gui.drawing.plate import Plate
from dungeon_studio.gui.drawing.shades import Shades, Window, table_of
from dungeon_studio.gui.drawing.sprites import Mark
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

ABOVE, BELOW = 1, 2
HATCHING = {ABOVE: Qt.BrushStyle.BDiagPattern, BELOW: Qt.BrushStyle.FDiagPattern}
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
    flags = open_beyond(scene.dungeon, plate.level, window)
    walls = scene.dungeon.levels[plate.level][window.slices]
    _paint_chevrons(painter, theme.quiet, 0.9, flags * ~walls, plate, window)
    if scene.choices.digs and not scene.choices.presenting:
        _paint_chevrons(painter, theme.floor, 0.55, flags * walls, plate, window)


def paint_neighbours(
    painter: QPainter, theme: Theme, dungeon: Dungeon, plate: Plate, window: Window, area: QRectF
) -> None:
    """The open cells of the levels above and below: hatched, or tinted where they are too small for that."""
    flags = open_beyond(dungeon, plate.level, window)
    if plate.cell < SMALLEST_CELL:
        tints = theme.above, theme.below, mixed(theme.above, theme.below, 0.5)
        fill_cells(painter, area, flags, table_of("transparent", *(faded(tint, 0.35) for tint in tints)))
        return
    to_pixels = QTransform(plate.cell, 0, 0, plate.cell, area.left(), area.top())
    for flag, colour in (ABOVE, theme.above), (BELOW, theme.below):
        painter.fillPath(
            to_pixels.map(outline_of(flags & flag != 0)),
            QBrush(faded(colour, 0.8 * _rarity(flags & flag != 0)), HATCHING[flag]),
        )


def _paint_chevrons(
    painter: QPainter, colour: str, opacity: float, flags: Shades, plate: Plate, window: Window
) -> None:
    ink = faded(colour, round(opacity * _rarity(flags), 1)).name(QColor.NameFormat.HexArgb)
    side = 2.4 + min(plate.cell, 64) * 0.13
    corner = np.array([plate.left, plate.top]) + side * 0.95
    for flag in (ABOVE, BELOW, ABOVE + BELOW):
        cells = np.argwhere(flags == flag)[:, ::-1] + np.array([window.left, window.top])
        _links.many(painter, corner + cells * plate.cell, side * 1.4, ink, flag)


def _rarity(flags: "Shades | Mask") -> float:
    """What is everywhere is drawn faintly, so that an open cave stays calm."""
    return float(1 - 0.6 * np.count_nonzero(flags) / flags.size)


@Mark
def _links(painter: QPainter, side: float, colour: str, flags: int) -> None:
    for flag, depth in (ABOVE, -0.22), (BELOW, 0.36):
        if flags & flag:
            marks.chevron(painter, QPointF(0, depth * side), side / 1.4, colour, flag == ABOVE)
