"""The painter of flat levels, for the grid, the sheet, thumbnails and pictures."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.gui.drawing import cell_colours, marks
from dungeon_studio.gui.drawing.cell_colours import CellRange, ColourIndices, colour_table, colours_of
from dungeon_studio.gui.drawing.fills import draw_lines, fill_levels
from dungeon_studio.gui.drawing.flat import adjacent_levels, route
from dungeon_studio.gui.drawing.flat.level_geometry import Batch, LevelGeometry, batches
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.drawing.theme import Theme, faded
from dungeon_studio.gui.state.scene import Scene

# The smallest cells, in pixels, that get these.
CLIMBS, ROUTE_AS_LINE, GRID_LINES, ARROWS = 2, 5, 7, 9
DIMMED = 0.35


def paint_levels(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    geometries: Iterable[LevelGeometry],
    clip: QRectF,
    thumbnail: bool = False,
) -> None:
    """Paint the part of each level that lies in `clip`. A thumbnail leaves out the finer marks."""
    painter.save()
    for batch in batches(geometries, scene.dungeon.shape, clip, coarse=is_vector(painter)):
        colours = colours_of(scene, batch.levels, batch.visible)
        if batch.cell < ROUTE_AS_LINE:
            cell_colours.colour_fine_marks(colours, scene, batch.levels, batch.visible)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setOpacity(1)
        _paint_cells(painter, scene, theme, batch, colours, thumbnail)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_solution(painter, scene, theme, batch, thumbnail)
    painter.restore()


def _paint_cells(
    painter: QPainter, scene: Scene, theme: Theme, batch: Batch, colours: ColourIndices, thumbnail: bool
) -> None:
    areas, visible = batch.areas(), batch.visible
    painter.setPen(QColor(theme.lines))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRects([area.adjusted(-0.5, -0.5, 0.5, 0.5) for area in areas])
    fill_levels(painter, areas, colours, colour_table(theme))
    if thumbnail:
        return
    for geometry, area in zip(batch.geometries, areas, strict=True):
        if batch.cell >= GRID_LINES:
            _paint_grid_lines(painter, theme, area, batch.cell)
        if scene.shows_links and batch.cell >= adjacent_levels.SMALLEST_CELL:
            adjacent_levels.paint_chevrons(painter, scene, theme, geometry, visible)
        if scene.display.large and scene.route and ROUTE_AS_LINE <= batch.cell < ARROWS:
            # From afar, a fine line is lost among strong walls.
            painter.fillRect(area, faded(theme.floor, 0.5))
        if scene.display.neighbours:
            adjacent_levels.paint_neighbours(painter, theme, scene.dungeon, geometry, visible)


def _paint_grid_lines(painter: QPainter, theme: Theme, area: QRectF, cell: float) -> None:
    """A line along the first pixels of each row and column."""
    xs = np.arange(area.left(), area.right() - cell / 2, cell) + 0.5
    ys = np.arange(area.top(), area.bottom() - cell / 2, cell) + 0.5
    painter.setPen(QPen(faded(theme.lines, 0.3 if cell >= 14 else 0.18), 1, c=Qt.PenCapStyle.FlatCap))
    draw_lines(painter, np.add(np.outer(xs, (1, 0, 1, 0)), (0, area.top(), 0, area.bottom())))
    draw_lines(painter, np.add(np.outer(ys, (0, 1, 0, 1)), (area.left(), 0, area.right(), 0)))


def _number_size(scene: Scene, cell: float) -> float:
    """The height of the distances written in the cells; 0 if they are not asked for or do not fit."""
    if scene.analysis is None or not scene.shows_distances:
        return 0
    digits = len(str(scene.analysis.search.last_minute))
    pixels = cell * min(0.42, 1.15 / digits)
    return pixels if pixels >= 7.5 else 0


def _paint_solution(painter: QPainter, scene: Scene, theme: Theme, batch: Batch, thumbnail: bool) -> None:
    cell, shown = batch.cell, None
    numbers = 0 if thumbnail else _number_size(scene, cell)
    least = 15 if scene.display.large and cell >= ROUTE_AS_LINE else 10  # pixels for a mark
    opacity = DIMMED if scene.dimmed else 1
    shift = 0.37 * cell if numbers else 0  # the path keeps clear of the numbers
    if scene.route and cell >= (ROUTE_AS_LINE if thumbnail else CLIMBS):
        shown = route.VisibleSteps.of(scene.route, batch, shift, scene.first_step)
    painter.setOpacity(opacity)
    if shown and cell >= ROUTE_AS_LINE:
        thinnest = min(cell * 0.6, 4.5) if scene.display.large and not numbers else 2.4
        width = min(max(cell * (0.09 if numbers else 0.18), thinnest), 11)
        route.paint_line(painter, theme, shown, width)
        if cell >= ARROWS and not thumbnail:
            route.paint_arrows(painter, theme, shown, width)
    if scene.probe and cell >= ROUTE_AS_LINE and (probe := route.VisibleSteps.of(scene.probe, batch, shift)):
        route.paint_probe(painter, theme, probe)
    if numbers:
        for geometry in batch.geometries:
            _paint_numbers(painter, scene, theme, geometry, batch.visible, numbers)
    if scene.trap and not thumbnail:
        walls = scene.trap.walls_on(batch.levels)
        most = None if cell >= ROUTE_AS_LINE else route.MOST_MARKS * len(batch.geometries)
        centres = batch.centres(walls[batch.visible.holds(walls)][:most])
        marks.cross.many(painter, centres, max(cell * 0.62, least), theme)
    painter.setOpacity(1)
    side = max(cell * 0.8, 8 if thumbnail else least * 1.3)
    for marker, at in markers(scene.dungeon).items():
        if (centre := batch.centre(at)) is not None:
            marks.marker(painter, centre, side, theme, marker)
    painter.setOpacity(opacity)
    if shown and not thumbnail:
        badge = min(max(cell * (0.38 if numbers else 0.68), least), 46)
        route.paint_climbs(painter, theme, shown, badge, clear_of_start=bool(numbers))
    if scene.moment and scene.spotlight and (centre := batch.centre(scene.spotlight)) is not None:
        mark, share = (marks.walker, 0.8) if scene.moment.phase is Phase.WALK else (marks.spotlight, 1.14)
        if scene.spotlight != scene.dungeon.exit or mark is marks.spotlight:  # at E, the walker has left
            mark(painter, centre, side * share, theme)


def _paint_numbers(
    painter: QPainter, scene: Scene, theme: Theme, geometry: LevelGeometry, visible: CellRange, pixels: float
) -> None:
    if scene.analysis is None:
        return
    rank = scene.analysis.search.rank[geometry.level][visible.slices]
    rows, columns = np.nonzero((rank < scene.found) & ~scene.dungeon.levels[geometry.level][visible.slices])
    minutes = scene.analysis.search.minutes_at(rank[rows, columns])
    painter.setFont(font(pixels, bold=pixels >= 14))
    painter.setPen(QColor(theme.ink))
    centred = Qt.AlignmentFlag.AlignCenter.value
    for row, column, minute in zip(rows.tolist(), columns.tolist(), minutes.tolist(), strict=True):
        painter.drawText(geometry.area(visible.top + row, visible.left + column, 1, 1), centred, str(minute))
