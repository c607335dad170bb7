"""Text in pictures. Sizes are in pixels."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter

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


def round_stride(least: float) -> int:
    """The smallest round step between the numbers of a scale that is at least this large."""
    return next((step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if step >= least), 2000)


def elided(text: str, pixels: float, width: float) -> str:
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
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    box = QRectF(at.x() - width * align - 1, at.y() - height / 2, width + 2, height)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
