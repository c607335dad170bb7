"""What a level shows of the levels above and below it: its stairs, and their open cells.

There are stairs wherever two open cells lie on top of each other. They are marked unless the cells are too
small, or the route covers them.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QTransform

from dungeon_studio.core.dungeon import Cell, Dungeon, Mask
from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.exercises.walk import is_open
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange, table_of
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.fills import draw_lines, fill_cells, outline_of
from dungeon_studio.gui.drawing.flat.level_geometry import Batch, LevelGeometry
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

UP, DOWN = -1, 1
MIN_CELL_WITH_STAIRS, MIN_CELL_WITH_HATCHING = 12, 14  # pixels
MAX_CELL_WITH_HAIRLINES = 22
"""Up to this cell size in pixels, stair marks are thin lines, which is faster for thousands of them."""
POINTER_REACH = 2.5  # cells
MIN_STAIRS_AS_A_RULE = 25
"""On a level with this many stairs one way, on most of its open cells, stairs are the rule."""


def open_beyond(dungeon: Dungeon, level: int, way: int, visible: CellRange) -> Mask:
    """True at the visible cells whose neighbour is open, one level UP or DOWN."""
    if 0 <= level + way < len(dungeon.levels):
        return ~dungeon.levels[level + way][visible.slices]
    return np.zeros_like(dungeon.levels[level][visible.slices])


def stairs_to_mark(scene: Scene, level: int, visible: CellRange) -> dict[int, Mask]:
    """For UP and for DOWN, the visible cells that get a stair mark."""
    free = ~scene.dungeon.levels[level][visible.slices]
    for cell in markers(scene.dungeon).values():  # which get marks of their own
        if cell[0] == level and visible.holds(np.array([cell]))[0]:
            free[cell[1] - visible.top, cell[2] - visible.left] = False
    if scene.route:
        covered = scene.route.path[scene.route.steps_on([level], scene.first_step)]
        _, rows, columns = covered[visible.holds(covered)].T
        free[rows - visible.top, columns - visible.left] = False
    return {way: free & open_beyond(scene.dungeon, level, way, visible) for way in (UP, DOWN)}


def paint_stairs(context: PaintContext, geometry: LevelGeometry, visible: CellRange) -> None:
    """Draw ∧ in a cell's upper left corner if it has stairs up, and ∨ in the lower right if down.

    Where stairs are the rule, a screen says so once, and marks them only near the pointer or the walker.
    """
    painter, scene, theme, legend = context
    if geometry.cell < MIN_CELL_WITH_STAIRS:
        return
    colour = theme.ink if scene.shows_distances else theme.chevron
    open_cells = np.count_nonzero(~scene.dungeon.levels[geometry.level][visible.slices])
    for way, cells in stairs_to_mark(scene, geometry.level, visible).items():
        count = np.count_nonzero(cells)
        if scene.display.calm_stairs and count >= max(MIN_STAIRS_AS_A_RULE, open_cells / 2):
            label = tr("most cells have stairs up") if way == UP else tr("most cells have stairs down")
            list_stairs(legend, theme, way, label)
            cells &= _near([scene.pointer, scene.walker, scene.spotlight], geometry.level, visible)
        elif count:
            list_stairs(legend, theme, way)
        _paint_chevrons(painter, scene, geometry, visible, cells, way, colour)


def _near(cells: Iterable[Cell | None], level: int, visible: CellRange) -> Mask:
    """True at the visible cells of a level that lie near one of these cells."""
    rows, columns = np.ogrid[visible.slices]
    near = np.zeros((rows.size, columns.size), np.bool_)
    for _, row, column in (cell for cell in cells if cell and cell[0] == level):
        near |= (rows - row) ** 2 + (columns - column) ** 2 <= POINTER_REACH**2
    return near


def paint_stairs_of_markers(context: PaintContext, batch: Batch) -> None:
    """Give S and E their stair marks, on discs in the cell's corners, since the letter fills the cell."""
    painter, scene, theme, legend = context
    dungeon, route = scene.dungeon, scene.route
    for cell, way in product(markers(dungeon).values(), (UP, DOWN)):
        centre, beyond = batch.visible_centre(cell), plus(cell, (way, 0, 0))
        has_sign = route is not None and cell == dungeon.start and route.cell(1)[0] != cell[0]
        if (
            centre is not None
            and batch.cell >= MIN_CELL_WITH_STAIRS
            and is_open(dungeon, beyond)
            and not has_sign
        ):
            corner = centre + QPointF(way, way) * batch.cell * 0.35
            marks.stairs_badge(painter, corner, min(max(batch.cell * 0.36, 9), 24), theme, way == UP)
            list_stairs(legend, theme, way)


