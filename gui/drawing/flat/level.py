"""The painter of flat sections, for the grid, the side views, the sheet, thumbnails and pictures.

A section of any plane is painted as if it were a level: cells are first put into the plane's order of axes.
"""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.gui.drawing import cell_colours, marks
from dungeon_studio.gui.drawing.cell_colours import CellRange, ColourIndices, colour_table, colours_of
from dungeon_studio.gui.drawing.fills import draw_lines, fill_levels
from dungeon_studio.gui.drawing.flat import adjacent_levels, elsewhere, queue_marks, route, stairs
from dungeon_studio.gui.drawing.flat.level_geometry import Batch, LevelGeometry, batches
from dungeon_studio.gui.drawing.flat.line_art import paint_line_art
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.drawing.theme import DIMMED, Theme, faded, old_route_colour
from dungeon_studio.gui.state.scene import Scene

# The smallest cells, in pixels, that get these.
STAIRS, ROUTE_AS_LINE, ARROWS, GRID_LINES = 2, 5, 9, 9


def paint_levels(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    geometries: Iterable[LevelGeometry],
    clip: QRectF,
    thumbnail: bool = False,
    alone: bool = False,
) -> None:
    """Paint the part of each section that lies in `clip`.

    A thumbnail leaves out the finer marks. A section that is `alone` also shows the route in the others.
    """
    painter.save()
    for batch in batches(geometries, scene.plane.to_plane(scene.dungeon.shape), clip, is_vector(painter)):
        colours = colours_of(scene, batch.levels, batch.visible)
        if batch.cell < ROUTE_AS_LINE:
            cell_colours.colour_fine_marks(colours, scene, batch.levels, batch.visible)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setOpacity(1)
        _paint_cells(painter, scene, theme, batch, colours, thumbnail)
        shown = None
        if scene.route and batch.cell >= (ROUTE_AS_LINE if thumbnail else STAIRS):
            shown = route.VisibleSteps.of(scene.route.in_plane(scene.plane), batch, scene.first_step)
        painter.setOpacity(DIMMED if scene.dimmed else 1)
        if thumbnail and shown:
            route.paint_line(painter, shown, theme.path, _line_width(scene, batch.cell))
        if not thumbnail:
            _paint_lines(painter, scene, theme, batch, shown, alone)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if thumbnail:
            _paint_markers(painter, scene, theme, batch, max(batch.cell * 0.8, 8))
        else:
            _paint_marks(painter, scene, theme, batch, shown, alone)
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
    if scene.old_route and (old := route.VisibleSteps.of(scene.old_route.in_plane(scene.plane), batch)):
        painter.save()
        route.paint_line(painter, old, old_route_colour(theme), _line_width(scene, batch.cell))
        painter.restore()
    smallest = adjacent_levels.SMALLEST_WHEN_LARGE if scene.display.large else adjacent_levels.SMALLEST_CELL
    is_level = scene.plane is Plane.LEVEL  # a vertical section has the levels above and below in sight
    for geometry, area in zip(batch.geometries, areas, strict=True):
        if theme.line_art:
            walls = scene.plane.section(scene.dungeon, geometry.level)[visible.slices]
            paint_line_art(painter, theme, area, walls)
        elif batch.cell >= GRID_LINES:
            _paint_grid_lines(painter, theme, area, batch.cell)
        if is_level and scene.display.links and batch.cell >= smallest:
            adjacent_levels.paint_chevrons(painter, scene, theme, geometry, visible)
        if scene.route and STAIRS <= batch.cell < (ARROWS if scene.display.large else ROUTE_AS_LINE):
            painter.fillRect(area, faded(theme.panel, 0.5))  # a fine line is lost among strong walls
        if is_level and scene.display.neighbours:
            adjacent_levels.paint_neighbours(painter, theme, scene.dungeon, geometry, visible)


def _paint_grid_lines(painter: QPainter, theme: Theme, area: QRectF, cell: float) -> None:
    """A line along the first pixels of each row and column."""
    xs = np.arange(area.left(), area.right() - cell / 2, cell) + 0.5
    ys = np.arange(area.top(), area.bottom() - cell / 2, cell) + 0.5
    painter.setPen(QPen(faded(theme.grid, 0.3 if cell >= 14 else 0.18), 1, c=Qt.PenCapStyle.FlatCap))
    draw_lines(painter, np.add(np.outer(xs, (1, 0, 1, 0)), (0, area.top(), 0, area.bottom())))
    draw_lines(painter, np.add(np.outer(ys, (0, 1, 0, 1)), (area.left(), 0, area.right(), 0)))


def _number_size(scene: Scene, cell: float) -> float:
    """The height of the distances written in the cells; 0 if they are not asked for or do not fit."""
    if scene.analysis is None or not scene.shows_distances:
        return 0
    digits = len(str(scene.analysis.search.last_minute))
    pixels = cell * min(0.42, 1.15 / digits)
    return pixels if pixels >= 7.5 else 0


def _line_width(scene: Scene, cell: float) -> float:
    """The width of the route. Where distances are written, it is a band that they fit in."""
    if _number_size(scene, cell):
        return cell * 0.66
    return min(
        max(cell * 0.22, min(max(cell * 0.6, 2.4), 5 if scene.display.large else 4)),
        22 if scene.display.large else 10,
    )


