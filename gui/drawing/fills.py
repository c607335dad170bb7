"""Draws numpy arrays quickly: many lines or rectangles at once, and cells as an image or as shapes."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from shiboken6 import Shiboken

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.gui.drawing.cell_colours import ColourIndices, ColourTable
from dungeon_studio.gui.drawing.sprites import is_vector

OPAQUE = 0xFF000000
MAX_CELLS_IN_A_PATH = 8000  # Qt keeps every other thread waiting while it writes a path


def draw_lines(painter: QPainter, ends: NDArray[Any]) -> None:
    """Draw a line for each row (x1, y1, x2, y2). Qt reads the array in place, as making QLineFs is slow."""
    if len(ends):
        ends = np.ascontiguousarray(ends, np.float64)
        painter.drawLines(cast(QLineF, Shiboken.wrapInstance(ends.ctypes.data, QLineF)), len(ends))


def fill_rects(painter: QPainter, rects: NDArray[Any], brush: QColor) -> None:
    """Fill a rectangle for each row (x, y, width, height) of an array, which Qt reads in place."""
    if len(rects):
        rects = np.ascontiguousarray(rects, np.float64)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRects(cast(QRectF, Shiboken.wrapInstance(rects.ctypes.data, QRectF)), len(rects))


def runs(mask: Mask) -> list[tuple[int, int, int]]:
    """The runs of true cells along the rows, as (row, first column, end column).

    >>> runs(np.array([[1, 1, 0, 1]], bool))
    [(0, 0, 2), (0, 3, 4)]
    """
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return list(zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True))


def outline_of(mask: Mask) -> QPainterPath:
    """The true cells as a path of few rectangles, in which a cell is one unit wide."""
    tops: dict[tuple[int, int, int], int] = {}
    for row, first, end in runs(mask):
        tops[row + 1, first, end] = tops.pop((row, first, end), row)  # joins the same run in the row before
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for (bottom, first, end), top in tops.items():
        path.addRect(first, top, end - first, bottom - top)
    return path


def fill_cells(painter: QPainter, area: QRectF, colours: ColourIndices, table: ColourTable) -> None:
    fill_levels(painter, [area], colours[None], table)


def fill_levels(painter: QPainter, areas: list[QRectF], colours: ColourIndices, table: ColourTable) -> None:
    """Paint each level of `colours`, which index `table`, into the matching rectangle of `areas`."""
    if is_vector(painter):
        for area, level in zip(areas, colours, strict=True):
            fill_with_shapes(painter, area, level, table)
        return
    _, rows, columns = colours.shape
    form = QImage.Format.Format_RGB32 if table[0] >= OPAQUE else QImage.Format.Format_ARGB32
    for area, pixels in zip(areas, table.take(colours), strict=True):
        painter.drawImage(area, QImage(pixels.data, columns, rows, form))


def fill_with_shapes(painter: QPainter, area: QRectF, colours: ColourIndices, table: ColourTable) -> None:
    """Fill an area with one level of colours as vector shapes, for SVG and PDF."""
    rows, columns = colours.shape
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(area.width() / columns, area.height() / rows)
    painter.fillRect(QRectF(0, 0, columns, rows), QColor.fromRgba(int(table[0])))
    band_rows = max(1, MAX_CELLS_IN_A_PATH // columns)
    for band in np.split(colours, range(band_rows, rows, band_rows)):
        for colour in np.flatnonzero(np.bincount(band.ravel())[1:]) + 1:
            painter.fillPath(outline_of(band == colour), QColor.fromRgba(int(table[colour])))
        painter.translate(0, band_rows)
    painter.restore()
