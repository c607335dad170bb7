"""What a flat level shows of the levels above and below it."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from dungeon_studio.core.dungeon import Dungeon, Mask
from dungeon_studio.gui.drawing.cell_colours import Shades, Window, table_of
from dungeon_studio.gui.drawing.fills import fill_cells, fill_runs
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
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


class Links(NamedTuple):
    """A thin chevron in each open cell from which one can go up, and another where one can go down.

    While the user digs, the walls show them too: digging there would join two levels.
    """

    flags: Shades
    on_floor: str | None = None
    on_wall: str | None = None
    """The colours of the chevrons, if there are any."""

    @classmethod
    def of(cls, scene: Scene, theme: Theme, geometry: LevelGeometry, window: Window) -> "Links":
        walls = scene.dungeon.levels[geometry.level][window.slices]
        if not scene.shows_links or geometry.cell < SMALLEST_CELL:
            return cls(np.zeros(walls.shape, np.uint8))
        flags, digs = open_beyond(scene.dungeon, geometry.level, window), scene.display.links_on_walls
        on_wall = _ink(theme.floor, 0.55, flags * walls) if digs else None
        return cls(flags, _ink(theme.quiet, 0.9, flags * ~walls), on_wall)


def paint_neighbours(
    painter: QPainter, theme: Theme, dungeon: Dungeon, geometry: LevelGeometry, window: Window, area: QRectF
) -> None:
    """The open cells of the levels above and below: hatched, or tinted where they are too small for that."""
    flags = open_beyond(dungeon, geometry.level, window)
    if geometry.cell < SMALLEST_CELL:
        tints = theme.above, theme.below, mixed(theme.above, theme.below, 0.5)
        fill_cells(painter, area, flags, table_of("transparent", *(faded(tint, 0.35) for tint in tints)))
        return
    for flag, colour in (ABOVE, theme.above), (BELOW, theme.below):
        is_open = flags & flag != 0
        hatching = QBrush(faded(colour, 0.8 * _rarity(is_open)), HATCHING[flag])
        fill_runs(painter, area.topLeft(), geometry.cell, is_open, hatching)


def _ink(colour: str, opacity: float, flags: Shades) -> str:
    return faded(colour, round(opacity * _rarity(flags), 1)).name(QColor.NameFormat.HexArgb)


def _rarity(flags: "Shades | Mask") -> float:
    """What is everywhere is drawn faintly, so that an open cave stays calm."""
    return float(1 - 0.6 * np.count_nonzero(flags) / flags.size)
