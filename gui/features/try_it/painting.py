"""Paints the user's walk and guesses over the cells, and lists their marks in the legend."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.exercises.guesses import NextStep
from dungeon_studio.core.exercises.walk import Walk
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.marks import pen
from dungeon_studio.gui.drawing.sprites import Mark
from dungeon_studio.gui.drawing.text import draw_text
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.views.canvas.overlay import Overlay

MIN_MARK_SIDE, MAX_LINE_WIDTH = 12, 9  # pixels
BESIDE_ROUTE = QPointF(0.3, 0.3)
"""The offset, in cells, at which the user's walk is drawn so as not to cover the shortest route."""


def paint_walk(overlay: Overlay, walk: Walk, dungeon: Dungeon, *, beside_route: bool) -> None:
    """Paint the user's walk: a line with a dot for each minute, and an arrow where it changes level."""
    painter, theme, cell_side = overlay.painter, overlay.theme, overlay.cell_side
    shift = BESIDE_ROUTE * cell_side if beside_route else QPointF()
    points = {cell: centre + shift for cell in walk if (centre := overlay.centre(cell)) is not None}
    lettered = () if beside_route else (dungeon.start, dungeon.exit)  # the walk must not cover S or E
    lines, departures, axis = [], [], overlay.plane.value[0]
    for one, other in pairwise(walk):
        if one in points and one[axis] == other[axis]:
            line = QLineF(points[one], points[other])
            lines.append(
                QLineF(line.pointAt(0.4 * (one in lettered)), line.pointAt(1 - 0.4 * (other in lettered)))
            )
        elif one in points and one[0] != other[0]:
            departures.append((points[one], other[0] < one[0]))
    if len(points) > 1:
        overlay.legend.add(tr("your walk"), _walk_sample, theme, length=1.6)
    width = min(max(cell_side * (0.08 if beside_route else 0.12), 3), MAX_LINE_WIDTH)
    has_room = cell_side >= MIN_MARK_SIDE
    for colour, extra in ("white", 2), (theme.start, 0):
        painter.setPen(pen(colour, width + extra, rounded=False))
        painter.drawLines(lines)
    for cell, point in points.items():
        if has_room and cell not in lettered:
            _bead(painter, point, width * 2.4, theme)
    side = max(cell_side * (0.36 if beside_route else 0.5), MIN_MARK_SIDE if has_room else 7)
    for point, up in departures:
        _stairs_taken(painter, point, side, theme, up)
    for up in sorted({up for _, up in departures}):
        overlay.legend.add(tr("you went up") if up else tr("you went down"), _stairs_taken, theme, up)


def paint_walker(overlay: Overlay, walk: Walk, *, up: bool, down: bool) -> None:
    """Mark the cell where the user's walk ends, with an arrow for each way that stairs lead from it."""
    if (centre := overlay.centre(walk[-1])) is not None:
        letter, side = "S" if len(walk) == 1 else "", max(overlay.cell_side * 0.94, MIN_MARK_SIDE)
        _walker(overlay.painter, centre, side, overlay.theme, letter, up, down)
        if not letter:
            overlay.legend.add(tr("you are here"), _walker, overlay.theme, letter, False, False)


def paint_lost_step(overlay: Overlay, before: Cell, after: Cell) -> None:
    """Paint a "!" on the walk's first step that led no nearer to E; on both ends if it takes stairs."""
    ends = [centre for cell in (before, after) if (centre := overlay.centre(cell)) is not None]
    is_flat = overlay.plane.to_plane(before)[0] == overlay.plane.to_plane(after)[0]
    for point in [(ends[0] + ends[1]) / 2] if ends and is_flat else ends:
        side = max(overlay.cell_side * 0.45, MIN_MARK_SIDE * 1.3)
        _warning(overlay.painter, point + BESIDE_ROUTE * overlay.cell_side, side, overlay.theme)
        overlay.legend.add(tr("first step that lost time"), _warning, overlay.theme)


