"""The painter of the 3D view. It goes from the last level to the first, so each covers what it should."""

from collections.abc import Iterator
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.analysis import SAMPLE_SIZE
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines, fill_rects
from dungeon_studio.gui.drawing.flat.level import DIMMED
from dungeon_studio.gui.drawing.flat.route import MOST_MARKS, MOST_ROUNDED_LEGS
from dungeon_studio.gui.drawing.stack.level_3d import paint_solid_level, wall_pixels
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.text import RIGHT, draw_text
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

MOST_OUTLINES, MOST_THICK_LEGS, MOST_LEGS = 30, 250, 1200


def projection_for(scene: Scene, camera: Camera, area: QRectF, text: float) -> Projection:
    """A projection that leaves room for the levels' numbers and the markers."""
    return Projection(scene.dungeon.shape, camera, area.adjusted(text * 2.4, text * 2, -text * 0.6, -text))


def paint_stack(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float, rough: bool = False
) -> None:
    """Paint the stack. `rough` leaves the edges jagged, and is quicker."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not rough)
    legs = _legs(scene)
    clouds = [] if view.all_solid else list(_clouds(scene, theme))
    if view.all_solid:
        layers = [(range(level, level + 1), True) for level in range(view.levels)]
    else:
        here = max(scene.level, 0)
        layers = [(range(here), False), (range(here, here + 1), True), (range(here + 1, view.levels), False)]
    for levels, solid in reversed(layers):
        if solid:
            paint_solid_level(painter, scene, theme, view, levels.start)
            _paint_hidden_legs(painter, scene, theme, view, legs, levels.start)
        else:
            _paint_outlines(painter, theme, view, levels, clouds)
        _paint_legs(painter, scene, theme, view, legs, levels)
        if view.all_solid:
            _paint_marks(painter, scene, theme, view, levels, text)
    if not view.all_solid:  # the one level may hide a stretch of the path, but not where it all leads
        _paint_marks(painter, scene, theme, view, range(view.levels), text)
    _paint_numbers(painter, scene, theme, view, text)
    painter.restore()


def _legs(scene: Scene) -> Cells:
    """The route's legs, as n × (first, last) × (level, row, column). Too many are taken in strides."""
    if (route := scene.route) is None:
        return np.empty((0, 2, 3), np.int32)
    turns = np.append(route.legs[:: ceil(len(route.legs) / MOST_LEGS), 0], route.minutes)
    turns = np.concatenate([[scene.first_step], turns[turns > scene.first_step]])
    return route.path.take(np.stack([turns[:-1], turns[1:]], axis=1), axis=0)


def _paint_legs(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, legs: Cells, levels: range
) -> None:
    """The path on these levels, and from them up to the level above."""
    total, one, other = len(legs), legs[:, 0, 0], legs[:, 1, 0]
    top, bottom = np.minimum(one, other), np.maximum(one, other)
    wanted = (bottom >= levels.start) & (top + (top != bottom) < levels.stop)
    thin = total > MOST_THICK_LEGS and not (len(levels) == 1 and wall_pixels(view))
    if thin and len(levels) == 1:
        wanted &= top != bottom  # the level's own cells show the rest
    if not len(legs := legs.compress(wanted, axis=0)):
        return
    legs[:, :, 0] = legs[:, :, 0].clip(levels.start - 1, levels.stop - 1)
    ends = view.points(legs.reshape(-1, 3), wall_pixels(view) * 0.7).reshape(-1, 4)
    width, rounded = min(max(view.cell * 0.2, 2.2), 8), total <= MOST_ROUNDED_LEGS
    casing = marks.pen(mixed(theme.path, "black", 0.55), width + 1.6, rounded)
    painter.setOpacity(DIMMED if scene.dimmed else 1)
    for pen in [QPen(faded(theme.path, 0.7), 1)] if thin else [casing, marks.pen(theme.path, width, rounded)]:
        painter.setPen(pen)
        draw_lines(painter, ends)
    painter.setOpacity(1)