def _paint_lines(
    painter: QPainter, scene: Scene, theme: Theme, batch: Batch, shown: route.VisibleSteps | None, alone: bool
) -> None:
    """The route and the probe, and the distances, which are written over them."""
    cell, width, numbers = batch.cell, _line_width(scene, batch.cell), _number_size(scene, batch.cell)
    route.paint_highlight(painter, scene, theme, batch, width + min(max(cell * 0.4, 3), 7 if numbers else 12))
    if alone and not numbers:
        elsewhere.paint_route(painter, scene, theme, batch)
    if shown:
        if scene.shows_distances and cell >= ROUTE_AS_LINE:  # an outline, since the colours are as light
            route.paint_line(painter, shown, theme.path if numbers else theme.ink, width + 2 + cell / 30)
        route.paint_line(painter, shown, theme.badge if numbers else theme.path, width)
        if scene.plane is not Plane.LEVEL:
            stairs.paint_crossings(painter, theme, shown, width if numbers else min(max(cell * 0.4, 5), 24))
        if cell >= ARROWS and not numbers:
            route.paint_arrows(painter, theme, shown, width)
    probe = scene.probe and route.VisibleSteps.of(scene.probe.in_plane(scene.plane), batch)
    if probe and cell >= ROUTE_AS_LINE:
        beside_numbers = probe._replace(centres=probe.centres + (0.37 * cell if numbers else 0))
        route.paint_probe(painter, theme, beside_numbers, max(1.5, min(cell * 0.08, 4)))
    if numbers:
        for geometry in batch.geometries:
            _paint_numbers(painter, scene, theme, geometry, batch.visible, numbers)


def _paint_marks(
    painter: QPainter, scene: Scene, theme: Theme, batch: Batch, shown: route.VisibleSteps | None, alone: bool
) -> None:
    """The walls to dig, S and E, the stairs, and the cell where playback is."""
    cell = batch.cell
    least = 15 if scene.display.large and cell >= ROUTE_AS_LINE else 10  # pixels for a mark
    side = max(cell * 0.8, least * (1.5 if cell >= ARROWS else 1.3))
    for geometry in batch.geometries:
        queue_marks.paint_parents(painter, scene, theme, geometry, batch.visible)
        queue_marks.paint_order(painter, scene, theme, geometry, batch.visible)
    if scene.trap:
        walls = scene.trap.walls_in(scene.plane, batch.levels)
        most = None if cell >= ROUTE_AS_LINE else stairs.MAX_MARKS * len(batch.geometries)
        centres = batch.centres(walls[batch.visible.holds(walls)][:most])
        marks.cross.many(painter, centres, max(cell * 0.62, least), theme)
    if alone and (scene.analysis or scene.display.large) and not _number_size(scene, cell):
        elsewhere.paint_markers(painter, scene, theme, batch, min(side, max(cell * 0.5, 15)))
    if shown and scene.plane is Plane.LEVEL:
        if _number_size(scene, cell):  # the stairs keep clear of the distances
            shown, badge = shown._replace(centres=shown.centres + 0.37 * cell), max(cell * 0.38, least)
        else:
            badge = max(cell * 0.68, least if cell >= ROUTE_AS_LINE else 8)
        stairs.paint_stairs(painter, scene, theme, shown, min(badge, 46))
    _paint_markers(painter, scene, theme, batch, side)
    centre = batch.centre(scene.plane.to_plane(scene.spotlight)) if scene.spotlight else None
    if scene.moment and centre is not None:
        mark, share = (marks.walker, 0.8) if scene.moment.phase is Phase.WALK else (marks.spotlight, 1.14)
        if scene.spotlight != scene.dungeon.exit or mark is marks.spotlight:  # at E, the walker has left
            mark(painter, centre, side * share, theme)


def _paint_markers(painter: QPainter, scene: Scene, theme: Theme, batch: Batch, side: float) -> None:
    """S and E. They are never dimmed, since they belong to the dungeon and not to its solution."""
    painter.save()
    painter.setOpacity(1)
    for marker, at in markers(scene.dungeon).items():
        if (centre := batch.centre(scene.plane.to_plane(at))) is not None:
            marks.marker(painter, centre, side, theme, marker)
    painter.restore()


def _paint_numbers(
    painter: QPainter, scene: Scene, theme: Theme, geometry: LevelGeometry, visible: CellRange, pixels: float
) -> None:
    if scene.analysis is None:
        return
    rank = scene.analysis.search.rank.transpose(scene.plane.value)[geometry.level][visible.slices]
    walls = scene.plane.section(scene.dungeon, geometry.level)[visible.slices]
    rows, columns = np.nonzero((rank < scene.found) & ~walls)
    minutes = scene.analysis.search.minutes_at(rank[rows, columns])
    painter.setFont(font(pixels, bold=pixels >= 14))
    painter.setPen(QColor(theme.ink))
    centred = Qt.AlignmentFlag.AlignCenter.value
    for row, column, minute in zip(rows.tolist(), columns.tolist(), minutes.tolist(), strict=True):
        painter.drawText(geometry.area(visible.top + row, visible.left + column, 1, 1), centred, str(minute))