def paint_right_guesses(overlay: Overlay, step: NextStep) -> None:
    """Write the minute in each correctly guessed cell. E keeps its letter."""
    for cell in step.guessed:
        if (centre := overlay.centre(cell)) is not None:
            text = "E" if cell == step.timeline.analysis.dungeon.exit else str(step.minute)
            _right_guess(overlay.painter, centre, max(overlay.cell_side * 0.8, 6), overlay.theme, text)
            overlay.legend.add(tr("guessed right"), _right_guess, overlay.theme, str(step.minute))


def paint_reason(overlay: Overlay, cell: Cell, reason: str, *, walker: Cell | None = None) -> None:
    """Paint a cross on a wrong guess or a refused move, with the reason beside it, clear of the walker."""
    if (centre := overlay.centre(cell)) is None:
        return
    _cross(overlay.painter, centre, max(overlay.cell_side * 0.55, MIN_MARK_SIDE), overlay.theme)
    overlay.legend.add(reason, _cross, overlay.theme)
    walker_centre = overlay.centre(walker) if walker else None
    overlay.label(
        cell, reason, urgent=True, below=walker_centre is not None and walker_centre.y() < centre.y()
    )


def _rounded_square(painter: QPainter, side: float, radius: float, fill: str, outline: str) -> None:
    painter.setPen(pen(outline, max(1, side / 16)))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(QRectF(-side / 2, -side / 2, side, side), side * radius, side * radius)


def _triangle(painter: QPainter, y: float, side: float, *, up: bool) -> None:
    tip = side * (-0.35 if up else 0.35)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("white"))
    painter.drawPolygon([QPointF(0, y + tip), QPointF(side / 2, y - tip), QPointF(-side / 2, y - tip)])


@Mark
def _bead(painter: QPainter, side: float, theme: Theme) -> None:
    _rounded_square(painter, side, 0.5, theme.start, "white")


@Mark
def _walk_sample(painter: QPainter, side: float, theme: Theme) -> None:
    painter.setPen(pen(theme.start, side / 5))
    painter.drawLine(QPointF(-0.7 * side, 0), QPointF(0.7 * side, 0))
    _rounded_square(painter, side * 0.55, 0.5, theme.start, "white")


@Mark
def _stairs_taken(painter: QPainter, side: float, theme: Theme, up: bool) -> None:
    _rounded_square(painter, side, 0.5, theme.start, "white")
    _triangle(painter, side * (-0.05 if up else 0.05), side * 0.55, up=up)


@Mark
def _walker(painter: QPainter, side: float, theme: Theme, letter: str, up: bool, down: bool) -> None:
    _rounded_square(painter, side, 0.5 if letter else 0.2, theme.start, "white")
    if letter:
        draw_text(painter, QPointF(), letter, "white", side * (0.4 if up or down else 0.65), bold=True)
    else:
        _rounded_square(painter, side * 0.22, 0.5, "white", "white")
    if up:
        _triangle(painter, -0.31 * side, side * 0.34, up=True)
    if down:
        _triangle(painter, 0.31 * side, side * 0.34, up=False)


@Mark
def _warning(painter: QPainter, side: float, theme: Theme) -> None:
    _rounded_square(painter, side, 0.5, theme.to_dig, theme.ink)
    draw_text(painter, QPointF(), "!", theme.ink, side * 0.8, bold=True)


@Mark
def _cross(painter: QPainter, side: float, theme: Theme) -> None:
    _rounded_square(painter, side, 0.5, theme.to_dig, theme.ink)
    painter.setPen(pen(theme.ink, side / 8))
    for x in -0.2 * side, 0.2 * side:
        painter.drawLine(QPointF(x, -0.2 * side), QPointF(-x, 0.2 * side))


@Mark
def _right_guess(painter: QPainter, side: float, theme: Theme, text: str) -> None:
    _rounded_square(painter, side, 0.2, "white", theme.start)
    if (font_size := side * min(0.7, 1.4 / len(text))) >= 6:
        draw_text(painter, QPointF(), text, theme.start, font_size, bold=True)
