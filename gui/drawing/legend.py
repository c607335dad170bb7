"""A row that says what the colours and marks of a scene mean."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.adjacent_levels import ABOVE, BELOW, HATCHING
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import DISTANCE_RAMP, Theme
from dungeon_studio.gui.state.scene import Scene

RAMP_LENGTH = 9


class Entry(NamedTuple):
    label: str
    mark: Callable[..., None]
    details: tuple[object, ...]
    length: float = 1
    """The mark's width, as a multiple of its height."""


def paint_legend(
    painter: QPainter, scene: Scene, theme: Theme, area: QRectF, text: float, flat: bool = True
) -> None:
    """Paint the legend in the middle of `area`. The last entries are left out if they do not fit."""
    side, fitting, total = text * 1.15, [], -text
    for entry in _entries(scene, theme, flat):
        width = side * entry.length + text * 1.4 + text_size(entry.label, text)[0]
        if total + width <= area.width():
            fitting.append((entry, total + text))
            total += width
    for entry, offset in fitting:
        left, half = area.center() + QPointF(offset - total / 2, 0), QPointF(side * entry.length / 2, 0)
        entry.mark(painter, left + half, side, *entry.details)
        draw_text(painter, left + half * 2 + QPointF(text * 0.4, 0), entry.label, theme.quiet, text, LEFT)


def _entries(scene: Scene, theme: Theme, flat: bool) -> Iterator[Entry]:
    if scene.analysis and scene.shows_distances:
        yield Entry(tr("minutes from S"), _ramp, (theme, scene.analysis.search.last_minute), RAMP_LENGTH)
    if scene.moment and scene.moment.traced_from is None:
        colour = theme.path if scene.shows_distances else theme.frontier
        yield Entry(tr("frontier"), marks.swatch, (theme, colour, None))
    if scene.moment and not scene.shows_distances:
        yield Entry(tr("visited"), marks.swatch, (theme, theme.visited, None))
    if scene.trap:
        if not scene.shows_distances:
            yield Entry(tr("S's region"), marks.swatch, (theme, theme.start_region, None))
        yield Entry(tr("E's region"), marks.swatch, (theme, theme.exit_region, None))
        yield Entry(tr("wall to dig"), marks.cross, (theme,))
    if not flat or len(scene.dungeon.levels) == 1:
        return
    if scene.display.neighbours:
        yield Entry(tr("open above"), marks.swatch, (theme, theme.above, HATCHING[ABOVE]))
        yield Entry(tr("open below"), marks.swatch, (theme, theme.below, HATCHING[BELOW]))
    if scene.route:
        yield Entry(tr("path goes up"), marks.climb, (theme, True))
        yield Entry(tr("path goes down"), marks.climb, (theme, False))
    if scene.shows_links:
        yield Entry(tr("way up"), _chevron, (theme, True))
        yield Entry(tr("way down"), _chevron, (theme, False))


def _chevron(painter: QPainter, centre: QPointF, side: float, theme: Theme, up: bool) -> None:
    marks.chevron(painter, centre, side * 0.64, theme.quiet, up)


def _ramp(painter: QPainter, centre: QPointF, side: float, theme: Theme, last: int) -> None:
    bar = QRectF(0, 0, RAMP_LENGTH * side, side + 2)
    bar.moveCenter(centre)
    gradient = QLinearGradient(bar.topLeft(), bar.topRight())
    for index, colour in enumerate(DISTANCE_RAMP):
        gradient.setColorAt(index / (len(DISTANCE_RAMP) - 1), QColor(colour))
    painter.fillRect(bar, gradient)
    draw_text(painter, QPointF(bar.left() + 4, centre.y()), "0", theme.ink, side * 0.85, LEFT)
    draw_text(painter, QPointF(bar.right() - 4, centre.y()), f"{last:,}", theme.ink, side * 0.85, RIGHT)
