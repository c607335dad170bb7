"""Paints any number of cells as shaded cubes, at a cost that depends only on the picture's size.

Each cube writes a key, which grows with its nearness, at one pixel of an image. Smearing that image along
two of a cube's edges, and keeping the largest key at each pixel, then draws that face of all cubes at once.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.gui.drawing.cell_colours import ColourTable
from dungeon_studio.gui.drawing.flat.level_geometry import sampling_step
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.theme import mixed

MAX_KINDS = 7
DEPTH_SHADES = 8
FACE_LIGHT = 1.0, 0.84, 0.66
"""The brightness of the top, of the face along a row, and of the face along a column."""
FAR_LIGHT, EDGE_LIGHT = 0.84, 0.88
MIN_SIDE, MIN_SIDE_WITH_EDGES = 2, 5  # pixels
VECTOR_SCALE = 2  # SVG and PDF get an image, with so many pixels to their unit

Keys: TypeAlias = NDArray[np.uint32]


def cube_step(view: Projection) -> int:
    """How many cells, along each side, one cube stands for."""
    return sampling_step(view.cell / MIN_SIDE)


def paint_cubes(
    painter: QPainter, view: Projection, kinds: NDArray[np.uint8], colours: Sequence[QColor]
) -> None:
    """Paint a cube for each cell whose kind is not 0, in `colours[kind - 1]`.

    `kinds` has every `cube_step`th level, row and column.
    """
    scale = VECTOR_SCALE if is_vector(painter) else painter.device().devicePixelRatioF()
    step = cube_step(view)
    height = min(view.drop / max(view.spacing, 1), 2.5 * view.rise)
    axes = np.array([(0, view.drop), view.south.toTuple(), view.east.toTuple()]) * step * scale
    # Turned so, every axis runs towards the viewer, and a cell's index tells its nearness.
    turns = np.array([-1, *np.where(axes[1:, 1] >= 0, 1, -1)])
    kinds = kinds[:: turns[0], :: turns[1], :: turns[2]]
    first = (
        np.array(view.point((0, 0, 0)).toTuple()) * scale + ((np.array(kinds.shape) - 1) * (turns < 0)) @ axes
    )
    axes *= turns[:, None]
    up, south, east = np.array([(0, -height * step * scale), *axes[1:]]).round().astype(int)
    cells = np.stack(
        np.unravel_index(indices := np.flatnonzero(_exposed(kinds, height >= view.drop)), kinds.shape), 1
    )
    corners = (cells @ axes + first + (up - south - east) / 2).round().astype(int)  # the far one of each top
    reach = abs(up) + abs(south) + abs(east) + 2
    seen = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.window()))
    limits = np.array([seen.topLeft().toTuple(), seen.bottomRight().toTuple()]) * scale
    is_seen = ((corners >= limits[0] - reach) & (corners <= limits[1] + reach)).all(axis=1)
    if not is_seen.any():
        return
    cells, corners, indices = cells[is_seen], corners[is_seen], indices[is_seen]
    nearness = cells[:, 1:] @ axes[1:, 1] / max((np.array(kinds.shape[1:]) @ axes[1:, 1]), 1e-9)
    looks = kinds[tuple(cells.T)] * np.uint32(DEPTH_SHADES) + (nearness * DEPTH_SHADES).astype(np.uint32)
    origin = corners.min(axis=0) - reach
    width, rows = corners.max(axis=0) + reach - origin
    keys = np.zeros((rows, width), np.uint32)
    keys[corners[:, 1] - origin[1], corners[:, 0] - origin[0]] = indices << 8 | looks << 2
    keys = _draw_faces(keys, -up, south, east)
    looks = (keys & 0xFF).astype(np.uint16)
    if view.cell * step >= MIN_SIDE_WITH_EDGES:
        looks[1:, 1:] += ((keys[1:, 1:] != keys[1:, :-1]) | (keys[1:, 1:] != keys[:-1, 1:])) * np.uint16(256)
    pixels = _shades(tuple(colour.rgb() for colour in colours)).take(looks)
    image = QImage(pixels.data, int(width), int(rows), QImage.Format.Format_ARGB32_Premultiplied)
    painter.drawImage(QRectF(QPointF(*origin) / scale, image.size().toSizeF() / scale), image)


def _exposed(kinds: NDArray[np.uint8], do_levels_touch: bool) -> Mask:
    """True at the cubes that their three nearer neighbours do not hide."""
    filled = kinds > 0
    if do_levels_touch:
        filled[:-1, :-1, :-1] &= ~(filled[1:, :-1, :-1] & filled[:-1, 1:, :-1] & filled[:-1, :-1, 1:])
    return filled


def _draw_faces(keys: Keys, down: NDArray[np.intp], south: NDArray[np.intp], east: NDArray[np.intp]) -> Keys:
    """Grow each key into its cube's three faces, and put the face's number into the key's last two bits."""
    keys = _smeared(_smeared(keys, np.array([1, 0])), np.array([0, 1]))  # or rounding would leave pinholes
    along_row = _smeared(keys, east)
    picture = _smeared(along_row, south)
    for face, (edge, offset) in enumerate([(along_row, south), (_smeared(keys, south), east)], 1):
        _raise_to(picture, _smeared(edge, down) | np.uint32(face), offset)
    return picture


def _smeared(keys: Keys, vector: NDArray[np.intp]) -> Keys:
    """The image in which each pixel's key is drawn out into a line. Its length doubles with each pass."""
    while vector.any():
        half = (vector + np.sign(vector) * (abs(vector) == abs(vector).max())) / 2
        half, shorter = half.astype(int), keys
        keys = shorter.copy()
        _raise_to(keys, shorter, half)
        vector = vector - half
    return keys


def _raise_to(keys: Keys, others: Keys, offset: NDArray[np.intp]) -> None:
    """Keep the larger of each key and of `others` moved by (x, y). The images have empty margins."""
    target, source, shift = keys.ravel(), others.ravel(), int(offset[1] * keys.shape[1] + offset[0])
    ours, theirs = (
        slice(max(shift, 0), len(target) + min(shift, 0)),
        slice(max(-shift, 0), len(target) - max(shift, 0)),
    )
    np.maximum(target[ours], source[theirs], out=target[ours])


@cache
def _shades(colours: tuple[int, ...]) -> ColourTable:
    """The pixel for each look: of an edge or not, a kind, a depth and a face, from the highest bit down."""
    table = np.zeros((2, MAX_KINDS + 1, DEPTH_SHADES, 4), np.uint32)
    for edge, kind, depth, face in np.ndindex(2, len(colours), DEPTH_SHADES, len(FACE_LIGHT)):
        light = (
            FACE_LIGHT[face] * EDGE_LIGHT**edge * (FAR_LIGHT + (1 - FAR_LIGHT) * depth / (DEPTH_SHADES - 1))
        )
        table[edge, kind + 1, depth, face] = mixed("#101828", QColor(colours[kind]), light).rgba()
    return table.ravel()
