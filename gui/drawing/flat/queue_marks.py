"""What the search writes in the cells: their numbers in the queue, and arrows to their parents."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.core.search import kernels
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

SMALLEST_NUMBER, SMALLEST_CELL_WITH_ARROW = 6, 12  # pixels


def cells_of_ranks(scene: Scene, ranks: range, level: int, visible: CellRange) -> Mask:
    """True at the visible cells of a section that have these places in the visiting order."""
    walls = scene.plane.section(scene.dungeon, level)[visible.slices]
    if scene.analysis is None or not ranks:
        return np.zeros_like(walls)
    rank = scene.analysis.search.rank.transpose(scene.plane.value)[level][visible.slices]
    return np.asarray((rank >= ranks.start) & (rank < ranks.stop) & ~walls)


def paint_order(
    painter: QPainter, scene: Scene, theme: Theme, geometry: LevelGeometry, visible: CellRange
) -> None:
    """The queue's numbers in its cells, if they fit."""
    ranks = scene.numbered
    pixels = geometry.cell * min(0.5 if scene.display.parents else 0.62, 1.3 / len(str(ranks.stop)))
    if scene.analysis is None or scene.moment is None or not ranks or pixels < SMALLEST_NUMBER:
        return
    rank = scene.analysis.search.rank.transpose(scene.plane.value)[geometry.level]
    painter.setFont(font(pixels, bold=True))
    cells = np.argwhere(cells_of_ranks(scene, ranks, geometry.level, visible)) + visible[:2]
    for row, column in cells.tolist():
        if scene.plane.from_plane((geometry.level, row, column)) not in (
            scene.dungeon.start,
            scene.dungeon.exit,
        ):
            painter.setPen(QColor(theme.ink if rank[row, column] >= scene.moment.visited else theme.text))
            area = geometry.area(row, column, 1, 1)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter.value, str(rank[row, column] + 1))


def paint_parents(
    painter: QPainter, scene: Scene, theme: Theme, geometry: LevelGeometry, visible: CellRange, legend: Legend
) -> None:
    """An arrow across the edge to each found cell's parent; a slanting one if that is in another section."""
    if scene.analysis is None or not scene.display.parents or geometry.cell < SMALLEST_CELL_WITH_ARROW:
        return
    grid, cell = scene.analysis.search.grid, geometry.cell
    moves = grid.unpadded(grid.came_from).transpose(scene.plane.value)[geometry.level][visible.slices]
    found = cells_of_ranks(scene, range(1, scene.found), geometry.level, visible)
    first = geometry.centre(visible.top, visible.left)
    for code, move in enumerate(kernels.MOVES, kernels.NORTH):
        depth, down, across = scene.plane.to_plane(move)
        x, y = (0.62, -0.62 * depth) if depth else (-across, -down)
        centres = (np.argwhere(found & (moves == code))[:, ::-1] + (x / 2, y / 2)) * cell + (
            first.x(),
            first.y(),
        )
        degrees = round(np.degrees(np.arctan2(y, x)))
        marks.parent_arrow.many(painter, centres, cell * (0.36 if depth else 0.46), theme.text, degrees)
        if len(centres):
            label = tr("to parent") if not depth else tr("parent above") if depth > 0 else tr("parent below")
            legend.add(label, marks.parent_arrow, theme.text, degrees)
