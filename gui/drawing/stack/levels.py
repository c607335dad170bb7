"""The painter of the 3D view. Few levels are all solid; of many, only the current one is."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.analysis import SAMPLE_SIZE
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines, fill_rects
from dungeon_studio.gui.drawing.flat.route_stairs import MAX_MARKS
from dungeon_studio.gui.drawing.stack.level_3d import paint_solid_level, wall_pixels
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.stack.route import RoutePainter
from dungeon_studio.gui.drawing.text import RIGHT, draw_text, round_stride, text_size
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

MAX_OUTLINES = 30
LONE_LEVEL_OPACITY = 0.4


def projection_for(scene: Scene, camera: Camera, area: QRectF, text: float) -> Projection:
    """A projection that leaves room for the levels' numbers and the markers."""
    return Projection(scene.dungeon.shape, camera, area.adjusted(text * 3.6, text, -text * 0.6, -text))


def paint_stack(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float, rough: bool = False
) -> None:
    """Paint the stack. `rough` leaves the edges jagged, and is quicker."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not rough)
    route = RoutePainter(painter, scene, scene.route, theme, view) if scene.route else None
    colour_route = route is None or not route.has_bold_legs
    if view.all_solid:
        for level in reversed(range(view.levels)):  # so that each covers what it should
            paint_solid_level(painter, scene, theme, view, level, colour_route)
            if route:
                route.paint_bold(range(level, level + 1))
        if route:
            route.paint_thin()
            route.paint_through_levels()
    else:
        _paint_outlines(painter, theme, view)
        painter.setOpacity(LONE_LEVEL_OPACITY if scene.analysis else 1)  # what is behind it shows through
        paint_solid_level(painter, scene, theme, view, scene.level or 0, colour_route)
        painter.setOpacity(1)
        _paint_clouds(painter, scene, theme, view)
        if route:
            route.paint_thin()
            route.paint_bold(range(view.levels))
    if scene.old_route:
        RoutePainter(painter, replace(scene, moment=None), scene.old_route, theme, view).paint_faint()
    if route and not scene.dimmed:
        route.paint_current()
        route.paint_arrows()
    _paint_marks(painter, scene, theme, view, text)
    _paint_numbers(painter, scene, theme, view, text)
    painter.restore()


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


def _paint_outlines(painter: QPainter, theme: Theme, view: Projection) -> None:
    """The outermost levels get an outline, and the others their near edges."""
    corners = sorted(view.outline(0).toList()[:4], key=QPointF.y)
    near_edges = np.array([(corners[3].x(), corners[3].y(), end.x(), end.y()) for end in corners[1:3]])
    shown = range(0, view.levels, ceil(view.levels / MAX_OUTLINES))
    painter.setPen(faded(theme.lines, 0.3))
    draw_lines(painter, (np.outer(shown, (0, view.drop) * 2)[:, None] + near_edges).reshape(-1, 4))
    painter.setPen(QColor(theme.lines))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for level in (0, view.levels - 1):
        painter.drawPolygon(view.outline(level))


def _paint_clouds(painter: QPainter, scene: Scene, theme: Theme, view: Projection) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    dot = min(max(round(view.cell * 0.35), 2), 6)
    for cells, colour in _clouds(scene, theme):
        points = view.points(cells)
        fill_rects(painter, np.hstack([points - dot / 2, np.full_like(points, dot)]), colour)
    painter.restore()


def _paint_marks(painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float) -> None:
    """The walls to dig, S and E, and the walker. No level covers them."""
    side, lift = min(max(view.cell * 0.62, text * 1.2), text * 2.6), wall_pixels(view) * 0.7
    if scene.trap:
        walls = scene.trap.walls[:MAX_MARKS]
        centres = view.points(walls, wall_pixels(view))
        marks.cross.many(painter, centres, side * 0.7 if len(walls) <= 5 else max(view.cell * 0.6, 5), theme)
    for marker, cell in markers(scene.dungeon).items():
        mark = marks.hollow_marker if _is_over_another_level(scene, view, cell) else marks.marker
        mark(painter, view.point(cell, lift), side, theme, marker)
    if scene.spotlight:
        marks.walker(painter, view.point(scene.spotlight, lift), side * 0.7, theme)


def _is_over_another_level(scene: Scene, view: Projection, cell: Cell) -> bool:
    """Whether a solid level other than a cell's own is seen where the cell is."""
    solid = range(view.levels) if view.all_solid else [scene.level or 0]
    point, rule = view.point(cell), Qt.FillRule.OddEvenFill
    seen = (level for level in solid if view.outline(level).containsPoint(point, rule))
    return next(seen, cell[0]) != cell[0]


def _paint_numbers(painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float) -> None:
    """The scale of levels: the current one, those of S and E, and round ones, as far as they have room."""
    apart = text * 1.2 / max(view.drop, 1e-3)  # in levels
    stride, base = round_stride(apart), scene.display.index_base
    marked = {} if view.levels == 1 else {marker: cell[0] for marker, cell in markers(scene.dungeon).items()}
    shown: list[int] = []
    for level in scene.level, *marked.values(), 0, *range(-base % stride, view.levels, stride):
        if level is not None and all(abs(level - other) >= apart for other in shown):
            shown.append(level)
    corner = view.left_corner(0)
    for level in shown:
        beside, chosen = corner + QPointF(-text * 0.6, level * view.drop), level == scene.level
        draw_text(
            painter, beside, str(level + base), theme.text if chosen else theme.quiet, text, RIGHT, chosen
        )
    if not view.all_solid:  # their own levels may not be drawn
        left = -text * 1.4 - text_size(str(view.levels), text, bold=True)[0]
        for marker, level in marked.items():
            left -= text * 1.1 * (marker == "exit" and abs(level - marked.get("start", -view.levels)) < apart)
            marks.marker(painter, corner + QPointF(left, level * view.drop), text * 1.1, theme, marker)
