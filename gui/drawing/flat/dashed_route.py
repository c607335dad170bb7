"""Paints, as a dashed line, the parts of the route that lie outside the level or side view shown."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.fills import fill_rects
from dungeon_studio.gui.drawing.flat.level_geometry import Batch
from dungeon_studio.gui.state.scene import Scene

MAX_MOVES = 5000  # more would only be a haze
DASH_PERIOD = 8  # pixels, roughly
DASH = 0.3  # the share of a period that is drawn, besides the line's square ends


def paint_dashed_route(context: PaintContext, batch: Batch) -> None:
    """Project the route onto the section. Every move has the same dashes, so overlaps stay dashed.

    A level of a small dungeon has no dashes: the minutes at its stairs are enough to follow the route.
    """
    painter, scene, theme, legend = context
    is_level = scene.plane is Plane.LEVEL
    if scene.route is None or (is_level and scene.is_small):
        return
    geometry, cell = batch.geometries[0], batch.cell
    steps = _steps(scene, scene.route, geometry.level if is_level else scene.level or 0)
    if len(steps) > MAX_MOVES:
        return
    path = scene.route.in_plane(scene.plane).path
    one, other = path.take(steps, axis=0), path.take(steps + 1, axis=0)
    wanted = (one[:, 0] == other[:, 0]) & (one[:, 0] != geometry.level)
    wanted &= batch.visible.holds(one) | batch.visible.holds(other)
    if not wanted.any():
        return
    label = tr("route on other levels") if is_level else tr("route outside the side view")
    legend.add(label, marks.dashes_sample, theme.path_elsewhere, length=marks.LINE_LENGTH)
    width = min(max(round(cell / 10), 1 + (cell >= 7)), 3) + scene.display.large
    periods = max(1, round(cell / DASH_PERIOD))
    dashes = ((np.arange(periods + 1)[:, None] + (-DASH / 2, DASH / 2)) / periods).clip(0, 1) * cell
    first_centre = geometry.centre(0, 0)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for along, axis in enumerate((2, 1)):  # across, then down
        starts = np.minimum(one, other)[wanted & (one[:, axis] != other[:, axis])]
        rects = np.full((len(starts), len(dashes), 4), float(width))
        rects[:, :, :2] = starts[:, None, :0:-1] * cell + (first_centre.x(), first_centre.y()) - width / 2
        rects[:, :, along] += dashes[:, 0]
        rects[:, :, along + 2] += dashes[:, 1] - dashes[:, 0]
        fill_rects(painter, rects.reshape(-1, 4), QColor(theme.path_elsewhere))


def _steps(scene: Scene, route: Route, level: int) -> NDArray[np.intp]:
    """The steps whose move is dashed: all or, of a long route, only its nearest stays on other levels."""
    if not route.is_long:
        return np.arange(scene.first_step, route.minutes)
    here = route.stretch_at(route.steps_on([level])) if scene.stretch is None else [scene.stretch]
    near = np.zeros(len(route.stretches), np.bool_)
    near.put(np.add.outer(here, (-1, 0, 1)), True, mode="clip")
    lengths = np.diff(route.stretches[:, 0], append=route.minutes)
    return np.flatnonzero(near.repeat(lengths)[scene.first_step :]) + scene.first_step
