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
from dungeon_studio.gui.drawing.export import guides
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.sheet import paint_whole_sheet
from dungeon_studio.gui.drawing.legend import paint_legend
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Display, Scene

View = Literal["sheet", "stack"]


def caption(analysis: Analysis, moment: Moment | None) -> str:
    """The minute while the wave spreads, and the answer only after that."""
    if moment and moment.phase is Phase.SPREAD:
        return tr("Minute {minute:,}", minute=moment.minute)
    return answer_line(analysis.minutes)


def paint_figure(
    painter: QPainter, scene: Scene, theme: Theme, view: View, camera: Camera, area: QRectF, text: float
) -> list[LevelGeometry]:
    """Paint the scene, laid out alike with and without a solution. Gives where the sheet's levels lie."""
    scene = replace(scene, display=replace(scene.display, links=False, neighbours=False, large=True))
    room, geometries = area.adjusted(0, 0, 0, -text * 2.4), []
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
    _paint_legends(painter, scene, theme, view, legend, text, has_stair_marks)
    return geometries


def _paint_legends(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    view: View,
    area: QRectF,
    text: float,
    has_stair_marks: bool,
) -> None:
    """The legend of the stair marks at the left, and that of the search in the middle."""
    if has_stair_marks and len(scene.dungeon.levels) > 1:
        left = QRectF(area.left(), area.top(), text * 11, area.height())
        paint_legend(painter, Scene(scene.dungeon, display=Display(links=True)), theme, left, text)
        area = area.adjusted(left.width(), 0, 0 if scene.trap or scene.shows_distances else -left.width(), 0)
    spreading = scene.moment is not None and scene.moment.phase is Phase.SPREAD
    if not (spreading and scene.shows_distances):  # the scale of distances would tell when the search ends
        paint_legend(painter, scene, theme, area, text, view == "sheet", alone=False)
