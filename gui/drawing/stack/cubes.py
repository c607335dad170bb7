"""Paints any number of cells as shaded cubes, at a cost that depends only on the picture's size.

Each cube writes a key, which grows with its nearness, at one pixel of an image. Smearing that image along
two of a cube's edges, and keeping the largest key at each pixel, then draws that face of all cubes at once.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.gui.drawing.flat.level_geometry import sampling_step
from dungeon_studio.gui.drawing.sprites import is_vector
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.theme import mixed

MAX_KINDS = 3
MAX_CUBES = 64_000
DEPTH_SHADES = 8
FACE_LIGHT = 1.0, 0.84, 0.66
"""The brightness of the top, of the face along a row, and of the face along a column."""
FAR_LIGHT, EDGE_LIGHT = 0.84, 0.88
MIN_SIDE, MIN_SIDE_WITH_EDGES = 2, 5  # pixels
VECTOR_SCALE = 2  # SVG and PDF get an image, with so many pixels to their unit

Keys: TypeAlias = NDArray[np.uint32]
Offset: TypeAlias = tuple[int, int]  # x and y, in pixels


def cube_step(view: Projection) -> int:
    """How many cells, along each side, one cube stands for."""
    share = MAX_CUBES / (view.levels * view.rows * view.columns)
    return sampling_step(min(view.cell / MIN_SIDE, share ** (1 / 3)))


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
    up, south, east = edges = np.array([(0, -height * step * scale), *axes[1:]]).round().astype(int)
    indices = np.flatnonzero(_exposed(kinds, height >= view.drop))
    cells = np.array(np.unravel_index(indices, kinds.shape), np.float32)
    far_corner = first + (up - south - east) / 2  # of the first cube's top
    corners = (axes.T.astype(np.float32) @ cells + far_corner[:, None]).round().astype(int)
    reach = abs(edges).sum(axis=0) + 2
    seen = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.window()))
    low, high = np.array([seen.topLeft().toTuple(), seen.bottomRight().toTuple()]) * scale + [-reach, reach]
    is_seen = ((corners >= low[:, None]) & (corners <= high[:, None])).all(axis=0)
    if not is_seen.any():
        return
    nearness = axes[1:, 1] @ cells[1:] / max(np.array(kinds.shape[1:]) @ axes[1:, 1], 1e-9)
    looks = kinds.ravel()[indices] * np.uint32(DEPTH_SHADES) + (nearness * DEPTH_SHADES).astype(np.uint32)
    corners = corners.compress(is_seen, axis=1)
    origin = corners.min(axis=1) - reach
    width, rows = corners.max(axis=1) + reach - origin
    keys = np.zeros((rows, width), np.uint32)
    keys[corners[1] - origin[1], corners[0] - origin[0]] = (indices << 8 | looks << 2)[is_seen]
    keys = _draw_faces(keys, *(tuple(each.tolist()) for each in (-up, south, east)))
    looks = keys.astype(np.uint8)
    if view.cell * step >= MIN_SIDE_WITH_EDGES:
        is_edge = (keys[1:, 1:] != keys[1:, :-1]) | (keys[1:, 1:] != keys[:-1, 1:])
        looks[1:, 1:] |= is_edge * np.uint8(128)
    image = QImage(looks.data, int(width), int(rows), int(width), QImage.Format.Format_Indexed8)
    image.setColorTable(_shades(tuple(colour.rgb() for colour in colours)))
    painter.drawImage(QRectF(QPointF(*origin) / scale, image.size().toSizeF() / scale), image)


def _exposed(kinds: NDArray[np.uint8], do_levels_touch: bool) -> Mask:
    """True at the cubes that their three nearer neighbours do not hide."""
    filled = kinds > 0
    if do_levels_touch:
        filled[:-1, :-1, :-1] &= ~(filled[1:, :-1, :-1] & filled[:-1, 1:, :-1] & filled[:-1, :-1, 1:])
    return filled


def _draw_faces(keys: Keys, down: Offset, south: Offset, east: Offset) -> Keys:
    """Grow each key into its cube's three faces, and put the face's number into the key's last two bits."""
    top, side, spare = np.zeros((3, *keys.shape), np.uint32)  # reused, as fresh memory costs more than a pass
    _smear(keys, [(1, 0), (0, 1)], top, spare)  # or rounding would leave pinholes
    keys, top = top, keys
    _smear(keys, [*_halves(east), *_halves(south)], top, spare)
    for face, (along, offset) in enumerate([(east, south), (south, east)], 1):
        _smear(keys, [*_halves(along), *_halves(down)], side, spare)
        side |= np.uint32(face)
        _largest(top, side, offset, top)
    return np.asarray(top)


def _halves(vector: Offset) -> Iterator[Offset]:
    """Yield half of a vector, half of the rest, and so on. Every sum of some of them lies on its line."""
    x, y = vector
    while longest := max(abs(x), abs(y)):
        half_x, half_y = (int((each + int(each / longest)) / 2) for each in (x, y))  # the longer rounds up
        yield half_x, half_y
        x, y = x - half_x, y - half_y


def _smear(keys: Keys, offsets: list[Offset], result: Keys, spare: Keys) -> None:
    """Draw each pixel's key out to every sum of some of these offsets, into `result`."""
    offsets = offsets or [(0, 0)]
    for left, offset in zip(range(len(offsets), 0, -1), offsets, strict=True):
        keys = _largest(keys, keys, offset, result if left % 2 else spare)


def _largest(keys: Keys, others: Keys, offset: Offset, result: Keys) -> Keys:
    """Write the larger of each key and of `others` moved by (x, y). The images have empty margins."""
    size, shift = keys.size, offset[1] * keys.shape[1] + offset[0]
    ours, theirs = slice(max(shift, 0), size + min(shift, 0)), slice(max(-shift, 0), size - max(shift, 0))
    np.maximum(keys.ravel()[ours], others.ravel()[theirs], out=result.ravel()[ours])
    for margin in slice(ours.start), slice(ours.stop, None):
        result.ravel()[margin] = keys.ravel()[margin]
    return result


@cache
def _shades(colours: tuple[int, ...]) -> list[int]:
    """The pixel for each look: of an edge or not, a kind, a depth and a face, from the highest bit down."""
    table = np.zeros((2, MAX_KINDS + 1, DEPTH_SHADES, 4), np.uint32)
    for edge, kind, depth, face in np.ndindex(2, len(colours), DEPTH_SHADES, len(FACE_LIGHT)):
        light = (
            FACE_LIGHT[face] * EDGE_LIGHT**edge * (FAR_LIGHT + (1 - FAR_LIGHT) * depth / (DEPTH_SHADES - 1))
        )
        table[edge, kind + 1, depth, face] = mixed("#101828", QColor(colours[kind]), light).rgba()
    return list(table.ravel().tolist())
