"""Chooses which cells of a dungeon of many levels are drawn as cubes, and paints them."""

from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.core.search.replay import Phase
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import route_fills
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.stack.cubes import cube_step, paint_cubes
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.theme import CUBE_FRONTIER, CUBE_PASSAGE, CUBE_START, LIGHT
from dungeon_studio.gui.state.scene import Scene

MAX_OPEN_SHARE = 0.45
"""A dungeon with fewer open cells than this is mostly rock, so its passages are what there is to see."""
SEEN_THROUGH_OPACITY = 0.6


class Region(NamedTuple):
    """Cells that are drawn in one colour."""

    cells: Mask
    colour: QColor
    name: str
    shows_through: bool = False
    """Whether the cells can also be seen, more faintly, through those in front of them."""


def paint_solid(context: PaintContext, view: Projection, *, sees_through: bool = True) -> bool:
    """Paint the search, the regions of S and E, all shortest routes or the passages.

    False if none applies.
    """
    painter, scene, theme, legend = context
    if not (regions := _regions(scene, cube_step(view))):
        return False
    kinds, through = np.zeros((2, *regions[0].cells.shape), np.uint8)
    for kind, region in enumerate(regions, 1):
        np.putmask(kinds, region.cells, kind)
        np.putmask(through, region.cells, kind * region.shows_through)
        if region.cells.any():
            legend.add(region.name, marks.swatch, theme, region.colour.name(), None)
    colours = [region.colour for region in regions]
    paint_cubes(painter, view, kinds, colours)
    if sees_through:
        painter.setOpacity(SEEN_THROUGH_OPACITY)
        paint_cubes(painter, view, through, colours)
        painter.setOpacity(1)
    return True


def _regions(scene: Scene, step: int) -> list[Region]:
    """The regions to draw, with every `step`th cell along each side. A later one covers an earlier one."""
    analysis, moment, trap, every = scene.analysis, scene.moment, scene.trap, (slice(None, None, step),) * 3
    if analysis and moment and moment.phase is Phase.SPREAD:
        rank = analysis.search.rank[every]
        reached = rank < moment.found
        return [
            Region(reached, QColor(LIGHT.visited), tr("visited")),
            Region(reached & (rank >= moment.visited), QColor(CUBE_FRONTIER), tr("frontier"), True),
        ]
    if analysis and trap:
        from_start, from_exit = analysis.search.region(every), trap.exit_region[every]
        is_start_smaller = bool(from_start.sum() < from_exit.sum())
        return [
            Region(from_start, QColor(CUBE_START), tr("reached from S"), is_start_smaller),
            Region(from_exit, QColor(LIGHT.exit_region), tr("joined to E"), not is_start_smaller),
        ]
    if scene.routes:
        some, every_one = route_fills(LIGHT)
        return [
            Region(scene.routes.on_some[every], QColor(some), tr("on some shortest route")),
            Region(scene.routes.on_all[every], QColor(every_one), tr("on every one"), True),
        ]
    passages = ~np.array([level[every[1:]] for level in scene.dungeon.levels[::step]])
    if np.count_nonzero(passages) > passages.size * MAX_OPEN_SHARE:
        return []
    regions = [Region(passages, QColor(CUBE_PASSAGE), tr("open"))]
    if scene.level is not None:
        on_level = passages & (np.arange(len(passages)) == scene.level // step)[:, None, None]
        regions.append(Region(on_level, QColor(LIGHT.highlight), tr("open on this level"), True))
    return regions
