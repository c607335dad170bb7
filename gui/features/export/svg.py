"""Paints into an SVG document."""

import re
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QIODevice, QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

_EMPTY_GROUP = re.compile(r"<g [^>]*>\s*</g>\s*")


def svg_of(paint: Callable[[QPainter], object], size: QSize) -> str:
    """The SVG text of whatever `paint` draws."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRect(QPoint(), size))
    generator.setResolution(96)
    generator.setTitle("Dungeon")
    with QPainter(generator) as painter:
        paint(painter)
    text = _EMPTY_GROUP.sub("", bytes(buffer.data().data()).decode())  # Qt writes one for each change of pen
    # Qt names only this machine's font, and a viewer that lacks it would fall back on one with serifs.
    return re.sub(r'font-family="([^"]*)"', r'''font-family="'\1', sans-serif"''', text)
