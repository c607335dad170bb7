"""Paints the small 3D picture of the whole route that stands beside a close-up of one part of it."""

from dataclasses import replace
from math import hypot, radians, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.stack.close_up import CloseUp
from dungeon_studio.gui.drawing.stack.level_scale import paint_numbers, paint_outlines
from dungeon_studio.gui.drawing.stack.levels import projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.stack.route import RoutePainter
from dungeon_studio.gui.drawing.theme import Theme, faded
from dungeon_studio.gui.state.scene import Scene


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
    scene = replace(scene, level=close_up.main.level)  # also while the walker is on the stairs
    view = projection_for(scene, camera.spaced(1), area, font_size)
    if view.levels > 1:  # pull the levels apart until they fill the height
        spare = (
            area.height()
            - 4 * font_size
            - view.cell * hypot(view.rows, view.columns) * sin(radians(camera.pitch))
        )
        view = projection_for(scene, camera.spaced(spare / (view.drop * (view.levels - 1))), area, font_size)
    painter.save()
    paint_outlines(painter, theme, view)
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
    paint_numbers(painter, scene, theme, view, font_size)
    painter.restore()
