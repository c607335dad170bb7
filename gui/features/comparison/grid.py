"""A search on the levels: the cells that it has reached and, at its end, a route that may break the rules."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.mistakes.comparison import Side
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange, table_of
from dungeon_studio.gui.drawing.fills import draw_lines, fill_levels
from dungeon_studio.gui.drawing.flat.adjacent_levels import paint_stairs
from dungeon_studio.gui.drawing.flat.cells import MIN_CELL_WITH_GRID
from dungeon_studio.gui.drawing.flat.level_geometry import Batch, LevelGeometry
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.text import draw_text
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Display, Scene

UNREACHED, VISITED, WAITING = range(3)
SMALLEST_NUMBER = 8  # pixels


def paint_search(
    painter: QPainter, side: Side, dungeon: Dungeon, theme: Theme, geometries: list[LevelGeometry]
) -> None:
    """Paint over these levels, which are there already."""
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
            painter, Scene(dungeon, display=Display(large=True)), theme, geometry, batch.visible, Legend()
        )
    if side.route is not None:
        _paint_route(painter, side.route, theme, batch)
    if batch.cell * 0.36 >= SMALLEST_NUMBER:
        _paint_numbers(painter, side, dungeon, theme, batch)
    size = max(batch.cell * 0.8, 15 if batch.cell >= MIN_CELL_WITH_GRID else 13)
    for marker, cell in markers(dungeon).items():
        if (centre := batch.centre(cell)) is not None:
            marks.marker(painter, centre, size, theme, marker)
    if not side.has_ended and (taken := trace.taken(side.position)) is not None:
        marks.spotlight.many(painter, _centres(batch, queued[[taken]]), size * 1.14, theme)
    painter.restore()


def _centres(batch: Batch, cells: Cells) -> NDArray[np.float64]:
    """The centres of those cells that are on the batch's levels."""
    return batch.centres(cells[np.isin(cells[:, 0], batch.levels)])


def _paint_route(painter: QPainter, route: Cells, theme: Theme, batch: Batch) -> None:
    """A move that the rules do not allow is dashed, in the colour of faults."""
    before, after = route[:-1], route[1:]
    is_legal, climb = abs(after - before).sum(axis=1) == 1, after[:, 0] - before[:, 0]
    in_sight = np.isin(before[:, 0], batch.levels) & np.isin(after[:, 0], batch.levels)
    width = max(batch.cell * 0.22, min(batch.cell * 0.6, 4))
    dashed = marks.pen(theme.path_end, width)
    dashed.setDashPattern([0.7, 1.6])
    solid = marks.pen(theme.path, width, rounded=batch.cell >= MIN_CELL_WITH_GRID)
    for pen, moves in (solid, is_legal & (climb == 0) & in_sight), (dashed, ~is_legal & in_sight):
        painter.setPen(pen)
        draw_lines(painter, np.hstack([batch.centres(before[moves]), batch.centres(after[moves])]))
    if batch.cell >= MIN_CELL_WITH_GRID or np.count_nonzero(climb) <= 4 * len(batch.levels):
        size = max(batch.cell * 0.68, 8)
        marks.arrival.many(painter, _centres(batch, after[is_legal & (climb != 0)]), size / 2, theme)
        for way in -1, 1:
            marks.climb.many(
                painter, _centres(batch, before[is_legal & (climb == way)]), size, theme, way < 0
            )


def _paint_numbers(painter: QPainter, side: Side, dungeon: Dungeon, theme: Theme, batch: Batch) -> None:
    """How often a cell was queued, if more than once; or else its number in the queue, if it is there."""
    queued, cell = side.trace.cells[: side.trace.queued(side.position)], batch.cell
    times = np.zeros(dungeon.shape, np.intp)
    np.add.at(times, tuple(queued.T), 1)
    if side.route is None:
        waiting = side.trace.waiting(side.position)
        for rank in waiting[times[tuple(queued[waiting].T)] == 1].tolist():
            if (centre := batch.centre(queued[rank].tolist())) is not None:
                _write(painter, centre, str(rank + 1), theme, cell)
    badge = QRectF(0, 0, cell * 0.9, cell * 0.5)
    for level, row, column in np.argwhere(times > 1).tolist():
        if (centre := batch.centre((level, row, column))) is not None:
            badge.moveCenter(centre if side.route is None else centre - QPointF(0, cell * 0.3))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(mixed(theme.path_end, "white", 0.7))
            painter.drawRoundedRect(badge, cell / 8, cell / 8)
            _write(painter, badge.center(), f"×{times[level, row, column]}", theme, cell * 0.9)


def _write(painter: QPainter, centre: QPointF, text: str, theme: Theme, cell: float) -> None:
    draw_text(painter, centre, text, theme.ink, cell * min(0.45, 1.25 / len(text)), bold=True)
