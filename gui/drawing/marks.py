"""The marks that are drawn on cells. Each is called with a painter, its centre, its side, and its details."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from dungeon_studio.core.editing.cells import Marker
from dungeon_studio.gui.drawing.sprites import Mark
from dungeon_studio.gui.drawing.text import font
from dungeon_studio.gui.drawing.theme import Theme


def pen(colour: str | QColor, width: float, rounded: bool = True) -> QPen:
    """A solid pen. Square ends are drawn five times as fast as round ones."""
    cap = Qt.PenCapStyle.RoundCap if rounded else Qt.PenCapStyle.SquareCap
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)


def _square(side: float) -> QRectF:
    return QRectF(-side / 2, -side / 2, side, side)


def _shape(painter: QPainter, side: float, radius: float, fill: str | None, line: str, width: float) -> None:
    """A rounded square. `radius` is a share of the side: at one half, the shape is a disc."""
    painter.setPen(pen(line, width) if width else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_square(side), side * radius, side * radius)


def _triangle(painter: QPainter, colour: str, ahead: QPointF, back: float, half_width: float) -> None:
    across = QPointF(-ahead.y(), ahead.x()) * half_width
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([ahead, across - ahead * back, -across - ahead * back]))


@Mark
def marker(painter: QPainter, side: float, theme: Theme, which: Marker) -> None:
    """S on a disc, E on a square."""
    radius, colour = (0.5, theme.start) if which == "start" else (0.2, theme.exit)
    _shape(painter, side, radius, colour, "white", max(1, side / 16))
    if side >= 9:
        painter.setFont(font(side * 0.68, bold=True))
        painter.drawText(_square(side), Qt.AlignmentFlag.AlignCenter, which[0].upper())


@Mark
def arrow(painter: QPainter, side: float, theme: Theme, south: int, east: int) -> None:
    _triangle(painter, theme.path, QPointF(east, south) * side / 2, 1, 1)


@Mark
def climb(painter: QPainter, side: float, theme: Theme, up: bool) -> None:
    """▲ or ▼, where the path leaves a level."""
    _shape(painter, side, 0.5, theme.path, theme.floor, side / 14)
    _triangle(painter, theme.ink, QPointF(0, -0.27 if up else 0.27) * side, 0.62, 0.96)


@Mark
def arrival(painter: QPainter, side: float, theme: Theme) -> None:
    """A ring, where the path comes onto a level."""
    _shape(painter, side, 0.5, theme.floor, theme.path, side / 4)


@Mark
def walker(painter: QPainter, side: float, theme: Theme) -> None:
    _shape(painter, side, 0.5, "white", theme.ink, side / 8)
    _shape(painter, side / 2, 0.5, theme.path, theme.path, 0)


@Mark
def spotlight(painter: QPainter, side: float, theme: Theme) -> None:
    _shape(painter, side, 0.12, None, theme.path, max(2, side / 10))


@Mark
def cross(painter: QPainter, side: float, theme: Theme) -> None:
    """A cross, on a wall that is to be dug. It is dark, so that the cell still reads as a wall."""
    _shape(painter, side, 0.12, theme.ink, theme.to_dig, max(1, side / 14))
    painter.setPen(pen(theme.to_dig, side / 7))
    arms = _square(side * 0.45)
    painter.drawLine(arms.topLeft(), arms.bottomRight())
    painter.drawLine(arms.topRight(), arms.bottomLeft())


@Mark
def chevron(painter: QPainter, side: float, colour: str, up: bool) -> None:
    """A thin arrowhead, where one can go up or down."""
    rise, reach = QPointF(0, -side / 4 if up else side / 4), QPointF(side / 2, 0)
    painter.setPen(pen(colour, max(1.1, side * 0.18)))
    painter.drawPolyline([-rise - reach, rise, reach - rise])


@Mark
def swatch(painter: QPainter, side: float, theme: Theme, colour: str, hatching: Qt.BrushStyle | None) -> None:
    """A cell, for a legend."""
    _shape(painter, side, 0.15, theme.floor if hatching else colour, theme.lines, 1)
    if hatching:
        painter.fillRect(_square(side), QBrush(QColor(colour), hatching))
