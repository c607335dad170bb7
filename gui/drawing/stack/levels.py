"""The painter of the whole stack. A few levels are all solid; of many, only the current one is."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, hypot, radians, sin

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.search.analysis import SAMPLE_SIZE
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.fills import draw_lines, fill_rects
from dungeon_studio.gui.drawing.flat.route_stairs import MAX_MARKS
from dungeon_studio.gui.drawing.stack.close_up import CloseUp
from dungeon_studio.gui.drawing.stack.plate import paint_plate
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.stack.route import RoutePainter
from dungeon_studio.gui.drawing.text import RIGHT, draw_text, round_stride, text_size
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

MAX_OUTLINES = 30
LONE_LEVEL_OPACITY = 0.4


def projection_for(scene: Scene, camera: Camera, area: QRectF, font_size: float) -> Projection:
    """A projection that leaves room for the levels' numbers and the markers."""
    return Projection(
        scene.dungeon.shape, camera, area.adjusted(font_size * 3.6, font_size, -font_size * 0.6, -font_size)
    )


def paint_stack(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    view: Projection,
    font_size: float,
    *,
    rough: bool = False,
    arrows: bool = True,
) -> None:
    """Paint the stack. `rough` leaves the edges jagged, and is quicker. `arrows` go on the route."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not rough)
    route = RoutePainter(painter, scene, scene.route, theme, view) if scene.route else None
    tints_route = route is None or not route.has_bold_legs
    if view.all_solid:
        for level in reversed(range(view.levels)):  # so that each covers what it should
            is_current = level == scene.level and view.levels > 1
            paint_plate(
                painter, scene, theme, view.plate(level), is_current=is_current, tints_route=tints_route
            )
            if route:
                route.paint_bold(range(level, level + 1))
        if route:
            route.paint_thin()
            route.paint_through_levels()
    else:
        _paint_outlines(painter, theme, view)
        painter.setOpacity(LONE_LEVEL_OPACITY if scene.analysis else 1)  # what is behind it shows through
        plate = view.plate(scene.level or 0)
        paint_plate(painter, scene, theme, plate, is_current=scene.level is not None, tints_route=tints_route)
        painter.setOpacity(1)
        _paint_clouds(painter, scene, theme, view)
        if route:
            route.paint_thin()
            route.paint_bold(range(view.levels))
    if scene.old_route:
        RoutePainter(painter, replace(scene, moment=None), scene.old_route, theme, view).paint_faint()
    if route and not scene.dimmed:
        route.paint_highlighted(scene.highlighted_steps)
        if arrows:
            route.paint_arrows()
    _paint_marks(painter, scene, theme, view, font_size)
    if not view.all_solid:  # their own levels may not be drawn
        _paint_markers_by_numbers(painter, scene, theme, view, font_size)
    _paint_numbers(painter, scene, theme, view, font_size)
    painter.restore()


def paint_overview(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    camera: Camera,
    area: QRectF,
    font_size: float,
    close_up: CloseUp,
) -> None:
    """Paint the whole route among bare outlines, and mark the part that a close-up shows."""
    view = projection_for(scene, camera.spaced(1), area, font_size)
    if view.levels > 1:  # pull the levels apart until they fill the height
        spare = (
            area.height()
            - 4 * font_size
            - view.cell * hypot(view.rows, view.columns) * sin(radians(camera.pitch))
        )
        view = projection_for(scene, camera.spaced(spare / (view.drop * (view.levels - 1))), area, font_size)
    painter.save()
    _paint_outlines(painter, theme, view)
    painter.setPen(QColor(theme.accent))
    painter.setBrush(faded(theme.accent, 0.08))
    painter.drawPolygon(view.outline(close_up.main.level))
    painter.setBrush(faded(theme.accent, 0.35))
    painter.drawPolygon(view.transform(close_up.main.level).map(QPolygonF(QRectF(close_up.main.cells))))
    route = RoutePainter(painter, scene, close_up.route, theme, view)
    route.paint_thin()
    route.paint_bold(range(view.levels))
    route.paint_highlighted(range(close_up.steps[0], max([close_up.steps[-1], *close_up.departure]) + 1))
    for marker, cell in markers(scene.dungeon).items():
        marks.marker(painter, view.point(cell, view.route_height), font_size * 1.1, theme, marker)
    _paint_numbers(painter, scene, theme, view, font_size)
    painter.restore()


def _clouds(scene: Scene, theme: Theme) -> Iterator[tuple[Cells, QColor]]:
    """The cells of the search to show as dots, each group with its colour, where levels are only outlined."""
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
    """Outline the first and the last level, and draw the near edges of the others."""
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


def _paint_marks(painter: QPainter, scene: Scene, theme: Theme, view: Projection, font_size: float) -> None:
    """Mark the walls to dig, S and E, and the walker, over all levels."""
    side, lift = min(max(view.cell * 0.62, font_size * 1.2), font_size * 2.6), view.route_height
    if scene.trap:
        walls = scene.trap.walls[:MAX_MARKS]
        centres = view.points(walls, view.wall_height)
        marks.cross.many(painter, centres, side * 0.7 if len(walls) <= 5 else max(view.cell * 0.6, 5), theme)
    for marker, cell in markers(scene.dungeon).items():
        mark = marks.hollow_marker if is_behind_another_level(scene, view, cell) else marks.marker
        mark(painter, view.point(cell, lift), side, theme, marker)
    if scene.spotlight:
        marks.walker(painter, view.point(scene.spotlight, lift), side * 0.7, theme)


def is_behind_another_level(scene: Scene, view: Projection, cell: Cell) -> bool:
    """Whether a solid level other than a cell's own is seen where the cell is."""
    solid = range(view.levels) if view.all_solid else [scene.level or 0]
    point, rule = view.point(cell), Qt.FillRule.OddEvenFill
    seen = (level for level in solid if view.outline(level).containsPoint(point, rule))
    return next(seen, cell[0]) != cell[0]


def _paint_numbers(painter: QPainter, scene: Scene, theme: Theme, view: Projection, font_size: float) -> None:
    """Number the current level, those of S and E, and round ones, as far as there is room."""
    apart = font_size * 1.2 / max(view.drop, 1e-3)  # in levels
    stride, base = round_stride(apart), scene.display.index_base
    marked = [cell[0] for cell in markers(scene.dungeon).values()]
    shown: list[int] = []
    for level in scene.level, *marked, 0, *range(-base % stride, view.levels, stride):
        if level is not None and all(abs(level - other) >= apart for other in shown):
            shown.append(level)
    corner = view.left_corner(0)
    heading = corner + QPointF(-font_size * 0.6, -font_size * 1.3)
    draw_text(painter, heading, tr("Level"), theme.quiet, font_size * 0.9, RIGHT)
    for level in shown:
        beside, chosen = corner + QPointF(-font_size * 0.6, level * view.drop), level == scene.level
        draw_text(
            painter,
            beside,
            str(level + base),
            theme.text if chosen else theme.quiet,
            font_size,
            RIGHT,
            chosen,
        )


def _paint_markers_by_numbers(
    painter: QPainter, scene: Scene, theme: Theme, view: Projection, font_size: float
) -> None:
    """Put S and E beside the numbers of their levels."""
    left, side = -font_size * 1.4 - text_size(str(view.levels), font_size, bold=True)[0], font_size * 1.1
    heights: list[float] = []
    for marker, (level, _, _) in markers(scene.dungeon).items():
        left -= side * any(abs(level * view.drop - other) < side for other in heights)
        heights.append(level * view.drop)
        marks.marker(painter, view.left_corner(0) + QPointF(left, level * view.drop), side, theme, marker)
