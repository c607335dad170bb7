"""A row that says what the colours and marks of a scene mean."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dungeon_studio.core.plane import Plane
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.adjacent_levels import ABOVE, BELOW, HATCHING
from dungeon_studio.gui.drawing.stack.projection import MAX_SOLID_LEVELS
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import DISTANCE_RAMP, Theme, old_route_colour
from dungeon_studio.gui.state.scene import Scene

RAMP_LENGTH = 9


class Entry(NamedTuple):
    label: str
    mark: Callable[..., None]
    details: tuple[object, ...]
    length: float = 1
    """The mark's width, as a multiple of its height."""


def paint_legend(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    area: QRectF,
    text: float,
    flat: bool = True,
    alone: bool = True,
    has_stair_marks: bool = False,
) -> None:
    """Paint the legend in the middle of `area`. The last entries are left out if they do not fit.

    It is for the 3D view unless `flat`, and for the sheet of all levels unless `alone`. A figure that
    `has_stair_marks` of its own has their entry first, and begins at the left, so that it stays put.
    """
    side, fitting, total = text * 1.15, [], -text
    stairs = [_stairs_entry(theme)] if has_stair_marks and len(scene.dungeon.levels) > 1 else []
    for entry in [*stairs, *_search_entries(scene, theme), *_route_entries(scene, theme, flat, alone)]:
        width = side * entry.length + text * 1.4 + text_size(entry.label, text)[0]
        if total + width <= area.width():
            fitting.append((entry, total + text))
            total += width
    first = QPointF(area.left() if stairs else area.center().x() - total / 2, area.center().y())
    for entry, offset in fitting:
        left, half = first + QPointF(offset, 0), QPointF(side * entry.length / 2, 0)
        entry.mark(painter, left + half, side, *entry.details)
        draw_text(painter, left + half * 2 + QPointF(text * 0.4, 0), entry.label, theme.quiet, text, LEFT)


def _search_entries(scene: Scene, theme: Theme) -> Iterator[Entry]:
    if scene.analysis and scene.shows_distances:
        last = (
            "?" if scene.moment and not scene.moment.has_answer else f"{scene.analysis.search.last_minute:,}"
        )
        yield Entry(tr("minutes from S"), _ramp, (theme, DISTANCE_RAMP, "0", last), RAMP_LENGTH)
    if scene.moment and scene.moment.traced_from is None:
        yield Entry(tr("frontier"), marks.swatch, (theme, theme.frontier, None))
    if scene.moment and not scene.shows_distances:
        yield Entry(tr("visited"), marks.swatch, (theme, theme.visited, None))
    if scene.old_route:
        yield Entry(tr("old route"), _old_route, (theme,), 1.6)
    if scene.trap:
        if not scene.shows_distances:
            yield Entry(tr("S's region"), marks.swatch, (theme, theme.start_region, None))
        yield Entry(tr("E's region"), marks.swatch, (theme, theme.exit_region, None))
        yield Entry(tr("wall to dig"), marks.cross, (theme,))


def _route_entries(scene: Scene, theme: Theme, flat: bool, alone: bool) -> Iterator[Entry]:
    has_parents = flat and scene.analysis and scene.display.parents
    if has_parents:
        yield Entry(tr("to parent"), marks.parent_arrow, (theme.text, 180))
    if len(scene.dungeon.levels) == 1:
        return
    if has_parents:
        yield Entry(tr("parent above, below"), _slanting_arrows, (theme,), 1.8)
    if not flat:
        if scene.route and scene.route.is_long and len(scene.dungeon.levels) > MAX_SOLID_LEVELS:
            yield Entry(tr("route"), _ramp, (theme, (theme.path, theme.path_end), "S", "E"), RAMP_LENGTH)
        if scene.highlighted_steps:
            yield Entry(tr("current stretch"), _highlight, (theme,), 1.6)
        return
    is_level = scene.plane is Plane.LEVEL
    if is_level and scene.display.neighbours:
        yield Entry(tr("open above"), marks.swatch, (theme, theme.above, HATCHING[ABOVE]))
        yield Entry(tr("open below"), marks.swatch, (theme, theme.below, HATCHING[BELOW]))
    if scene.route and len(scene.route.stretches) > 1 and is_level:
        if scene.shows_distances:
            yield Entry(tr("route goes up, down"), _climbs, (theme,), 2.2)
        else:
            yield Entry(tr("up, down to stretch n"), _departures, (theme,), 2.2)
            yield Entry(tr("stretch n begins"), marks.entrance, (theme, "n", False))
    if scene.route and alone and not scene.shows_distances:
        yield Entry(tr("on other levels") if is_level else tr("off this section"), _dashes, (theme,), 1.6)
    if is_level and scene.display.links and (alone or scene.display.large or not scene.route):
        yield _stairs_entry(theme)


def _stairs_entry(theme: Theme) -> Entry:
    return Entry(tr("way up, down"), _chevrons, (theme,), 1.6)


def _old_route(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    box = QRectF(centre.x() - side * 0.8, centre.y() - side / 2, side * 1.6, side)
    painter.fillRect(box, QColor(theme.floor))
    painter.fillRect(box.adjusted(0, side / 3, 0, -side / 3), QColor(old_route_colour(theme)))


def _slanting_arrows(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    for offset, degrees in (-0.45, -45), (0.45, 45):
        marks.parent_arrow(painter, centre + QPointF(offset * side, 0), side, theme.text, degrees)


def _departures(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    marks.departure(painter, centre + QPointF(-0.6, 0.15) * side, side, theme, "n", True)
    marks.departure(painter, centre + QPointF(0.6, -0.15) * side, side, theme, "n", False)


def _climbs(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    for offset, up in (-0.6, True), (0.6, False):
        marks.climb(painter, centre + QPointF(offset * side, 0), side, theme, up)


def _chevrons(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    for offset, up in (-0.45, True), (0.45, False):
        marks.chevron(painter, centre + QPointF(offset * side, 0), side * 0.64, theme.quiet, up)


def _dashes(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    for left in -0.8, -0.2, 0.4:
        dash = QRectF(centre.x() + left * side, centre.y() - side / 14, side * 0.36, side / 7)
        painter.fillRect(dash, QColor(theme.path_elsewhere))


def _highlight(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    for colour, height in (theme.highlight, side * 0.75), (theme.path, side * 0.3):
        painter.fillRect(
            QRectF(centre.x() - side * 0.8, centre.y() - height / 2, side * 1.6, height), QColor(colour)
        )


def _ramp(
    painter: QPainter,
    centre: QPointF,
    side: float,
    theme: Theme,
    colours: tuple[str, ...],
    first: str,
    last: str,
) -> None:
    bar = QRectF(0, 0, RAMP_LENGTH * side, side + 2)
    bar.moveCenter(centre)
    gradient = QLinearGradient(bar.topLeft(), bar.topRight())
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    painter.fillRect(bar, gradient)
    draw_text(painter, QPointF(bar.left() + 4, centre.y()), first, theme.ink, side * 0.85, LEFT)
    draw_text(painter, QPointF(bar.right() - 4, centre.y()), last, theme.ink, side * 0.85, RIGHT)