def _paint_hidden_legs(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, legs: Cells, level: int
) -> None:
    """The path shows faintly through the level that it goes down from, so its pieces are seen to join."""
    if len(legs) > MOST_THICK_LEGS or scene.dimmed:
        return
    legs = legs[(legs[:, :, 0].min(axis=1) <= level) & (legs[:, :, 0].max(axis=1) > level)]
    legs[:, :, 0] = legs[:, :, 0].clip(level, level + 1)
    painter.setPen(marks.pen(faded(theme.path, 0.55), min(max(view.cell * 0.14, 1.5), 5), rounded=False))
    draw_lines(painter, view.points(legs.reshape(-1, 3), wall_pixels(view) * 0.7).reshape(-1, 4))


def _clouds(scene: Scene, theme: Theme) -> Iterator[tuple[Cells, QColor]]:
    """The search as dots, for the levels that are only outlined."""
    if scene.analysis is None:
        return
    search, moment = scene.analysis.search, scene.moment
    if moment and moment.phase is Phase.SPREAD:
        everywhere = search.sample(0, len(search.order), SAMPLE_SIZE // 2)  # the same dots in every frame
        yield everywhere[: len(everywhere) * moment.visited // len(search.order)], faded(theme.accent, 0.25)
        yield search.sample(moment.visited, moment.found, SAMPLE_SIZE), faded(theme.frontier, 0.8)
    if scene.trap:
        yield search.sample(0, scene.found, SAMPLE_SIZE), faded(mixed(theme.start, "white", 0.2), 0.4)
        yield scene.trap.exit_sample, faded(mixed(theme.exit, "white", 0.2), 0.4)


def _paint_outlines(
    painter: QPainter, theme: Theme, view: Projection, levels: range, clouds: list[tuple[Cells, QColor]]
) -> None:
    """The outermost levels get an outline, and the others their near edges."""
    corners = sorted(view.outline(0).toList()[:4], key=QPointF.y)
    near_edges = np.array([(corners[3].x(), corners[3].y(), end.x(), end.y()) for end in corners[1:3]])
    stride = ceil(view.levels / MOST_OUTLINES)
    shown = levels[-levels.start % stride :: stride]
    painter.setPen(faded(theme.lines, 0.3))
    draw_lines(painter, (np.outer(shown, (0, view.drop) * 2)[:, None] + near_edges).reshape(-1, 4))
    painter.setPen(QColor(theme.lines))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for level in (0, view.levels - 1):
        if level in levels:
            painter.drawPolygon(view.outline(level))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    dot = min(max(round(view.cell * 0.35), 2), 6)
    for cells, colour in clouds:
        points = view.points(cells.compress((cells[:, 0] >= levels.start) & (cells[:, 0] < levels.stop), 0))
        fill_rects(painter, np.hstack([points - dot / 2, np.full_like(points, dot)]), colour)
    painter.restore()


def _paint_marks(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, levels: range, text: float
) -> None:
    side = min(max(view.cell * 0.62, text * 1.3), text * 2.6)
    if scene.trap:
        walls = scene.trap.walls[:MOST_MARKS]
        centres = view.points(walls[np.isin(walls[:, 0], levels)], wall_pixels(view))
        marks.cross.many(painter, centres, side * 0.7 if len(walls) <= 5 else max(view.cell * 0.6, 5), theme)
    for marker, cell in markers(scene.dungeon).items():
        if cell[0] in levels:
            head = view.point(cell, side * 0.95)
            painter.setPen(marks.pen(theme.text, max(1.5, side / 14), rounded=False))
            painter.drawLine(view.point(cell), head)
            marks.marker(painter, head, side, theme, marker)
    if scene.spotlight and scene.spotlight[0] in levels:
        marks.walker(painter, view.point(scene.spotlight, wall_pixels(view) * 0.7), side * 0.7, theme)


def _paint_numbers(painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float) -> None:
    apart = text * 1.3 / max(view.drop, 1e-3)  # in levels
    stride = next((step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if step >= apart), 1000)
    first, first_corner = scene.display.index_base, view.left_corner(0)
    round_ones = (level for level in range(-first % stride, view.levels, stride) if level >= apart)
    for level in {0, *round_ones, scene.level} - {-1}:
        chosen = level == scene.level
        if chosen or scene.level < 0 or abs(level - scene.level) >= apart:
            beside = first_corner + QPointF(-text * 0.6, level * view.drop)
            colour = theme.text if chosen else theme.quiet
            draw_text(painter, beside, str(level + first), colour, text, RIGHT, chosen)
