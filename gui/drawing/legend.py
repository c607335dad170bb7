"""A row that says what the colours and marks of a scene mean."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QLinearGradient, QPainter

from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.hints import ABOVE, BELOW, hatching, paint_chevron
from dungeon_studio.gui.drawing.theme import DISTANCE_RAMP, Theme
from dungeon_studio.gui.state.scene import Scene


class Entry(NamedTuple):
    paint: Callable[[QPointF, float], None]
    """Given its centre and height."""
    label: str
    length: float = 1


def paint_legend(
    painter: QPainter, scene: Scene, theme: Theme, area: QRectF, text: float, flat: bool = True
) -> None:
    """Entries that do not fit are left out, the least telling first."""
    metrics = QFontMetricsF(marks.font(text))
    side, fitting, total = text * 1.15, [], -text
    for entry in _entries(painter, scene, theme, flat):
        width = side * entry.length + text * 1.4 + metrics.horizontalAdvance(entry.label)
        if total + width <= area.width():
            fitting.append((entry, total + text))
            total += width
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for entry, offset in fitting:
        left = area.center().x() - total / 2 + offset
        entry.paint(QPointF(left + side * entry.length / 2, area.center().y()), side)
        words = QRectF(left + side * entry.length + text * 0.4, area.top(), 1, area.height())
        marks.write(painter, words, entry.label, theme.quiet, text, marks.LEFT)
    painter.restore()


def _entries(painter: QPainter, scene: Scene, theme: Theme, flat: bool) -> Iterator[Entry]:
    swatch = partial(_paint_swatch, painter, theme)
    if scene.analysis and scene.shows_distances:
        last = scene.analysis.record.last_minute
        yield Entry(partial(_paint_ramp, painter, theme, last), "minutes from S", 9)
    if scene.moment and scene.moment.traced_from is None:
        yield Entry(partial(swatch, theme.frontier), "frontier")
    if scene.moment and not scene.shows_distances:
        yield Entry(partial(swatch, theme.visited), "visited")
    if scene.trap:
        if not scene.shows_distances:
            yield Entry(partial(swatch, theme.start_region), "S's region")
        yield Entry(partial(swatch, theme.exit_region), "E's region")
        yield Entry(partial(marks.paint_cross, painter, theme), "wall to dig")
    if not flat or len(scene.dungeon.levels) == 1:
        return
    if scene.choices.neighbours:
        yield Entry(partial(swatch, hatching(theme, ABOVE)), "open above")
        yield Entry(partial(swatch, hatching(theme, BELOW)), "open below")
    if scene.route:
        yield Entry(partial(marks.paint_climb, painter, theme, True), "path goes up")
        yield Entry(partial(marks.paint_climb, painter, theme, False), "path goes down")
    if scene.choices.links:
        for up, label in (True, "way up"), (False, "way down"):
            yield Entry(partial(_paint_link, painter, theme, up), label)


def _paint_swatch(painter: QPainter, theme: Theme, fill: str | QBrush, centre: QPointF, side: float) -> None:
    painter.setPen(marks.pen(theme.lines, 1))
    painter.setBrush(QColor(fill) if isinstance(fill, str) else fill)
    painter.drawRoundedRect(marks.square(centre, side), 2, 2)


def _paint_link(painter: QPainter, theme: Theme, up: bool, centre: QPointF, side: float) -> None:
    paint_chevron(painter, QColor(theme.quiet), up, centre, side * 0.32)


def _paint_ramp(painter: QPainter, theme: Theme, last: int, centre: QPointF, side: float) -> None:
    bar = marks.square(centre, side).adjusted(-4 * side, -1, 4 * side, 1)
    gradient = QLinearGradient(bar.topLeft(), bar.topRight())
    for index, colour in enumerate(DISTANCE_RAMP):
        gradient.setColorAt(index / (len(DISTANCE_RAMP) - 1), QColor(colour))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(gradient)
    painter.drawRoundedRect(bar, 2, 2)
    for number, align in (0, marks.LEFT), (last, marks.RIGHT):
        marks.write(painter, bar.adjusted(4, 0, -4, 0), f"{number:,}", theme.ink, side * 0.85, align)
