"""Small things are drawn once and then copied, which is many times as fast. An SVG gets the shapes."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import Generic, TypeVar, TypeVarTuple, cast

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgGenerator
from shiboken6 import Shiboken

Struct = TypeVar("Struct")
Details = TypeVarTuple("Details")


def is_vector(painter: QPainter) -> bool:
    return isinstance(painter.device(), QSvgGenerator)


def scale_of(painter: QPainter) -> float:
    """Device pixels to one of ours."""
    return painter.device().devicePixelRatioF()


def as_array_of(kind: type[Struct], numbers: NDArray[np.float64]) -> Struct:
    """The first of a C array that Qt reads in place, since making each object costs more than drawing it.

    `numbers` must be contiguous, and outlive the call.
    """
    return cast(Struct, Shiboken.wrapInstance(numbers.ctypes.data, kind))


def blank_image(width: float, height: float, scale: float) -> QImage:
    """Images, unlike pixmaps, may be shared with the threads that export pictures."""
    image = QImage(ceil(width * scale), ceil(height * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.transparent)
    return image


class Mark(Generic[*Details]):
    """Decorates a function that draws something of a given side about (0, 0)."""

    def __init__(self, draw: Callable[[QPainter, float, *Details], None]) -> None:
        self._draw = draw

    def __call__(self, painter: QPainter, centre: QPointF, side: float, *details: *Details) -> None:
        if is_vector(painter):
            painter.save()
            painter.translate(centre)
            self._draw(painter, side, *details)
            painter.restore()
        else:
            image, reach = _sprite(self._draw, round(side), scale_of(painter), *details)
            painter.drawImage(round(centre.x()) - reach, round(centre.y()) - reach, image)

    def many(
        self,
        painter: QPainter,
        centres: NDArray[np.float64],
        side: float,
        *details: *Details,
    ) -> None:
        """`centres` is n × (x, y)."""
        if not len(centres):
            return
        if is_vector(painter):
            for x, y in centres.tolist():
                self(painter, QPointF(x, y), side, *details)
        else:
            scale = scale_of(painter)
            image, _ = _sprite(self._draw, round(side), scale, *details)
            fragments = np.empty((len(centres), 10))  # the fields of QPainter.PixmapFragment
            fragments[:, :2] = (np.floor(centres * scale + 0.5) + image.width() % 2 / 2) / scale  # on pixels
            fragments[:, 2:] = 0, 0, image.width(), image.height(), 1 / scale, 1 / scale, 0, 1
            painter.drawPixmapFragments(
                as_array_of(QPainter.PixmapFragment, fragments), len(centres), QPixmap(image)
            )


@lru_cache(maxsize=256)
def _sprite(draw: Callable[..., None], side: int, scale: float, *details: Hashable) -> tuple[QImage, int]:
    """The image, and the distance from its edge to its centre."""
    reach = ceil(side * 0.65) + 1  # with room for outlines
    image = blank_image(2 * reach, 2 * reach, scale)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(reach, reach)
        draw(painter, side, *details)
    return image, reach
