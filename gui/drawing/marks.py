"""Small things that stand on cells, and text. Sizes are in pixels."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen, QPolygonF

from dungeon_studio.core.editing.cells import Marker
from dungeon_studio.gui.drawing.theme import Theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def font(pixels: float, bold: bool = False) -> QFont:
    result = QGuiApplication.font()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def pen(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    colour: str | QColor,
    pixels: float,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = False,
) -> None:
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(area, align | Qt.TextFlag.TextDontClip, text)


def elided(text: str, pixels: float, width: float) -> str:
    return QFontMetricsF(font(pixels)).elidedText(text, Qt.TextElideMode.ElideRight, width)


def paint_marker(painter: QPainter, theme: Theme, marker: Marker, centre: QPointF, side: float) -> None:
    """S on a disc, E on a square."""
    painter.setPen(pen("white", max(1, side / 16)))
    painter.setBrush(QColor(theme.start if marker == "start" else theme.exit))
    radius = side / 2 if marker == "start" else side / 5
    painter.drawRoundedRect(square(centre, side), radius, radius)
    if side >= 9:
        write(painter, square(centre, side), marker[0].upper(), "white", side * 0.68, bold=True)


def paint_climb(painter: QPainter, theme: Theme, up: bool, centre: QPointF, side: float) -> None:
    """▲ or ▼, where the path leaves a level."""
    painter.setPen(pen(theme.floor, side / 14))
    painter.setBrush(QColor(theme.path))
    painter.drawEllipse(square(centre, side))
    tip = -side * 0.27 if up else side * 0.27
    corners = QPointF(0, tip), QPointF(side * 0.26, -tip * 0.62), QPointF(-side * 0.26, -tip * 0.62)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.ink))
    painter.drawPolygon(QPolygonF([centre + corner for corner in corners]))


def paint_arrival(painter: QPainter, theme: Theme, centre: QPointF, side: float) -> None:
    """A ring, where the path comes onto a level."""
    painter.setPen(pen(theme.path, side / 4))
    painter.setBrush(QColor(theme.floor))
    painter.drawEllipse(square(centre, side))


def paint_walker(painter: QPainter, theme: Theme, centre: QPointF, side: float) -> None:
    painter.setPen(pen(theme.ink, side / 8))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(square(centre, side))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.path))
    painter.drawEllipse(square(centre, side * 0.5))


def paint_cross(painter: QPainter, theme: Theme, centre: QPointF, side: float) -> None:
    """On a wall that is to be dug. It is dark, so that the cell still reads as a wall."""
    painter.setPen(pen(theme.breach, max(1, side / 14)))
    painter.setBrush(QColor(theme.ink))
    painter.drawRoundedRect(square(centre, side), side / 8, side / 8)
    painter.setPen(pen(theme.breach, side / 7))
    arms = square(centre, side * 0.45)
    painter.drawLine(arms.topLeft(), arms.bottomRight())
    painter.drawLine(arms.topRight(), arms.bottomLeft())
