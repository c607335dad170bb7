"""What a picture needs because it has no pointer: a mark at every stair, and rulers for the stack."""

from collections.abc import Iterator
from math import hypot

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange
from dungeon_studio.gui.drawing.flat.adjacent_levels import ABOVE, BELOW, open_neighbours
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.stack.level_3d import wall_pixels
from dungeon_studio.gui.drawing.stack.projection import Projection
from dungeon_studio.gui.drawing.text import draw_text, round_stride, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

SMALLEST_FLAT_CELL, SMALLEST_STACK_CELL = 10, 16  # in pixels, that get stair marks
MAX_STACK_CELLS = 10_000  # of a level; only a camera that is zoomed far in has room for more


def stack_has_stair_marks(view: Projection) -> bool:
    return view.cell >= SMALLEST_STACK_CELL and view.rows * view.columns <= MAX_STACK_CELLS


def paint_stair_marks(
    painter: QPainter, scene: Scene, theme: Theme, geometry: LevelGeometry, visible: CellRange
) -> None:
    """A chevron in a cell's upper left corner if one can go up, and in the lower left if one can go down."""
    cell, start = geometry.cell, scene.dungeon.start
    side = min(cell * 0.28, 4 + cell * 0.12)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for up, cells in _stairs(scene, geometry.level, visible):
        on_start = np.array([(geometry.level, *at) == start for at in cells.tolist()]).reshape(-1, 1)
        inset = np.where(on_start, 0.03, 0.12) * cell  # S fills all but the corners of its cell
        across, down = inset + side / 2, inset + side / 4
        centres = cells[:, ::-1] * cell + np.hstack([across, down if up else cell - down])
        marks.chevron.many(
            painter, np.add(centres, (geometry.left, geometry.top)), side, _colour(scene, theme), up
        )


def paint_stack_stair_marks(painter: QPainter, scene: Scene, theme: Theme, view: Projection) -> None:
    """Chevrons on the solid levels, except where another level is in the way."""
    side, solid = min(view.cell * 0.3, 16), max(scene.level, 0)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for level in range(view.levels) if view.all_solid else [solid]:
        for up, cells in _stairs(scene, level, CellRange(0, 0, view.rows, view.columns)):
            for row, column in cells.tolist():
                if view.level_at(view.point((level, row, column)), solid) == level:
                    centre = view.point((level, row, column), wall_pixels(view) / 2)
                    beside = QPointF(side * (-0.65 if up else 0.65), 0)
                    marks.chevron(painter, centre + beside, side, _colour(scene, theme), up)


def paint_stack_rulers(painter: QPainter, scene: Scene, theme: Theme, view: Projection, text: float) -> None:
    """Row and column numbers, along the two near edges of the last level."""
    base, corner = scene.display.index_base, view.transform(view.levels - 1).map(QPointF())
    for along, count, across, depth in (
        (view.east, view.columns, view.south, view.rows),
        (view.south, view.rows, view.east, view.columns),
    ):
        edge = corner + across * depth if across.y() >= 0 else corner
        outwards = QPointF(along.y(), -along.x()) * (-1 if along.x() > 0 else 1) / hypot(along.x(), along.y())
        width = text_size(str(count), text)[0] + text * 0.6
        stride = round_stride(1 / max(abs(along.x()) / width, abs(along.y()) / (text * 1.1)))
        for index in range(-base % stride, count, stride):
            at = edge + along * (index + 0.5) + outwards * text + QPointF(0, min(view.rise * 0.22, 9))
            draw_text(painter, at, str(index + base), theme.quiet, text)


def _stairs(scene: Scene, level: int, visible: CellRange) -> Iterator[tuple[bool, NDArray[np.intp]]]:
    """For up and for down, the (row, column) of each open cell from which one can go that way."""
    flags = open_neighbours(scene.dungeon, level, visible) * ~scene.dungeon.levels[level][visible.slices]
    marked = [np.array([scene.dungeon.exit or (-1, 0, 0)])]  # E and the route have marks of their own
    if scene.route:
        marked.append(scene.route.path[scene.route.steps_on([level], scene.first_step)])
    cells = np.concatenate(marked)
    _, rows, columns = cells[visible.holds(cells) & (cells[:, 0] == level)].T
    flags[rows - visible.top, columns - visible.left] = 0
    for flag in ABOVE, BELOW:
        yield flag == ABOVE, np.argwhere(flags & flag) + np.array([visible.top, visible.left])


def _colour(scene: Scene, theme: Theme) -> str:
    return theme.ink if scene.shows_distances else theme.chevron
