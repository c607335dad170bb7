"""Paints the whole dungeon in 3D.

A few levels are drawn as plates. Many are outlined, round a solid of cubes or else the current level's plate.
"""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.route_stairs import MAX_MARKS
from dungeon_studio.gui.drawing.stack.level_scale import (
    paint_markers_by_numbers,
    paint_numbers,
    paint_outlines,
)
from dungeon_studio.gui.drawing.stack.plate import paint_plate
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.stack.route import RoutePainter
from dungeon_studio.gui.drawing.stack.solid import paint_solid
from dungeon_studio.gui.drawing.theme import old_route_colour
from dungeon_studio.gui.state.scene import Scene

LONE_LEVEL_OPACITY = 0.4


def projection_for(scene: Scene, camera: Camera, area: QRectF, font_size: float) -> Projection:
    """A projection that leaves room for the levels' numbers and the markers."""
    return Projection(
        scene.dungeon.shape, camera, area.adjusted(font_size * 3.6, font_size, -font_size * 0.6, -font_size)
    )


def paint_stack(
    context: PaintContext,
    view: Projection,
    font_size: float,
    *,
    rough: bool = False,
    arrows: bool = True,
    sees_through: bool = True,
) -> None:
    """Paint the dungeon in 3D.

    For speed, `rough` turns antialiasing off, and without `sees_through` no cube shows through others.
    `arrows` puts arrows on the route.
    """
    painter, scene, theme, legend = context
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not rough)
    route = RoutePainter(painter, scene, scene.route, theme, view) if scene.route else None
    tints_route = route is None or not route.has_bold_legs
    if route:
        route.add_to(legend)
    if view.all_solid:
        for level in reversed(range(view.levels)):  # so that each covers what it should
            is_current = level == scene.level and view.levels > 1
            paint_plate(
                context,
                view.plate(level),
                is_current=is_current,
                tints_route=tints_route,
            )
            if route:
                route.paint_bold(range(level, level + 1))
        if route:
            route.paint_thin()
            route.paint_through_levels()
    else:
        paint_outlines(painter, theme, view)
        if not paint_solid(context, view, sees_through=sees_through):
            painter.setOpacity(LONE_LEVEL_OPACITY if scene.analysis else 1)  # what is behind it shows through
            plate, is_current = view.plate(scene.level or 0), scene.level is not None
            paint_plate(context, plate, is_current=is_current, tints_route=tints_route)
            painter.setOpacity(1)
        elif scene.level is not None:
            painter.setPen(marks.pen(theme.accent, 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(view.outline(scene.level))
        if route:
            route.paint_thin()
            route.paint_bold(range(view.levels))
    if scene.old_route:
        RoutePainter(painter, replace(scene, moment=None), scene.old_route, theme, view).paint_faint()
        legend.add(tr("old route"), marks.line_sample, old_route_colour(theme), length=marks.LINE_LENGTH)
    if route and not scene.dimmed:
        route.paint_highlighted(scene.highlighted_steps)
        if scene.route and len(scene.highlighted_steps) > 1:
            first, last = scene.route.stretches[scene.stretch].tolist()
            label = tr("minutes {first:,} to {last:,}", first=first, last=last)
            legend.add(label, marks.highlight_sample, theme, length=marks.LINE_LENGTH)
        if arrows:
            route.paint_arrows()
    _paint_marks(context, view, font_size)
    if not view.all_solid:  # their own levels may not be drawn
        paint_markers_by_numbers(painter, scene, theme, view, font_size)
    paint_numbers(painter, scene, theme, view, font_size)
    painter.restore()


def _paint_marks(context: PaintContext, view: Projection, font_size: float) -> None:
    """Mark the walls to dig, S and E, and the cell where playback is, on top of all levels."""
    painter, scene, theme, legend = context
    side, lift = min(max(view.cell * 0.62, font_size * 1.2), font_size * 2.6), view.route_height
    if scene.trap:
        walls = scene.trap.walls[:MAX_MARKS]
        centres = view.points(walls, view.wall_height)
        marks.cross.many(painter, centres, side * 0.7 if len(walls) <= 5 else max(view.cell * 0.6, 5), theme)
        legend.add(tr("wall to dig"), marks.cross, theme)
    for marker, cell in markers(scene.dungeon).items():
        mark, label = marks.marker, tr("start") if marker == "start" else tr("exit")
        if _is_behind_another_level(view, cell):
            mark, label = (
                marks.hollow_marker,
                tr("on level {number}", number=cell[0] + scene.display.index_base),
            )
        legend.add(label, mark, theme, marker, kind=marker, leads=True)
        mark(painter, view.point(cell, lift), side, theme, marker)
    if scene.spotlight:
        marks.walker(painter, view.point(scene.spotlight, lift), side * 0.7, theme)
        legend.add(tr("now"), marks.walker, theme)


def _is_behind_another_level(view: Projection, cell: Cell) -> bool:
    """Whether another level that is filled in covers this cell in the picture."""
    solid = range(view.levels if view.all_solid else 0)
    point, rule = view.point(cell), Qt.FillRule.OddEvenFill
    seen = (level for level in solid if view.outline(level).containsPoint(point, rule))
    return next(seen, cell[0]) != cell[0]
