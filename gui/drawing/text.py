"""Text in pictures. Sizes are in pixels."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QImage, QPainter

from dungeon_studio.gui.drawing.sprites import blank_image, is_vector, scale_of

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


def font(pixels: float, bold: bool = False) -> QFont:
    result = QGuiApplication.font()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


@lru_cache(maxsize=1024)
def text_size(text: str, pixels: float, bold: bool = False) -> tuple[float, float]:
    metrics = QFontMetricsF(font(pixels, bold))
    return metrics.horizontalAdvance(text), metrics.height()


def elided(text: str, pixels: float, width: float) -> str:
    if text_size(text, pixels)[0] <= width:
        return text
    return QFontMetricsF(font(pixels)).elidedText(text, Qt.TextElideMode.ElideRight, width)


def draw_text(
    painter: QPainter,
    at: QPointF,
    text: str,
    colour: str,
    pixels: float,
    align: float = CENTRE,
    bold: bool = False,
) -> None:
    """One line, with its LEFT, CENTRE or RIGHT at this point, and its middle at this height."""
    width, height = text_size(text, pixels, bold)
    corner = QPointF(at.x() - width * align - 1, at.y() - height / 2)
    if is_vector(painter):
        _write_from(painter, corner, text, colour, pixels, bold)
    else:
        painter.drawImage(corner, _sprite(text, colour, pixels, bold, scale_of(painter)))


def _write_from(
    painter: QPainter, corner: QPointF, text: str, colour: str, pixels: float, bold: bool
) -> None:
    width, height = text_size(text, pixels, bold)
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(corner.x(), corner.y(), width + 2, height), Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(maxsize=1024)
def _sprite(text: str, colour: str, pixels: float, bold: bool, scale: float) -> QImage:
    width, height = text_size(text, pixels, bold)
    image = blank_image(width + 2, height, scale)
    with QPainter(image) as painter:
        _write_from(painter, QPointF(), text, colour, pixels, bold)
    return image
