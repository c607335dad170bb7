"""What a flat level shows of the levels above and below it."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QTransform

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange, ColourIndices, table_of
from dungeon_studio.gui.drawing.fills import fill_cells, outline_of
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

ABOVE, BELOW = 1, 2
HATCHING = {ABOVE: Qt.BrushStyle.BDiagPattern, BELOW: Qt.BrushStyle.FDiagPattern}
SMALLEST_CELL = 14


def open_neighbours(dungeon: Dungeon, level: int, visible: CellRange) -> ColourIndices:
    """ABOVE and BELOW, added up for each cell where that neighbour is open."""
    flags = np.zeros(dungeon.levels[level][visible.slices].shape, np.uint8)
    for flag, near in (ABOVE, level - 1), (BELOW, level + 1):
        if 0 <= near < len(dungeon.levels):
            flags += ~dungeon.levels[near][visible.slices] * np.uint8(flag)
    return flags


def paint_chevrons(
    painter: QPainter, scene: Scene, theme: Theme, geometry: LevelGeometry, visible: CellRange
) -> None:
    """A chevron in each open cell from which one can go up, and another where one can go down.

    While the user digs, the walls show them too: digging there would join two levels.
    """
    flags = open_neighbours(scene.dungeon, geometry.level, visible)
    walls = scene.dungeon.levels[geometry.level][visible.slices]
    side = 2.4 + min(geometry.cell, 64) * 0.13
    corner = geometry.area(visible.top, visible.left, 1, 1)
    for colour, where in (theme.quiet, ~walls), (theme.floor, walls & scene.display.links_on_walls):
        ink = faded(colour, round(0.9 * _rarity(flags * where), 1)).name(QColor.NameFormat.HexArgb)
        for flag, depth in (ABOVE, 0.65), (BELOW, 1.45):
            offsets = np.argwhere(where & (flags & flag != 0))[:, ::-1] * geometry.cell
            first = corner.left() + side * 0.95, corner.top() + side * depth
            marks.chevron.many(painter, offsets + first, side, ink, flag == ABOVE)


def paint_neighbours(
    painter: QPainter, theme: Theme, dungeon: Dungeon, geometry: LevelGeometry, visible: CellRange
) -> None:
    """The open cells of the levels above and below: hatched, or tinted where they are too small for that."""
    flags = open_neighbours(dungeon, geometry.level, visible)
    top, left, bottom, right, _ = visible
    area = geometry.area(top, left, bottom - top, right - left)
    if geometry.cell < SMALLEST_CELL:
        tints = theme.above, theme.below, mixed(theme.above, theme.below, 0.5)
        fill_cells(painter, area, flags, table_of("transparent", *(faded(tint, 0.35) for tint in tints)))
        return
    to_pixels = QTransform(geometry.cell, 0, 0, geometry.cell, area.left(), area.top())
    for flag, colour in (ABOVE, theme.above), (BELOW, theme.below):
        is_open = flags & flag != 0
        hatching = QBrush(faded(colour, 0.8 * _rarity(flags * is_open)), HATCHING[flag])
        painter.fillPath(to_pixels.map(outline_of(is_open)), hatching)


def _rarity(flags: ColourIndices) -> float:
    """An opacity that is lower the more cells are marked, so that an open cave stays calm."""
    return float(1 - 0.6 * np.count_nonzero(flags) / flags.size)
