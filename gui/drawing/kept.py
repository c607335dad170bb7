"""Kept pictures: the parts of a view that are painted again only when what they show has changed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dungeon_studio.gui.drawing.legend import Legend


class _Picture(NamedTuple):
    key: object
    image: QImage
    legend: Legend


class KeptPictures:
    """The latest picture of each named part of one view. None is larger than the view."""

    def __init__(self) -> None:
        self._pictures: dict[str, _Picture] = {}

    def draw(
        self,
        painter: QPainter,
        name: str,
        area: QRectF,
        values: object,
        paint: Callable[[QPainter, Legend], None],
    ) -> Legend:
        """Draw a part, and return the legend to which `paint` has added its marks.

        `values` must hold all that `paint` depends on. It is called only if they or the area have changed.
        """
        scale, to_device = painter.device().devicePixelRatioF(), painter.deviceTransform()
        pixels = to_device.mapRect(area).toAlignedRect()  # whole ones, or a fractional scale would blur it
        corner = to_device.inverted()[0].mapRect(QRectF(pixels)).topLeft()
        key = values, area, corner, scale
        if (picture := self._pictures.get(name)) is None or picture.key != key:
            picture = _Picture(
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
        """Let go of the pictures, and of the values that they were painted from."""
        self._pictures.clear()
