"""A whole dungeon with its rulers, stair marks and legend: the middle of a picture, or of a deck's page."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Moment, Phase
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.cell_colours import CellRange
from dungeon_studio.gui.drawing.flat.sheet import paint_whole_sheet
from dungeon_studio.gui.drawing.legend import paint_legend
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.features.export import guides
from dungeon_studio.gui.state.scene import Scene

View = Literal["sheet", "stack"]


def caption(analysis: Analysis, moment: Moment | None) -> str:
    """The minute while the wave spreads, and the answer only after that."""
    if moment and moment.phase is Phase.SPREAD:
        return tr("Minute {minute:,}", minute=moment.minute)
    return answer_line(analysis.minutes)


def paint_figure(
    painter: QPainter, scene: Scene, theme: Theme, view: View, camera: Camera, area: QRectF, text: float
) -> None:
    """Paint the scene, laid out alike with and without a solution."""
    scene = replace(scene, display=replace(scene.display, links=False, neighbours=False, large=True))
    room = area.adjusted(0, 0, 0, -text * 2.4)
    if view == "stack":
        projection = projection_for(scene, camera, room.adjusted(0, 0, 0, -text * 0.6), text)
        scene = replace(scene, level=-1) if projection.all_solid else scene
        paint_stack(painter, scene, theme, projection, text)
        guides.paint_stack_rulers(painter, scene, theme, projection, text * 0.7)
        if has_stair_marks := guides.stack_has_stair_marks(projection):
            guides.paint_stack_stair_marks(painter, scene, theme, projection)
    else:
        geometries = paint_whole_sheet(painter, replace(scene, level=-1), theme, room, text)
        if has_stair_marks := geometries[0].cell >= guides.SMALLEST_FLAT_CELL:
            for geometry in geometries:
                guides.paint_stair_marks(
                    painter, scene, theme, geometry, CellRange(0, 0, *scene.dungeon.shape[1:])
                )
    legend = QRectF(area.left(), area.bottom() - text * 2, area.width(), text * 2)
    paint_legend(painter, scene, theme, legend, text, view == "sheet", False, has_stair_marks)
