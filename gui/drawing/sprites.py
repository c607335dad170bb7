"""Sprites: marks that are drawn once and then copied, several times as fast. SVG and PDF get shapes."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import Generic, TypeVarTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

Details = TypeVarTuple("Details")


def is_vector(painter: QPainter) -> bool:
    """Whether the painter writes SVG or PDF, or prints."""
    return isinstance(painter.device(), (QSvgGenerator, QPagedPaintDevice))


class Mark(Generic[*Details]):
    """A decorator that turns a function which draws about (0, 0) into a cached mark for any position.

    `draw(painter, side, *details)` becomes `mark(painter, centre, side, *details)`, with `side` in pixels.
    """

    def __init__(self, draw: Callable[[QPainter, float, *Details], None]) -> None:
        self._draw = draw

    def __call__(self, painter: QPainter, centre: QPointF, side: float, *details: *Details) -> None:
        if is_vector(painter):
            painter.save()
            painter.translate(centre)
            self._draw(painter, side, *details)
            painter.restore()
        else:
            image, reach = _sprite(self._draw, round(side), painter.device().devicePixelRatioF(), *details)
            painter.drawImage(round(centre.x()) - reach, round(centre.y()) - reach, image)

    def many(self, painter: QPainter, centres: NDArray[np.float64], side: float, *details: *Details) -> None:
        """Draw the mark at each row (x, y) of `centres`."""
        if is_vector(painter):
            for x, y in centres.tolist():
                self(painter, QPointF(x, y), side, *details)
        elif len(centres):
            image, reach = _sprite(self._draw, round(side), painter.device().devicePixelRatioF(), *details)
            for x, y in (centres.round().astype(int) - reach).tolist():
                painter.drawImage(x, y, image)


@lru_cache(maxsize=512)
def _sprite(draw: Callable[..., None], side: int, scale: float, *details: Hashable) -> tuple[QImage, int]:
    """A mark's cached image, and the distance from its edge to its centre.

    It is a QImage, since exports paint on other threads, which may not use a QPixmap.
    """
    reach = ceil(side * 1.1) + 1  # with room for outlines, and for a long number
    pixels = ceil(2 * reach * scale)
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(reach, reach)
        draw(painter, side, *details)
    return image, reach
