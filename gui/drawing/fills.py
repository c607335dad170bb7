"""The two forms of cells: an image, which is fast, and merged rectangles, which scale."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPainterPath

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.gui.drawing.shades import Shades


def is_vector(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.SVG


def runs(mask: Mask) -> list[tuple[int, int, int]]:
    """Each stretch of true cells along a row, as (row, first column, end column).

    >>> runs(np.array([[1, 1, 0, 1]], bool))
    [(0, 0, 2), (0, 3, 4)]
    """
    padded = np.zeros((mask.shape[0], mask.shape[1] + 2), np.bool_)
    padded[:, 1:-1] = mask
    rows, columns = np.nonzero(padded[:, 1:] != padded[:, :-1])
    return list(zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True))


def outline_of(mask: Mask) -> QPainterPath:
    """The true cells as few rectangles, a unit for a cell."""
    tops: dict[tuple[int, int, int], int] = {}
    for row, first, end in runs(mask):
        tops[row + 1, first, end] = tops.pop((row, first, end), row)  # joins the same run in the row before
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for (bottom, first, end), top in tops.items():
        path.addRect(first, top, end - first, bottom - top)
    return path


def fill_cells(
    painter: QPainter, area: QRectF, shades: Shades, table: list[int], as_shapes: bool = False
) -> None:
    rows, columns = shades.shape
    if not (as_shapes or is_vector(painter)):
        image = QImage(shades.data, columns, rows, columns, QImage.Format.Format_Indexed8)
        image.setColorTable(table)
        painter.drawImage(area, image)
        return
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(area.width() / columns, area.height() / rows)
    painter.fillRect(QRectF(0, 0, columns, rows), QColor.fromRgba(table[0]))
    for shade in np.flatnonzero(np.bincount(shades.ravel())[1:]) + 1:
        painter.fillPath(outline_of(shades == shade), QColor.fromRgba(table[shade]))
    painter.restore()
