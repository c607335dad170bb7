"""Paints a search on the levels: the cells that it has reached, and its route, which may break the rules."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from dungeon_studio.core.dungeon import Dungeon, Mask
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.mistakes.comparison import Side
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange, table_of
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.fills import draw_lines, fill_levels
from dungeon_studio.gui.drawing.flat import search_marks
from dungeon_studio.gui.drawing.flat.adjacent_levels import paint_stairs
from dungeon_studio.gui.drawing.flat.cells import MIN_CELL_WITH_GRID
from dungeon_studio.gui.drawing.flat.level_geometry import Batch, LevelGeometry
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.queue import Queue
from dungeon_studio.gui.drawing.text import draw_text, fitting_font_size
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Display, Scene

UNREACHED, VISITED, WAITING, ON_ROUTE = range(4)


def paint_search(
    painter: QPainter,
    side: Side,
    dungeon: Dungeon,
    theme: Theme,
    geometries: list[LevelGeometry],
    queue: Queue,
) -> None:
    """Paint one search's reached cells, minutes and route over levels whose walls are already painted."""
    trace, batch = side.trace, Batch(geometries, CellRange(0, 0, *dungeon.shape[1:]))
    queued, waiting = trace.cells[: trace.queued(side.position)], trace.waiting(side.position)
    colours = np.full(dungeon.shape, UNREACHED, np.uint8)
    colours[tuple(queued.T)] = VISITED
    if side.route is None:
        colours[tuple(queued[waiting].T)] = WAITING
    opacity = 0.85 if batch.cell >= MIN_CELL_WITH_GRID else 1  # the grid lines show through
    table = table_of("transparent", faded(theme.visited, opacity), faded(theme.frontier, opacity))
    painter.save()
    fill_levels(painter, batch.areas(), colours[batch.levels], table)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for geometry in geometries:
        paint_stairs(
            PaintContext(painter, Scene(dungeon, display=Display(large=True)), theme, Legend()),
            geometry,
            batch.visible,
        )
    font_size = search_marks.font_size_for_minutes(int(trace.cell_minutes[: len(queued)].max()), batch.cell)
    if side.route is not None:
        _paint_route(painter, side.route, theme, batch, has_minutes=font_size > 0)
        colours[tuple(side.route.T)] = ON_ROUTE
    search_marks.paint_lit_cell(painter, queue.lit, theme, batch)
    following = next((card.cell for card in queue.cards if card.is_next), None)
    search_marks.paint_next_cell(painter, following, theme, batch, Legend())
    if font_size:
        is_light = colours != VISITED  # in both themes
        if queue.lit:
            is_light[queue.lit] = True
        _paint_minutes(painter, side, theme, batch, is_light, font_size)
    size = max(batch.cell * 0.8, 15 if batch.cell >= MIN_CELL_WITH_GRID else 13)
    for marker, cell in markers(dungeon).items():
        if (centre := batch.centre(cell)) is not None:
            marks.marker(painter, centre, size, theme, marker)
    if not side.has_ended and (taken := trace.taken(side.position)) is not None:
        marks.spotlight.many(painter, _centres(batch, queued[[taken]]), size * 1.14, theme)
    painter.restore()


def _centres(batch: Batch, cells: Cells) -> NDArray[np.float64]:
    """The pixel centres of the cells, leaving out any that are not on the levels being painted."""
    return batch.centres(cells[np.isin(cells[:, 0], batch.levels)])


def _paint_route(painter: QPainter, route: Cells, theme: Theme, batch: Batch, *, has_minutes: bool) -> None:
    """Paint the route as a line, or with `has_minutes` as a band behind them. Illegal moves are dashed."""
    before, after = route[:-1], route[1:]
    is_legal, climb = abs(after - before).sum(axis=1) == 1, after[:, 0] - before[:, 0]
    in_sight = np.isin(before[:, 0], batch.levels) & np.isin(after[:, 0], batch.levels)
    width = max(batch.cell * 0.22, min(batch.cell * 0.6, 4))
    dashed = marks.pen(theme.path_end, width)
    dashed.setDashPattern([0.7, 1.6])
    solid = marks.pen(theme.path, width, rounded=batch.cell >= MIN_CELL_WITH_GRID)
    if has_minutes:
        solid = marks.pen(theme.badge, batch.cell * 0.66)
    for pen, moves in (dashed, ~is_legal & in_sight), (solid, is_legal & (climb == 0) & in_sight):
        painter.setPen(pen)
        draw_lines(painter, np.hstack([batch.centres(before[moves]), batch.centres(after[moves])]))
    if has_minutes:  # the band has no part on a cell that the route only passes by stairs or diagonally
        painter.drawPoints([QPointF(x, y) for x, y in _centres(batch, route).tolist()])
    if batch.cell >= MIN_CELL_WITH_GRID or np.count_nonzero(climb) <= 4 * len(batch.levels):
        size, aside = (batch.cell * 0.4, batch.cell * 0.34) if has_minutes else (max(batch.cell * 0.68, 8), 0)
        marks.arrival.many(painter, _centres(batch, after[is_legal & (climb != 0)]) + aside, size / 2, theme)
        for way in -1, 1:
            centres = _centres(batch, before[is_legal & (climb == way)]) + aside
            marks.climb.many(painter, centres, size, theme, way < 0)


def _paint_minutes(
    painter: QPainter, side: Side, theme: Theme, batch: Batch, is_light: Mask, font_size: float
) -> None:
    """Write the minutes that the search first gave to each cell. A cell queued again also gets a badge."""
    queued = side.trace.cells[: side.trace.queued(side.position)]
    _, ranks, times = np.unique(
        np.ravel_multi_index(queued.T, is_light.shape), return_index=True, return_counts=True
    )
    in_sight = np.isin(queued[ranks, 0], batch.levels)
    ranks, times = ranks[in_sight], times[in_sight]
    centres, on_light = batch.centres(queued[ranks]), is_light[tuple(queued[ranks].T)]
    _paint_times_queued(painter, centres[times > 1], times[times > 1], theme, batch.cell)
    centres[times > 1, 1] += batch.cell * 0.22
    for colour, where in (theme.ink, on_light), (theme.text, ~on_light):
        search_marks.write_minutes(
            painter, centres[where], side.trace.cell_minutes[ranks[where]], colour, font_size
        )


def _paint_times_queued(
    painter: QPainter, centres: NDArray[np.float64], times: NDArray[np.intp], theme: Theme, cell: float
) -> None:
    """Put a badge such as ×3 into the upper half of each of these cells."""
    badge = QRectF(0, 0, cell * 0.94, cell * 0.46)
    for (x, y), count in zip(centres.tolist(), times.tolist(), strict=True):
        badge.moveCenter(QPointF(x, y - cell * 0.27))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(mixed(theme.path_end, "white", 0.7))
        painter.drawRoundedRect(badge, cell / 8, cell / 8)
        font_size = fitting_font_size(f"×{count}", badge.height(), badge.width())
        draw_text(painter, badge.center(), f"×{count}", theme.ink, font_size, bold=True)
