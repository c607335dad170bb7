"""Measures and draws the text in pictures. All sizes are in pixels."""

from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QGuiApplication, QPainter

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


def system_font_size() -> int:
    """The size of the system's font, in pixels. All painted text is sized in proportion to it."""
    return QFontInfo(QGuiApplication.font()).pixelSize()


def font(font_size: float, *, bold: bool = False) -> QFont:
    result = QGuiApplication.font()
    result.setPixelSize(max(1, round(font_size)))
    result.setBold(bold)
    return result


@lru_cache(maxsize=1024)
def text_size(text: str, font_size: float, *, bold: bool = False) -> tuple[float, float]:
    """The width and the height of one line."""
    metrics = QFontMetricsF(font(font_size, bold=bold))
    return metrics.horizontalAdvance(text), metrics.height()


def fitting_font_size(text: str, font_size: float, width: float) -> float:
    """The font size at which the text, in bold, fits `width`; at most `font_size`."""
    return min(font_size, max(1, int(font_size * width / text_size(text, font_size, bold=True)[0])))


def round_stride(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`, as a ruler's interval."""
    return next((step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if step >= least), 2000)


def round_indices(indices: range, least_stride: float, base: int) -> range:
    """The indices that a ruler labels: those whose numbers, counted from `base`, are round and far apart.

    >>> list(round_indices(range(12), 3, 1))
    [4, 9]
    """
    stride = round_stride(least_stride)
    return indices[-(indices.start + base) % stride :: stride]


def elided(text: str, font_size: float, width: float) -> str:
    """The text, cut short with … if it is wider than `width`."""
    return QFontMetricsF(font(font_size)).elidedText(text, Qt.TextElideMode.ElideRight, width)


def draw_text(
    painter: QPainter,
    at: QPointF,
    text: str,
    colour: str,
    font_size: float,
    align: float = CENTRE,
    *,
    bold: bool = False,
) -> None:
    """Draw one line, with its LEFT, CENTRE or RIGHT at this point, and its middle at this height."""
    width, height = text_size(text, font_size, bold=bold)
    painter.setFont(chosen := font(font_size, bold=bold))
    painter.setPen(QColor(colour))
    baseline = at.y() - height / 2 + QFontMetricsF(chosen).ascent()
    painter.drawText(QPointF(at.x() - width * align, baseline), text)
