"""One level, flat: for the grid, the sheet, thumbnails and pictures."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.gui.drawing import hints, marks, path
from dungeon_studio.gui.drawing.fills import fill_cells
from dungeon_studio.gui.drawing.plate import Plate
from dungeon_studio.gui.drawing.shades import (
    Window,
    colour_table,
    shade_fine_marks,
    shades_of,
)
from dungeon_studio.gui.drawing.theme import Theme, faded
from dungeon_studio.gui.state.scene import Scene

# The smallest cells, in pixels, that get these.
PATH_AS_LINE, GRID_LINES, ARROWS = 5, 7, 9
DIMMED = 0.35


def paint_level(
    painter: QPainter, scene: Scene, theme: Theme, plate: Plate, clip: QRectF, thumbnail: bool = False
) -> None:
    _, rows, columns = scene.dungeon.shape
    if (window := plate.window(rows, columns, clip)) is None:
        return
    area = plate.area(window.top, window.left, window.bottom - window.top, window.right - window.left)
    area.setSize(area.size().expandedTo(QRectF(0, 0, 1, 1).size()))
    shades = shades_of(scene, plate.level, window)
    if plate.cell < PATH_AS_LINE:
        shade_fine_marks(shades, scene, plate.level, window)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    fill_cells(painter, area, shades, colour_table(theme))
    if not thumbnail:
        if scene.choices.neighbours:
            hints.paint_neighbours(painter, theme, scene.dungeon, plate, window, area)
        if plate.cell >= GRID_LINES:
            _paint_grid_lines(painter, theme, plate, window, area)
        if scene.choices.links and plate.cell >= hints.SMALLEST_CELL and not number_size(scene, plate):
            hints.paint_links(painter, theme, scene, plate, window)
    painter.setPen(QPen(faded(theme.lines, 0.8), 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area.adjusted(-0.5, -0.5, 0.5, 0.5))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_solution(painter, scene, theme, plate, window, thumbnail)
    painter.restore()


def number_size(scene: Scene, plate: Plate) -> float:
    """The height of the distances written in the cells; 0 if they are not asked for or do not fit."""
    if scene.analysis is None or not scene.shows_distances:
        return 0
    digits = len(str(scene.analysis.record.last_minute))
    pixels = plate.cell * min(0.46, 1.3 / digits)
    return pixels if pixels >= 7.5 else 0


def _paint_solution(
    painter: QPainter, scene: Scene, theme: Theme, plate: Plate, window: Window, thumbnail: bool
) -> None:
    numbers = 0 if thumbnail else number_size(scene, plate)
    opacity = DIMMED if scene.dimmed else 1
    stretch = None
    if scene.route and plate.cell >= (PATH_AS_LINE if thumbnail else 2):
        stretch = path.Stretch.of(scene.route, plate.level, window, scene.first_step)
    painter.setOpacity(opacity)
    if stretch and plate.cell >= PATH_AS_LINE:
        width = min(max(plate.cell * (0.1 if numbers else 0.18), 2.4), 11)
        path.paint_line(painter, theme, plate, stretch, width)
        if plate.cell >= ARROWS and not thumbnail:
            path.paint_arrows(painter, theme, plate, stretch, width)
    if scene.probe and plate.cell >= PATH_AS_LINE:
        path.paint_probe(painter, theme, plate, path.Stretch.of(scene.probe, plate.level, window))
    if numbers:
        _paint_numbers(painter, scene, theme, plate, window, numbers)
    if scene.trap and not thumbnail:
        walls = scene.trap.walls[scene.trap.walls[:, 0] == plate.level]
        for _, row, column in walls[window.holds(walls)][: path.MOST_CLIMBS].tolist():
            marks.paint_cross(painter, theme, plate.centre(row, column), max(plate.cell * 0.62, 10))
    painter.setOpacity(1)
    side = max(plate.cell * 0.8, 8 if thumbnail else 13)
    for marker, (level, row, column) in markers(scene.dungeon).items():
        if level == plate.level:
            marks.paint_marker(painter, theme, marker, plate.centre(row, column), side)
    painter.setOpacity(opacity)
    if stretch and not thumbnail:
        path.paint_climbs(painter, theme, plate, stretch, aside=bool(numbers))
    _paint_spotlight(painter, scene, theme, plate, side)


def _paint_spotlight(painter: QPainter, scene: Scene, theme: Theme, plate: Plate, side: float) -> None:
    if scene.moment is None or scene.spotlight is None or scene.spotlight[0] != plate.level:
        return
    centre = plate.centre(*scene.spotlight[1:])
    if scene.moment.phase is Phase.WALK:
        marks.paint_walker(painter, theme, centre, side * 0.8)
    else:
        painter.setPen(marks.pen(theme.path, max(2, side * 0.11)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(marks.square(centre, side * 1.14), side / 8, side / 8)


def _paint_grid_lines(painter: QPainter, theme: Theme, plate: Plate, window: Window, area: QRectF) -> None:
    xs = [plate.left + column * plate.cell for column in range(window.left + 1, window.right)]
    ys = [plate.top + row * plate.cell for row in range(window.top + 1, window.bottom)]
    painter.setPen(QPen(faded(theme.lines, 0.3 if plate.cell >= 14 else 0.18), 0))
    painter.drawLines([QLineF(x, area.top(), x, area.bottom() - 1) for x in xs])
    painter.drawLines([QLineF(area.left(), y, area.right() - 1, y) for y in ys])


def _paint_numbers(
    painter: QPainter, scene: Scene, theme: Theme, plate: Plate, window: Window, pixels: float
) -> None:
    if scene.analysis is None:
        return
    rank = scene.analysis.record.rank[plate.level][window.slices]
    rows, columns = np.nonzero((rank < scene.found) & ~scene.dungeon.levels[plate.level][window.slices])
    minutes = scene.analysis.record.minutes_at(rank[rows, columns])
    painter.setFont(marks.font(pixels, bold=pixels >= 14))
    painter.setPen(QColor(theme.ink))
    for row, column, minute in zip(rows.tolist(), columns.tolist(), minutes.tolist(), strict=True):
        painter.drawText(plate.area(window.top + row, window.left + column, 1, 1), marks.CENTRE, str(minute))
