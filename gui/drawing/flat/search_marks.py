"""What the search puts in the cells: their minutes, the marks of the queue, and arrows to their parents."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search import kernels
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.level_geometry import Batch
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.sprites import Mark
from dungeon_studio.gui.drawing.text import draw_text, font
from dungeon_studio.gui.drawing.theme import LIT, Theme
from dungeon_studio.gui.state.scene import Scene

MIN_FONT_SIZE, MIN_CELL_WITH_ARROW, MIN_MARK = 7.5, 12, 12  # pixels
LARGE_MINUTES, SMALL_MINUTES = 0.56, 0.42  # their font's size, as a share of a cell


def paint_front_frame(painter: QPainter, box: QRectF, width: float, radius: float, theme: Theme) -> None:
    """Draw the black frame of the cell that is dequeued next, with a white rim in the dark theme."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, inset in (theme.text, -width / 4), (theme.ink, width / 4):
        painter.setPen(marks.pen(colour, width * 0.6))
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


@Mark
def next_cell(painter: QPainter, side: float, theme: Theme) -> None:
    paint_front_frame(painter, QRectF(-side / 2, -side / 2, side, side), max(2.5, side / 11), 0, theme)


@Mark
def lit_cell(painter: QPainter, side: float, theme: Theme) -> None:
    """The highlight of a queued cell that the pointer is on, in the grid or in the queue."""
    painter.setPen(marks.pen(theme.ink, 1))
    painter.setBrush(QColor(LIT))
    painter.drawRect(QRectF(-side / 2, -side / 2, side, side))


@Mark
def parent_elsewhere(painter: QPainter, side: float, theme: Theme, levels_down: int) -> None:
    """A disc with ▲ or ▼, for a cell that was found from the level above (-1) or below (1).

    With 0 the disc has a dot, for a cell that was found from outside a side view.
    """
    painter.setPen(marks.pen(theme.ink, max(1, side / 14)))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(QPointF(), side / 2, side / 2)
    painter.setBrush(QColor(theme.ink))
    if tip := side * 0.27 * levels_down:
        painter.drawPolygon([QPointF(0, tip), QPointF(0.9, -0.6) * tip, QPointF(-0.9, -0.6) * tip])
    else:
        painter.drawEllipse(QPointF(), side / 7, side / 7)


def font_size_for_minutes(largest: int, cell: float, share: float = LARGE_MINUTES) -> float:
    """The size at which minutes up to `largest` fit into cells of this side; 0 if that is too small."""
    font_size = cell * min(share, 1.15 / len(str(largest)))
    return font_size if font_size >= MIN_FONT_SIZE else 0


def minutes_font_size(scene: Scene, cell: float) -> float:
    """The size of the minutes in the scene's cells; 0 if they are not wanted or do not fit."""
    if scene.analysis is None or not scene.shows_minutes:
        return 0
    share = SMALL_MINUTES if scene.display.parents or scene.shows_distances else LARGE_MINUTES
    return font_size_for_minutes(int(scene.analysis.search.minutes_at(scene.found - 1)), cell, share)


def write_minutes(
    painter: QPainter, centres: NDArray[np.float64], minutes: NDArray[np.intp], colour: str, font_size: float
) -> None:
    """Write each of `minutes` centred on the matching row (x, y) of `centres`."""
    painter.setFont(numbers := font(font_size, bold=font_size >= 14))
    painter.setPen(QColor(colour))
    metrics = QFontMetricsF(numbers)
    half_digit, half_height = metrics.horizontalAdvance("0") / 2, metrics.capHeight() / 2
    for (x, y), text in zip(centres.tolist(), map(str, minutes.tolist()), strict=True):
        painter.drawText(QPointF(x - half_digit * len(text), y + half_height), text)


