"""What the path and the marks stand on: a flat level's cells, the lines between them, and their chevrons."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import WALL, Shades, colour_table
from dungeon_studio.gui.drawing.fills import draw_lines, fill_cells
from dungeon_studio.gui.drawing.flat.adjacent_levels import ABOVE, BELOW, Links
from dungeon_studio.gui.drawing.sprites import Mark, is_vector, scale_of
from dungeon_studio.gui.drawing.theme import Theme, faded

LARGEST_TILE = 64  # in device pixels. Larger cells are few, and their tiles would take much memory
KINDS_OF_LINK = ABOVE + BELOW + 1


class Look(NamedTuple):
    """With a cell's shade and links, it decides every pixel of the cell."""

    theme: Theme
    cell: float
    on_floor: str | None
    on_wall: str | None
    """The colours of the chevrons, if there are any."""


def paint_ground(
    painter: QPainter, theme: Theme, corner: QPointF, cell: float, shades: Shades, links: Links
) -> None:
    """Cells of whole pixels are copied from tiles, in a third of the time that drawing them takes."""
    look, scale = Look(theme, cell, links.on_floor, links.on_wall), scale_of(painter)
    side, (rows, columns) = round(cell * scale), shades.shape
    if is_vector(painter) or side > LARGEST_TILE or abs(side - cell * scale) > 1e-6:
        area = QRectF(corner.x(), corner.y(), columns * cell, rows * cell)
        fill_cells(painter, area, shades, colour_table(theme))
        _draw_over_fill(painter, look, area, shades, links.flags)
        return
    first_lines = (shades.astype(np.intp) * KINDS_OF_LINK + links.flags) * side
    pixels = _tiles(look, scale).take(first_lines[:, None] + np.arange(side)[:, None], axis=0)
    painter.drawImage(corner, _image_on(pixels.reshape(rows * side, columns * side), scale))


@lru_cache(maxsize=12)
def _tiles(look: Look, scale: float) -> NDArray[np.uint32]:
    """The lines of pixels of a column of cells, which has each shade with each kind of link."""
    kinds = np.arange(len(colour_table(look.theme)) * KINDS_OF_LINK)[:, None]
    shades, flags = (each.astype(np.uint8) for each in np.divmod(kinds, KINDS_OF_LINK))
    side = round(look.cell * scale)
    pixels = colour_table(look.theme)[shades].repeat(side, 0).repeat(side, 1)  # Qt's stretch would drift
    image = _image_on(pixels, scale)
    with QPainter(image) as painter:
        _draw_over_fill(painter, look, QRectF(0, 0, look.cell, len(kinds) * look.cell), shades, flags)
    return pixels


def _image_on(pixels: NDArray[np.uint32], scale: float) -> QImage:
    image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    return image


def _draw_over_fill(painter: QPainter, look: Look, area: QRectF, shades: Shades, flags: Shades) -> None:
    cell = look.cell
    _draw_lines(painter, faded(look.theme.lines, 0.3 if cell >= 14 else 0.18), area, cell)
    side = 2.4 + min(cell, 64) * 0.13
    first = np.array([area.left(), area.top()]) + side * 0.95
    for ink, where in (look.on_floor, shades != WALL), (look.on_wall, shades == WALL):
        if ink:
            for kind in range(1, KINDS_OF_LINK):
                cells = np.argwhere(where & (flags == kind))[:, ::-1]
                _chevrons.many(painter, first + cells * cell, side * 1.4, ink, kind)


def _draw_lines(painter: QPainter, colour: QColor, area: QRectF, cell: float) -> None:
    """Along the first pixels of each cell, so that no line belongs to two."""
    scale = scale_of(painter)
    width = round(scale) / scale
    xs = np.arange(area.left(), area.right() - cell / 2, cell) + width / 2
    ys = np.arange(area.top(), area.bottom() - cell / 2, cell) + width / 2
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
    draw_lines(painter, np.add(np.outer(xs, (1, 0, 1, 0)), (0, area.top(), 0, area.bottom())))
    draw_lines(painter, np.add(np.outer(ys, (0, 1, 0, 1)), (area.left(), 0, area.right(), 0)))


@Mark
def _chevrons(painter: QPainter, side: float, colour: str, flags: int) -> None:
    for flag, depth in (ABOVE, -0.22), (BELOW, 0.36):
        if flags & flag:
            marks.chevron(painter, QPointF(0, depth * side), side / 1.4, colour, flag == ABOVE)
