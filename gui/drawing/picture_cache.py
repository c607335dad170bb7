"""Caches parts of a view as images, so that they are painted again only when what they show changes."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dungeon_studio.gui.drawing.legend import Legend


class _CachedPicture(NamedTuple):
    key: object
    image: QImage
    legend: Legend


class PictureCache:
    """A cache of the latest image of each named part of one view. No image is larger than the view."""

    def __init__(self) -> None:
        self._pictures: dict[str, _CachedPicture] = {}

    def draw(
        self,
        painter: QPainter,
        name: str,
        area: QRectF,
        values: object,
        paint: Callable[[QPainter, Legend], None],
    ) -> Legend:
        """Draw the part `name` from the cache, and return the legend to which `paint` added its marks.

        `values` is the cache key, and must hold all that `paint` depends on. `paint` is called only if the
        key or the area has changed.
        """
        scale, to_device = painter.device().devicePixelRatioF(), painter.deviceTransform()
        pixels = to_device.mapRect(area).toAlignedRect()  # whole ones, or a fractional scale would blur it
        corner = to_device.inverted()[0].mapRect(QRectF(pixels)).topLeft()
        key = values, area, corner, scale
        if (picture := self._pictures.get(name)) is None or picture.key != key:
            picture = _CachedPicture(
                key, QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied), Legend()
            )
            picture.image.setDevicePixelRatio(scale)
            picture.image.fill(Qt.GlobalColor.transparent)
            with QPainter(picture.image) as own:
                own.translate(-corner)
                paint(own, picture.legend)
            self._pictures[name] = picture
        painter.drawImage(corner, picture.image)
        return picture.legend

    def clear(self) -> None:
        """Empty the cache, which frees the images and the values that they were painted from."""
        self._pictures.clear()