def paint_minutes(context: PaintContext, batch: Batch, font_size: float) -> None:
    """Write its minutes from S into each cell that has been found."""
    painter, scene, theme, legend = context
    if scene.analysis is None:
        return
    cells, ranks = _found_cells(scene, batch)
    centres, minutes = batch.centres(cells), scene.analysis.search.minutes_at(ranks)
    is_light = _has_light_fill(scene, ranks)
    for colour, where in (theme.ink, is_light), (theme.text, ~is_light):
        write_minutes(painter, centres[where], minutes[where], colour, font_size)
    if len(cells):
        legend.add(tr("minutes from S"), _sample_minutes, theme, int(minutes.max()))


def paint_lit_cell(painter: QPainter, cell: Cell | None, theme: Theme, batch: Batch) -> None:
    """Highlight the queued cell under the pointer. `cell` is in the view's order of axes."""
    if cell and (centre := batch.visible_centre(cell)) is not None:
        lit_cell(painter, centre, max(batch.cell, MIN_MARK), theme)


def paint_next_cell(painter: QPainter, cell: Cell | None, theme: Theme, batch: Batch, legend: Legend) -> None:
    """Frame the cell that is dequeued next. `cell` is in the view's order of axes."""
    if cell and (centre := batch.visible_centre(cell)) is not None:
        next_cell(painter, centre, max(batch.cell * 0.9, MIN_MARK), theme)
        legend.add(tr("front of the queue"), next_cell, theme)


def paint_parents(context: PaintContext, batch: Batch) -> None:
    """Draw an arrow from each found cell to the one that found it, or a disc if that is not in this view."""
    painter, scene, theme, legend = context
    if scene.analysis is None or not scene.display.parents or batch.cell < MIN_CELL_WITH_ARROW:
        return
    grid, side, (cells, _) = scene.analysis.search.grid, batch.cell, _found_cells(scene, batch)
    moves = grid.unpadded(grid.came_from).transpose(scene.plane.value)[tuple(cells.T)]
    for code, move in enumerate(kernels.MOVES, kernels.NORTH):
        if not len(centres := batch.centres(cells[moves == code])):
            continue
        depth, down, across = scene.plane.to_plane(move)
        if depth:
            way = -depth if scene.plane is Plane.LEVEL else 0
            parent_elsewhere.many(
                painter, centres + np.multiply((0.31, -0.31), side), side * 0.36, theme, way
            )
            label = {-1: tr("parent above"), 0: tr("parent outside this side view"), 1: tr("parent below")}[
                way
            ]
            legend.add(label, parent_elsewhere, theme, way)
        else:
            degrees = round(np.degrees(np.arctan2(-down, -across)))
            on_edges = centres - np.multiply((across, down), side / 2)
            marks.parent_arrow.many(painter, on_edges, side * 0.4, theme.text, degrees)
            legend.add(tr("to parent"), marks.parent_arrow, theme.text, degrees)


def _found_cells(scene: Scene, batch: Batch) -> tuple[Cells, NDArray[np.int32]]:
    """The visible cells found so far, in the view's order of axes, and their places in the search's order."""
    assert scene.analysis is not None
    visible = batch.visible
    rank = scene.analysis.search.rank.transpose(scene.plane.value)[batch.levels, *visible.slices]
    walls = np.array([scene.plane.section(scene.dungeon, level)[visible.slices] for level in batch.levels])
    indices, rows, columns = where = np.nonzero((rank < scene.found) & ~walls)
    cells = np.stack([np.take(batch.levels, indices), rows + visible.top, columns + visible.left], axis=1)
    return cells.astype(np.int32), rank[where]


def _has_light_fill(scene: Scene, ranks: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Whether each cell's colour is light in both themes, so that its minutes need dark text."""
    if scene.analysis is None or scene.moment is None or scene.shows_distances:
        return np.full(len(ranks), True)
    rank = scene.analysis.search.rank
    if scene.route:
        return np.isin(ranks, rank[tuple(scene.route.path[scene.first_step :].T)])
    return np.asarray(
        (ranks >= scene.moment.visited) | (ranks == (rank[scene.lit_cell] if scene.lit_cell else -1))
    )


def _sample_minutes(painter: QPainter, centre: QPointF, side: float, theme: Theme, minutes: int) -> None:
    draw_text(painter, centre, str(minutes), theme.text, side * min(0.9, 1.7 / len(str(minutes))), bold=True)
