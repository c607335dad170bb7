"""The levels as plates in 3D, painted from the last to the first so that each covers what it should."""

from collections.abc import Iterator
from math import ceil

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.analysis import SAMPLE_SIZE
from dungeon_studio.core.search.lattice import Cells
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.level import DIMMED
from dungeon_studio.gui.drawing.path import MOST_CLIMBS, MOST_SMOOTH_LEGS
from dungeon_studio.gui.drawing.projection import Camera, Projection
from dungeon_studio.gui.drawing.slab import paint_slab, wall_pixels
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

MOST_GHOSTS, MOST_LEGS = 30, 2000


def projection_for(scene: Scene, camera: Camera, area: QRectF, text: float) -> Projection:
    """Leaves room for the levels' numbers and the markers."""
    return Projection(scene.dungeon.shape, camera, area.adjusted(text * 2.4, text * 2, -text * 0.6, -text))


def paint_stack(painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    legs = _legs(scene)
    clouds = [] if view.all_solid else list(_clouds(scene, theme))
    if view.all_solid:
        layers = [(range(level, level + 1), True) for level in range(view.levels)]
    else:
        here = max(scene.level, 0)
        layers = [(range(here), False), (range(here, here + 1), True), (range(here + 1, view.levels), False)]
    for levels, solid in reversed(layers):
        if solid:
            paint_slab(painter, scene, theme, view, levels.start)
        else:
            _paint_ghosts(painter, theme, view, levels, clouds)
        _paint_legs(painter, scene, theme, view, legs, levels)
        _paint_marks(painter, scene, theme, view, levels, text)
    if not view.all_solid:  # one plate may hide a stretch of the path, but not where it all leads
        _paint_marks(painter, scene, theme, view, range(view.levels), text)
    _paint_numbers(painter, scene, theme, view, text)
    painter.restore()


def _legs(scene: Scene) -> Cells:
    """n × (first, last) × (level, row, column). A path with too many is followed in coarser strides."""
    if (route := scene.route) is None:
        return np.empty((0, 2, 3), np.int32)
    turns = np.append(route.legs[:: ceil(len(route.legs) / MOST_LEGS), 0], route.minutes)
    turns = np.concatenate([[scene.first_step], turns[turns > scene.first_step]])
    return route.path.take(np.stack([turns[:-1], turns[1:]], axis=1), axis=0)


def _paint_legs(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, legs: Cells, levels: range
) -> None:
    """The path on these levels, and from them up to the level above."""
    many = len(legs) > MOST_SMOOTH_LEGS
    top, bottom = legs[:, :, 0].min(axis=1), legs[:, :, 0].max(axis=1)
    legs = legs[(bottom >= levels.start) & (top < levels.stop) & ((top < levels.stop - 1) | (top == bottom))]
    legs[:, :, 0] = legs[:, :, 0].clip(levels.start - 1, levels.stop - 1)
    if many and len(levels) == 1 and not wall_pixels(view):
        legs = legs[legs[:, 0, 0] != legs[:, 1, 0]]  # the plate's own cells show the rest
    ends = view.points(legs.reshape(-1, 3), wall_pixels(view) * 0.7).reshape(-1, 4)
    lines = [QLineF(*each) for each in ends.tolist()]
    width = min(max(view.cell * 0.2, 2.2), 8)
    painter.setOpacity(DIMMED if scene.dimmed else 1)
    if many and not (len(levels) == 1 and wall_pixels(view)):
        pens = [QPen(faded(theme.path, 0.7), 1)]
    else:
        pens = [marks.pen(mixed(theme.path, "black", 0.55), width + 1.6)] * (not many) + [
            marks.pen(theme.path, width)
        ]
    for pen in pens:
        painter.setPen(pen)
        painter.drawLines(lines)
    painter.setOpacity(1)


def _clouds(scene: Scene, theme: Theme) -> Iterator[tuple[Cells, QColor]]:
    """What ghosts show of the search, as dots."""
    if scene.analysis is None:
        return
    record, moment = scene.analysis.record, scene.moment
    if moment and moment.phase is Phase.SPREAD:
        yield record.sample(moment.visited, moment.found, SAMPLE_SIZE), faded(theme.frontier, 0.8)
    if scene.trap:
        yield record.sample(0, scene.found, SAMPLE_SIZE), faded(mixed(theme.start, "white", 0.2), 0.4)
        yield scene.trap.exit_sample, faded(mixed(theme.exit, "white", 0.2), 0.4)


def _paint_ghosts(
    painter: QPainter, theme: Theme, view: Projection, levels: range, clouds: list[tuple[Cells, QColor]]
) -> None:
    stride = ceil(view.levels / MOST_GHOSTS)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for level in levels:
        outermost = level in (0, view.levels - 1)
        if outermost or level % stride == 0:
            painter.setPen(QPen(faded(theme.lines, 0.9 if outermost else 0.22), 1))
            painter.drawPolygon(view.outline(level))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for cells, colour in clouds:
        points = view.points(cells[(cells[:, 0] >= levels.start) & (cells[:, 0] < levels.stop)])
        painter.setPen(QPen(colour, min(max(round(view.cell * 0.35), 2), 6)))
        painter.drawPointsNp(points[:, 0].copy(), points[:, 1].copy())  # type: ignore[arg-type]
    painter.restore()


def _paint_marks(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, levels: range, text: float
) -> None:
    side = min(max(view.cell * 0.62, text * 1.3), text * 2.6)
    if scene.trap:
        cross = side * 0.7 if len(scene.trap.walls) <= 5 else max(view.cell * 0.6, 5)
        for level, row, column in scene.trap.walls[:MOST_CLIMBS].tolist():
            if level in levels:
                marks.paint_cross(painter, theme, view.point((level, row, column), wall_pixels(view)), cross)
    for marker, cell in markers(scene.dungeon).items():
        if cell[0] in levels:
            head = view.point(cell, side * 0.95)
            painter.setPen(marks.pen(theme.text, max(1.5, side / 14)))
            painter.drawLine(view.point(cell), head)
            marks.paint_marker(painter, theme, marker, head, side)
    if scene.spotlight and scene.spotlight[0] in levels:
        marks.paint_walker(painter, theme, view.point(scene.spotlight, wall_pixels(view) * 0.7), side * 0.7)


def _paint_numbers(painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float) -> None:
    apart = text * 1.3 / max(view.drop, 1e-3)  # in levels
    stride = next((step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if step >= apart), 1000)
    first = scene.choices.first
    round_ones = (level for level in range(-first % stride, view.levels, stride) if level >= apart)
    for level in {0, *round_ones, scene.level} - {-1}:
        chosen = level == scene.level
        if chosen or scene.level < 0 or abs(level - scene.level) >= apart:
            beside = view.left_corner(level) - QPointF(text * 0.6, 0)
            colour = theme.text if chosen else theme.quiet
            marks.write(
                painter, marks.square(beside, 0.01), str(level + first), colour, text, marks.RIGHT, chosen
            )
