"""What a flat level shows of the levels above and below it."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QTransform

from dungeon_studio.core.dungeon import Dungeon, Mask
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange, ColourIndices, table_of
from dungeon_studio.gui.drawing.fills import fill_cells, outline_of
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.queue_marks import cells_of_ranks
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

ABOVE, BELOW = 1, 2
HATCHING = {ABOVE: Qt.BrushStyle.BDiagPattern, BELOW: Qt.BrushStyle.FDiagPattern}
SMALLEST_CELL, SMALLEST_WHEN_LARGE = 14, 8
MAX_LARGE_CHEVRONS = 60  # more would drown the route
NEAR = 2.5  # cells from the pointer


def open_neighbours(dungeon: Dungeon, level: int, visible: CellRange) -> ColourIndices:
    """ABOVE and BELOW, added up for each cell where that neighbour is open."""
    flags = np.zeros(dungeon.levels[level][visible.slices].shape, np.uint8)
    for flag, near in (ABOVE, level - 1), (BELOW, level + 1):
        if 0 <= near < len(dungeon.levels):
            flags += ~dungeon.levels[near][visible.slices] * np.uint8(flag)
    return flags


def paint_chevrons(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    geometry: LevelGeometry,
    visible: CellRange,
    marked: Mask | bool = False,
) -> None:
    """A chevron in the open cells from which one can go up, and another where one can go down.

    Where they would be many, only those near the pointer are drawn. While the user digs, the walls near the
    pointer show them too: digging there would join two levels. A large display is seen from afar and
    without a pointer: there few chevrons fill their cells, and many are all drawn small. They also stay
    small in the cells that the caller has `marked` itself.
    """
    flags = open_neighbours(scene.dungeon, geometry.level, visible)
    walls = scene.dungeon.levels[geometry.level][visible.slices]
    near = _near_pointer(scene, geometry.level, visible)
    if scene.route:  # its cells have marks of their own
        cells = scene.route.path[scene.route.steps_on([geometry.level], scene.first_step)]
        _, rows, columns = cells[visible.holds(cells)].T
        flags[rows - visible.top, columns - visible.left] = 0
    large = scene.display.large
    few = max(min(walls.size / 3, MAX_LARGE_CHEVRONS) if large else walls.size / 10, min(walls.size / 2, 12))
    side = 3.4 + min(geometry.cell, 64) * 0.13
    corner = geometry.area(visible.top, visible.left, 1, 1)
    for flag, depth in (ABOVE, 0.55), (BELOW, 1.6):
        leads_on = flags & flag != 0
        on_floor, on_walls = leads_on & ~walls, leads_on & walls & near & scene.display.links_on_walls
        if np.count_nonzero(on_floor) > few:
            on_floor &= near | (large and geometry.cell >= SMALLEST_CELL)
        elif large:
            spacious = on_floor & ~(_has_writing(scene, geometry.level, visible) | marked)
            _paint_large_chevrons(painter, theme, corner, flag, spacious, flags == ABOVE + BELOW)
            on_floor &= ~spacious
        first = corner.left() + side * 0.85, corner.top() + side * depth
        for colour, where in (
            (theme.ink if scene.shows_distances else theme.chevron, on_floor),
            (theme.edge, on_walls),
        ):
            offsets = np.argwhere(where)[:, ::-1] * geometry.cell
            marks.chevron.many(painter, offsets + first, side, colour, flag == ABOVE)


def _has_writing(scene: Scene, level: int, visible: CellRange) -> Mask:
    """True at the cells whose middle is taken by a number, by arrows, or by S or E."""
    everywhere = scene.shows_distances or scene.display.parents
    taken = cells_of_ranks(scene, range(scene.found) if everywhere else scene.numbered, level, visible)
    rows, columns = np.ogrid[visible.slices]
    for at in markers(scene.dungeon).values():
        taken |= (at[0] == level) & (rows == at[1]) & (columns == at[2])
    return taken


def _paint_large_chevrons(
    painter: QPainter, theme: Theme, corner: QRectF, flag: int, where: Mask, both: Mask
) -> None:
    """Chevrons that fill their cells, or half where `both` are. `corner` is the first visible cell."""
    centres = np.argwhere(where)[:, ::-1] + 0.5
    centres[:, 1] += both[where] * (-0.22 if flag == ABOVE else 0.22)
    cell = corner.width()
    side = min(cell * 0.85, max(cell * 0.6, 22))
    marks.chevron.many(
        painter, centres * cell + (corner.left(), corner.top()), side, theme.text, flag == ABOVE
    )


def _near_pointer(scene: Scene, level: int, visible: CellRange) -> Mask:
    rows, columns = np.ogrid[visible.slices]
    pointer_level, row, column = scene.pointer or (-1, 0, 0)
    return np.asarray(((rows - row) ** 2 + (columns - column) ** 2 <= NEAR**2) & (pointer_level == level))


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
