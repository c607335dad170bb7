"""One level, flat: for the grid, the sheet, thumbnails and pictures."""

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.gui.drawing import hints, marks, path
from dungeon_studio.gui.drawing.fills import fill_cells
from dungeon_studio.gui.drawing.ground import paint_ground
from dungeon_studio.gui.drawing.lettering import font
from dungeon_studio.gui.drawing.plate import Plate
from dungeon_studio.gui.drawing.shades import Window, colour_table, shade_fine_marks, shades_of
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.theme import Theme, faded
from dungeon_studio.gui.state.scene import Scene

# The smallest cells, in pixels, that get these.
CLIMBS, PATH_AS_LINE, GRID_LINES, ARROWS = 2, 5, 7, 9
DIMMED = 0.35


def paint_level(
    painter: QPainter, scene: Scene, theme: Theme, plate: Plate, clip: QRectF, thumbnail: bool = False
) -> None:
    _, rows, columns = scene.dungeon.shape
    if (window := plate.window(rows, columns, clip, coarse=is_vector(painter))) is None:
        return
    area = plate.area(window.top, window.left, window.bottom - window.top, window.right - window.left)
    area.setSize(area.size().expandedTo(QSizeF(1, 1)))
    shades = shades_of(scene, plate.level, window)
    if plate.cell < PATH_AS_LINE:
        shade_fine_marks(shades, scene, plate.level, window)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    _paint_frame(painter, area, theme.lines)
    if thumbnail or plate.cell < GRID_LINES:
        fill_cells(painter, area, shades, colour_table(theme))
    else:
        links = hints.Links.of(scene, theme, plate, window)
        paint_ground(painter, theme, area.topLeft(), plate.cell, shades, links)
    if not thumbnail:
        if scene.choices.presenting and scene.route and PATH_AS_LINE <= plate.cell < ARROWS:
            # From afar, a fine line is lost among strong walls.
            painter.fillRect(area, faded(theme.floor, 0.5))
        if scene.choices.neighbours:
            hints.paint_neighbours(painter, theme, scene.dungeon, plate, window, area)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_solution(painter, scene, theme, plate, window, thumbnail)
    painter.restore()


def number_size(scene: Scene, plate: Plate) -> float:
    """The height of the distances written in the cells; 0 if they are not asked for or do not fit."""
    if scene.analysis is None or not scene.shows_distances:
        return 0
    digits = len(str(scene.analysis.record.last_minute))
    pixels = plate.cell * min(0.42, 1.15 / digits)
    return pixels if pixels >= 7.5 else 0


def _paint_solution(
    painter: QPainter, scene: Scene, theme: Theme, plate: Plate, window: Window, thumbnail: bool
) -> None:
    numbers = 0 if thumbnail else number_size(scene, plate)
    least = 15 if scene.choices.presenting and plate.cell >= PATH_AS_LINE else 10  # pixels for a mark
    opacity = DIMMED if scene.dimmed else 1
    shift = 0.37 * plate.cell if numbers else 0  # the path keeps clear of the numbers
    lane, stretch = plate._replace(left=plate.left + shift, top=plate.top + shift), None
    if scene.route and plate.cell >= (PATH_AS_LINE if thumbnail else CLIMBS):
        stretch = path.Stretch.of(scene.route, lane, window, scene.first_step)
    painter.setOpacity(opacity)
    if stretch and plate.cell >= PATH_AS_LINE:
        thinnest = min(plate.cell * 0.6, 4.5) if scene.choices.presenting and not numbers else 2.4
        width = min(max(plate.cell * (0.09 if numbers else 0.18), thinnest), 11)
        path.paint_line(painter, theme, stretch, width)
        if plate.cell >= ARROWS and not thumbnail:
            path.paint_arrows(painter, theme, stretch, width)
    if scene.probe and plate.cell >= PATH_AS_LINE and (probe := path.Stretch.of(scene.probe, lane, window)):
        path.paint_probe(painter, theme, probe)
    if numbers:
        _paint_numbers(painter, scene, theme, plate, window, numbers)
    if scene.trap and not thumbnail:
        walls = scene.trap.walls[scene.trap.walls[:, 0] == plate.level]
        centres = plate.centres(
            walls[window.holds(walls)][: None if plate.cell >= PATH_AS_LINE else path.MOST_MARKS]
        )
        marks.cross.many(painter, centres, max(plate.cell * 0.62, least), theme)
    painter.setOpacity(1)
    side = max(plate.cell * 0.8, 8 if thumbnail else least * 1.3)
    for marker, (level, row, column) in markers(scene.dungeon).items():
        if level == plate.level:
            marks.marker(painter, plate.centre(row, column), side, theme, marker)
    painter.setOpacity(opacity)
    if stretch and not thumbnail:
        badge = min(max(plate.cell * (0.38 if numbers else 0.68), least), 46)
        path.paint_climbs(painter, theme, stretch, badge, clear_of_start=bool(numbers))
    if scene.moment and scene.spotlight and scene.spotlight[0] == plate.level:
        mark, share = (marks.walker, 0.8) if scene.moment.phase is Phase.WALK else (marks.spotlight, 1.14)
        if scene.spotlight != scene.dungeon.exit or mark is marks.spotlight:  # at E, the walker has left
            mark(painter, plate.centre(*scene.spotlight[1:]), side * share, theme)


def _paint_frame(painter: QPainter, area: QRectF, colour: str) -> None:
    painter.setPen(QColor(colour))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area.adjusted(-0.5, -0.5, 0.5, 0.5))


def _paint_numbers(
    painter: QPainter, scene: Scene, theme: Theme, plate: Plate, window: Window, pixels: float
) -> None:
    if scene.analysis is None:
        return
    rank = scene.analysis.record.rank[plate.level][window.slices]
    rows, columns = np.nonzero((rank < scene.found) & ~scene.dungeon.levels[plate.level][window.slices])
    minutes = scene.analysis.record.minutes_at(rank[rows, columns])
    painter.setFont(font(pixels, bold=pixels >= 14))
    painter.setPen(QColor(theme.ink))
    centred = Qt.AlignmentFlag.AlignCenter.value
    for row, column, minute in zip(rows.tolist(), columns.tolist(), minutes.tolist(), strict=True):
        painter.drawText(plate.area(window.top + row, window.left + column, 1, 1), centred, str(minute))