def list_stairs(legend: Legend, theme: Theme, way: int, label: str = "") -> None:
    name = tr("stairs up") if way == UP else tr("stairs down")
    legend.add(label or name, marks.stairs_sample, theme, theme.floor, theme.chevron, way == UP, kind=name)


def paint_stairs_if_dug(context: PaintContext, geometry: LevelGeometry, visible: CellRange) -> None:
    """Mark the walls near the pointer where digging would make stairs."""
    painter, scene, theme, legend = context
    if geometry.cell < MIN_CELL_WITH_STAIRS or scene.pointer is None or scene.pointer[0] != geometry.level:
        return
    level = geometry.level
    walls = _near([scene.pointer], level, visible) & scene.dungeon.levels[level][visible.slices]
    for way, name in (UP, tr("stairs up if dug")), (DOWN, tr("stairs down if dug")):
        if (cells := walls & open_beyond(scene.dungeon, level, way, visible)).any():
            _paint_chevrons(painter, scene, geometry, visible, cells, way, theme.edge)
            legend.add(name, marks.stairs_sample, theme, theme.wall, theme.edge, way == UP)


def _paint_chevrons(
    painter: QPainter,
    scene: Scene,
    geometry: LevelGeometry,
    visible: CellRange,
    cells: Mask,
    way: int,
    colour: str,
) -> None:
    cell = geometry.cell
    side = min(cell * 0.28, (11 if scene.display.large else 4) + cell * 0.12)
    inset = 1.8 + cell * 0.035
    area, offset = geometry.area(visible.top, visible.left, 1, 1), QPointF(inset + side / 2, inset + side / 4)
    centre = area.topLeft() + offset if way == UP else area.bottomRight() - offset
    centres = np.argwhere(cells)[:, ::-1] * cell + (centre.x(), centre.y())
    if cell > MAX_CELL_WITH_HAIRLINES or is_vector(painter):
        marks.chevron.many(painter, centres, side, colour, way == UP)
        return
    reach = round(side / 2)
    tips = np.add(centres.round(), (0, way * reach // 2))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QColor(colour))
    for across in -reach, reach:
        draw_lines(painter, np.hstack([tips, np.add(tips, (across, -way * reach))]))


def paint_open_cells(context: PaintContext, geometry: LevelGeometry, visible: CellRange) -> None:
    """Hatch the open cells of the levels above and below, or tint them where they are too small for that."""
    painter, scene, theme, legend = context
    above, below = (open_beyond(scene.dungeon, geometry.level, way, visible) for way in (UP, DOWN))
    top, left, bottom, right, _ = visible
    area, is_hatched = (
        geometry.area(top, left, bottom - top, right - left),
        geometry.cell >= MIN_CELL_WITH_HATCHING,
    )
    if not is_hatched:
        tints = theme.above, theme.below, mixed(theme.above, theme.below, 0.5)
        table = table_of("transparent", *(faded(tint, 0.35) for tint in tints))
        fill_cells(painter, area, above + below * np.uint8(2), table)
    to_pixels = QTransform(geometry.cell, 0, 0, geometry.cell, area.left(), area.top())
    for cells, name, colour, pattern in (
        (above, tr("open above"), theme.above, Qt.BrushStyle.BDiagPattern),
        (below, tr("open below"), theme.below, Qt.BrushStyle.FDiagPattern),
    ):
        if count := np.count_nonzero(cells):
            legend.add(name, marks.swatch, theme, colour, pattern if is_hatched else None)
            if is_hatched:
                opacity = 0.8 - 0.48 * float(count / cells.size)  # so that an open cave stays calm
                painter.fillPath(to_pixels.map(outline_of(cells)), QBrush(faded(colour, opacity), pattern))
