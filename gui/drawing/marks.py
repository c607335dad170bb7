"""The marks that are drawn on cells, such as S, E and arrows, and their samples for the legend.

Each is called as `mark(painter, centre, side, ...)`, where `side` is its size in pixels. See `Mark`.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from dungeon_studio.core.editing.cells import Marker
from dungeon_studio.gui.drawing.sprites import Mark
from dungeon_studio.gui.drawing.text import draw_text, font, text_size
from dungeon_studio.gui.drawing.theme import Theme, faded

LINE_LENGTH = 1.6
"""The length of a line in a legend, as a multiple of the side."""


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


def _write(painter: QPainter, font_size: float, colour: str, text: str) -> None:
    metrics = QFontMetricsF(font(font_size, bold=True))
    sag = (metrics.ascent() - metrics.descent() - metrics.capHeight()) / 2  # capitals sit low in CJK fonts
    draw_text(painter, QPointF(0, -sag), text, colour, font_size, bold=True)


def _number_size(side: float, number: str) -> float:
    """The font size for a minute written in a mark.

    Long numbers get smaller, so that the mark stays small.
    """
    return side * min(0.68, 2.8 / len(number))


def sign_width(side: float, number: str) -> float:
    """The width of a `departure` or `entrance` mark that has this number written in it."""
    return max(side * 0.92, text_size(number, _number_size(side, number), bold=True)[0] + side / 5)


@Mark
def marker(painter: QPainter, side: float, theme: Theme, which: Marker) -> None:
    """S on a disc, E on a square."""
    radius, colour = (0.5, theme.start) if which == "start" else (0.2, theme.exit)
    _shape(painter, side, radius, colour, "white", max(1, side / 16))
    if side >= 9:
        _write(painter, side * 0.68, "white", which[0].upper())


@Mark
def hollow_marker(painter: QPainter, side: float, theme: Theme, which: Marker) -> None:
    """S or E in a dashed outline, for when another level covers its cell in the 3D view."""
    radius, colour = (0.5, theme.start) if which == "start" else (0.2, theme.exit)
    outline = QPen(QColor(colour), max(1.2, side / 14))
    outline.setDashPattern([2, 2])
    painter.setPen(outline)
    painter.setBrush(faded("white", 0.75))
    painter.drawRoundedRect(_square(side), side * radius, side * radius)
    _write(painter, side * 0.68, colour, which[0].upper())


@Mark
def arrow(painter: QPainter, side: float, colour: str, outline: str | None, degrees: int) -> None:
    """An arrowhead. At 0 degrees it points right, and at 90 down."""
    painter.rotate(degrees)
    painter.setPen(pen(outline, 1) if outline else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    box = _square(side)
    painter.drawPolygon(QPolygonF([box.topLeft(), QPointF(side / 2, 0), box.bottomLeft()]))


@Mark
def parent_arrow(painter: QPainter, side: float, colour: str, degrees: int) -> None:
    """An arrow with a shaft. At 0 degrees it points right, and at 90 down."""
    painter.rotate(degrees)
    painter.setPen(pen(colour, max(1, side / 8)))
    painter.setBrush(QColor(colour))
    painter.drawLine(QPointF(-side / 2, 0), QPointF())
    painter.drawPolygon([QPointF(0.44, 0) * side, QPointF(0.04, -0.2) * side, QPointF(0.04, 0.2) * side])


@Mark
def departure(painter: QPainter, side: float, theme: Theme, number: str, up: bool) -> None:
    """A sign that points up or down, with the minute at which the route leaves the level."""
    x, y = sign_width(side, number) / 2, side * (-1 if up else 1)
    shoulder, tip = (0.26, 0.76) if len(number) < 3 else (0.34, 1.0)  # a wide sign needs a longer point
    corners = (-x, -0.42), (x, -0.42), (x, shoulder), (0, tip), (-x, shoulder)
    painter.setPen(pen(theme.ink, max(1, side / 22)))
    painter.setBrush(QColor(theme.badge))
    painter.drawPolygon(QPolygonF([QPointF(across, down * y) for across, down in corners]))
    _write(painter, _number_size(side, number), theme.ink, number)


@Mark
def entrance(painter: QPainter, side: float, theme: Theme, number: str, is_current: bool) -> None:
    """A ring with the minute at which the route arrives on a level."""
    width = sign_width(side, number) + side / 12
    painter.setPen(pen("white" if is_current else theme.path, max(1.3, side / 12)))
    painter.setBrush(QColor(theme.accent if is_current else "white"))
    painter.drawRoundedRect(QRectF(-width / 2, -side / 2, width, side), side / 2, side / 2)
    _write(painter, _number_size(side, number), "white" if is_current else theme.ink, number)


@Mark
def climb(painter: QPainter, side: float, theme: Theme, up: bool) -> None:
    """▲ or ▼, where the route leaves a level."""
    _shape(painter, side, 0.5, theme.path, theme.floor, side / 14)
    tip = side * (-0.27 if up else 0.27)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.floor if theme.line_art else theme.ink))
    painter.drawPolygon(QPolygonF([QPointF(0, tip), QPointF(tip, -0.62 * tip), QPointF(-tip, -0.62 * tip)]))


@Mark
def arrival(painter: QPainter, side: float, theme: Theme) -> None:
    """A ring, where the route comes onto a level."""
    _shape(painter, side, 0.5, "white", theme.path, side / 4)


@Mark
def walker(painter: QPainter, side: float, theme: Theme) -> None:
    """A dot in a ring, which marks the current position along the route."""
    _shape(painter, side, 0.5, "white", theme.ink, side / 8)
    _shape(painter, side / 2, 0.5, theme.path, theme.path, 0)


@Mark
def spotlight(painter: QPainter, side: float, theme: Theme) -> None:
    """A frame round the cell that the search is working on."""
    _shape(painter, side, 0.12, None, theme.path, max(2, side / 10))


@Mark
def frame(painter: QPainter, side: float, theme: Theme) -> None:
    """A frame just inside a cell that every shortest route passes."""
    width = min(max(1.5, side / 12), 4)
    _shape(painter, side - width, 0, None, theme.path_end, width)


@Mark
def framed_swatch(painter: QPainter, side: float, theme: Theme, fill: str) -> None:
    """A cell with its `frame`, for a legend."""
    _shape(painter, side - 2, 0, fill, theme.path_end, 2)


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
    """∧ or ∨, for stairs up or down."""
    _draw_chevron(painter, side, colour, up=up)


def _draw_chevron(painter: QPainter, side: float, colour: str, *, up: bool) -> None:
    rise, reach = QPointF(0, -side / 4 if up else side / 4), QPointF(side / 2, 0)
    painter.setPen(pen(colour, max(1.1, side * 0.16)))
    painter.drawPolyline([-rise - reach, rise, reach - rise])


@Mark
def stairs_badge(painter: QPainter, side: float, theme: Theme, up: bool) -> None:
    """A chevron on a disc, for the stairs of a cell that has another mark."""
    _shape(painter, side, 0.5, "white", theme.ink, max(0.7, side / 20))
    _draw_chevron(painter, side * 0.5, theme.ink, up=up)


@Mark
def stairs_sample(painter: QPainter, side: float, theme: Theme, fill: str, colour: str, up: bool) -> None:
    """A cell with a chevron in it, for a legend."""
    _shape(painter, side, 0.15, fill, theme.lines, 1)
    _draw_chevron(painter, side * 0.55, colour, up=up)


@Mark
def line_sample(painter: QPainter, side: float, colour: str) -> None:
    """A piece of a line, for a legend."""
    painter.fillRect(QRectF(-LINE_LENGTH * side / 2, -side / 6, LINE_LENGTH * side, side / 3), QColor(colour))


@Mark
def dashes_sample(painter: QPainter, side: float, colour: str) -> None:
    """A piece of a dashed line, for a legend."""
    for left in -0.8, -0.2, 0.4:
        painter.fillRect(QRectF(left * side, -side / 14, side * 0.36, side / 7), QColor(colour))


@Mark
def highlight_sample(painter: QPainter, side: float, theme: Theme) -> None:
    """A piece of the route on the coloured band that highlights it, for a legend."""
    for colour, height in (theme.highlight, side * 0.8), (theme.path, side / 3):
        painter.fillRect(
            QRectF(-LINE_LENGTH * side / 2, -height / 2, LINE_LENGTH * side, height), QColor(colour)
        )


@Mark
def crosshair_sample(painter: QPainter, side: float, theme: Theme) -> None:
    """Two thin lines that cross, for a legend."""
    painter.setPen(pen(theme.highlight, 1.2))
    painter.drawLine(QPointF(-side / 2, 0), QPointF(side / 2, 0))
    painter.drawLine(QPointF(0, -side / 2), QPointF(0, side / 2))


@Mark
def swatch(painter: QPainter, side: float, theme: Theme, colour: str, hatching: Qt.BrushStyle | None) -> None:
    """A cell, for a legend."""
    _shape(painter, side, 0.15, theme.floor if hatching else colour, theme.lines, 1)
    if hatching:
        painter.fillRect(_square(side), QBrush(QColor(colour), hatching))
