"""Paints the cells of levels and side views: their colours, and the grid lines between them."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import cell_colours, marks
from dungeon_studio.gui.drawing.cell_colours import ColourIndices, colour_table, colours_of
from dungeon_studio.gui.drawing.fills import draw_lines, fill_levels
from dungeon_studio.gui.drawing.flat.level_geometry import Batch
from dungeon_studio.gui.drawing.flat.line_art import paint_line_art
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.theme import DISTANCE_RAMP, Theme, faded
from dungeon_studio.gui.state.scene import Scene

MIN_CELL_WITH_LINE = 5
"""The smallest cell, in pixels, in which the route is a line. Below it, the route's cells are coloured."""
MIN_CELL_WITH_GRID = 9


def paint_colours(painter: QPainter, scene: Scene, theme: Theme, batch: Batch) -> ColourIndices:
    """Paint the cells' colours and each level's frame. Return the colour indices, for the legend."""
    colours, areas = colours_of(scene, batch.levels, batch.visible), batch.areas()
    if batch.cell < MIN_CELL_WITH_LINE:
        cell_colours.colour_fine_marks(colours, scene, batch.levels, batch.visible)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QColor(theme.lines))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRects([area.adjusted(-0.5, -0.5, 0.5, 0.5) for area in areas])
    fill_levels(painter, areas, colours, colour_table(theme))
    return colours


def list_colours(scene: Scene, theme: Theme, colours: ColourIndices, legend: Legend) -> None:
    """Add the colours that occur among these cells to the legend."""
    if (colours == cell_colours.ROCK).any():
        legend.add(tr("wall"), _wall_sample, theme, leads=True)
    if scene.analysis is None:
        return
    if not theme.line_art and colours.max() >= cell_colours.DISTANCE.start:
        list_distances(scene, theme, legend)
    for index, colour, label in (
        (cell_colours.FRONTIER, theme.frontier, tr("frontier")),
        (cell_colours.VISITED, theme.visited, tr("visited")),
        (cell_colours.START_REGION, theme.start_region, tr("reached from S")),
        (cell_colours.EXIT_REGION, theme.exit_region, tr("joined to E")),
        (cell_colours.ON_SOME_ROUTE, cell_colours.route_fills(theme)[0], tr("on some shortest route")),
    ):
        if colour != theme.floor and (colours == index).any():
            legend.add(label, marks.swatch, theme, colour, None)
    if (colours == cell_colours.ON_ALL_ROUTES).any():
        legend.add(tr("on every one"), marks.framed_swatch, theme, cell_colours.route_fills(theme)[1])
    if (colours == cell_colours.ROUTE).any():
        legend.add(tr("route"), marks.line_sample, theme.path, length=marks.LINE_LENGTH)


def list_distances(scene: Scene, theme: Theme, legend: Legend) -> None:
    """Add the colour scale of minutes to the legend. It ends in "?" until playback has found the answer."""
    if scene.analysis:
        is_known = scene.moment is None or scene.moment.has_answer
        last = f"{scene.analysis.search.last_minute:,}" if is_known else "?"
        legend.add_ramp(tr("minutes from S"), theme, DISTANCE_RAMP, "0", last)


def paint_grid(painter: QPainter, scene: Scene, theme: Theme, batch: Batch) -> None:
    """Draw the lines between the cells; on a worksheet, the walls' hatching too."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for level, area in zip(batch.levels, batch.areas(), strict=True):
        if theme.line_art:
            paint_line_art(
                painter, theme, area, scene.plane.section(scene.dungeon, level)[batch.visible.slices]
            )
        elif batch.cell >= MIN_CELL_WITH_GRID:
            _paint_grid_lines(painter, theme, area, batch.cell)


def frame_cells_on_all_routes(painter: QPainter, scene: Scene, theme: Theme, batch: Batch) -> None:
    """Frame the cells that every shortest route passes, so that they are not told by colour alone."""
    if scene.routes and batch.cell >= MIN_CELL_WITH_GRID:
        visible = batch.visible
        cells = np.argwhere(scene.routes.on_all.transpose(scene.plane.value)[batch.levels, *visible.slices])
        cells[:, 0] = np.take(batch.levels, cells[:, 0])
        marks.frame.many(
            painter, batch.centres(cells + np.array([0, visible.top, visible.left])), batch.cell, theme
        )


def _paint_grid_lines(painter: QPainter, theme: Theme, area: QRectF, cell: float) -> None:
    """Draw a line along the first pixels of each row and column."""
    xs = np.arange(area.left(), area.right() - cell / 2, cell) + 0.5
    ys = np.arange(area.top(), area.bottom() - cell / 2, cell) + 0.5
    painter.setPen(QPen(faded(theme.grid, 0.3 if cell >= 14 else 0.18), 1, c=Qt.PenCapStyle.FlatCap))
    draw_lines(painter, np.add(np.outer(xs, (1, 0, 1, 0)), (0, area.top(), 0, area.bottom())))
    draw_lines(painter, np.add(np.outer(ys, (0, 1, 0, 1)), (area.left(), 0, area.right(), 0)))


def _wall_sample(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    marks.swatch(painter, centre, side, theme, theme.wall, None)
    if theme.line_art:
        area = QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
        paint_line_art(painter, theme, area, np.ones((1, 1), np.bool_))
