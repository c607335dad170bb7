"""Paints a figure: a whole dungeon with rulers, stair marks and legend, as pictures and slides show it."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Moment, Phase
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.sheet import paint_whole_sheet
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.features.export.stack_marks import paint_stack_rulers, paint_stack_stairs
from dungeon_studio.gui.state.scene import Scene

FigureKind = Literal["sheet", "stack"]
"""Whether a figure shows all levels side by side, or in 3D."""


def caption(analysis: Analysis, moment: Moment | None) -> str:
    """The heading of a figure: the current minute while the search runs, and the answer once it has ended."""
    if moment and moment.phase is Phase.SPREAD:
        return tr("Minute {minute:,}", minute=moment.minute)
    return answer_line(analysis.minutes)


def paint_figure(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    view: FigureKind,
    camera: Camera,
    area: QRectF,
    font_size: float,
) -> None:
    """Paint the dungeon and its legend into `area`. The layout is the same with and without a solution."""
    scene = replace(scene, display=replace(scene.display, stairs=True, neighbours=False, large=True))
    legend, legend_height = Legend(), Legend.height(area.width(), font_size)
    room = area.adjusted(0, 0, 0, -legend_height - font_size * 0.4)
    if view == "stack":
        projection = projection_for(scene, camera, room.adjusted(0, 0, 0, -font_size * 0.6), font_size)
        scene = replace(scene, level=None) if projection.all_solid else scene
        paint_stack(PaintContext(painter, scene, theme, legend), projection, font_size)
        paint_stack_rulers(painter, scene, theme, projection, font_size * 0.7)
        paint_stack_stairs(PaintContext(painter, scene, theme, stairs := Legend()), projection)
        stairs.extend(legend)  # they come first, and so keep their place once it is solved
        legend = stairs
    else:
        paint_whole_sheet(painter, replace(scene, level=None), theme, room, font_size, legend)
    legend.paint(painter, theme, area.adjusted(0, area.height() - legend_height, 0, 0), font_size)
