"""Paints a 3D close-up of the route on one level. Every number on a cell is minutes from S."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import CellRange
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.close_up import CloseUp, Flight
from dungeon_studio.gui.drawing.stack.plate import Plate, paint_plate
from dungeon_studio.gui.drawing.stack.route import outline_colour
from dungeon_studio.gui.drawing.text import RIGHT, draw_text, round_stride, text_size
from dungeon_studio.gui.drawing.theme import Theme, faded, mixed
from dungeon_studio.gui.state.scene import Scene

SIGN_SIDE, MAX_SIGN_WIDTH, LINE_WIDTH = 0.52, 0.7, 0.15  # in cells
HIDDEN_STAIRS_OPACITY = 0.4


def paint_walker(painter: QPainter, theme: Theme, close_up: CloseUp, step: int, font_size: float) -> None:
    """Mark the step that playback has come to, over a close-up that has been painted."""
    marks.entrance(
        painter, close_up.point(step), _sign_side(close_up, font_size) * 1.35, theme, str(step), True
    )


def _sign_side(close_up: CloseUp, font_size: float) -> float:
    """The height in pixels of the marks that hold minutes. It is less for long numbers, to fit a cell."""
    share = min(SIGN_SIDE, MAX_SIGN_WIDTH / _aspect(close_up.steps[-1]))
    return max(close_up.cell_size * share, font_size * 1.2)


def _aspect(step: int) -> float:
    """The width of the mark that holds this minute, as a multiple of its height."""
    return round(marks.sign_width(100, str(step)) / 100, 1)


class CloseUpPainter:
    """Paints a close-up: the pieces of levels with their stairs, then the route, minutes and labels."""

    def __init__(
        self,
        painter: QPainter,
        scene: Scene,
        theme: Theme,
        close_up: CloseUp,
        font_size: float,
        legend: Legend,
    ) -> None:
        self._painter, self._theme, self._view, self._legend = painter, theme, close_up, legend
        self._scene = replace(scene, moment=None)  # the search is over, so its colours would only distract
        self._is_walked = scene.moment is not None
        self._route, self._font_size = close_up.route, font_size
        self._width = max(close_up.cell_size * LINE_WIDTH, 3)
        self._side = _sign_side(close_up, font_size)

    def paint(self) -> None:
        painter, view, theme = self._painter, self._view, self._theme
        painter.save()
        self._list_sign(tr("minutes from S"), marks.entrance, view.steps[0] or 1, False)
        plates = [view.main, *view.landings.values()]
        for plate in sorted(plates, key=lambda plate: -plate.level):  # so that each covers what is below
            paint_plate(
                PaintContext(painter, self._scene, theme, self._legend), plate, is_current=plate is view.main
            )
            self._paint_other_minutes(plate)
            self._paint_stairs(each for each in view.flights if view.plate_of(each.lower) is plate)
        painter.setOpacity(HIDDEN_STAIRS_OPACITY)
        self._paint_stairs(view.flights)
        painter.setOpacity(1)
        self._paint_stretch()
        self._paint_signs()
        self._paint_level_name()
        self._paint_landing_names()
        painter.restore()

    def _paint_other_minutes(self, plate: Plate) -> None:
        """Draw, as a paler line, where the route crosses this piece of a level at other times."""
        path, cells = self._route.path, plate.cells
        steps = self._route.steps_on([plate.level])
        inside = CellRange(cells.top(), cells.left(), cells.bottom() + 1, cells.right() + 1).holds(
            path[steps]
        )
        halves = [  # each from the middle of a cell to its edge
            QLineF(here, (here + plate.point(self._route.cell(other))) / 2)
            for step in steps[inside].tolist()
            for here in [plate.point(self._route.cell(step))]
            for other in (step - 1, step + 1)
            if 0 <= other < len(path) and path[other, 0] == plate.level
            if not (step in self._view.steps and other in self._view.steps)
        ]
        if halves and cells.width() * cells.height() > 1:
            colour = mixed(self._theme.floor, self._theme.path, 0.6).name()
            self._painter.setPen(marks.pen(colour, self._width * 0.6))
            self._painter.drawLines(halves)
            self._legend.add(
                tr("route at other minutes"), marks.line_sample, colour, length=marks.LINE_LENGTH
            )

    def _paint_stretch(self) -> None:
        lines = [QLineF(*ends) for ends in pairwise(map(self._view.point, self._view.steps))]
        for colour, width in (outline_colour(self._theme), self._width + 2), (self._theme.path, self._width):
            self._painter.setPen(marks.pen(colour, width))
            self._painter.drawLines(lines)

    def _paint_stairs(self, flights: Iterable[Flight]) -> None:
        """Draw each flight as a dashed line, from its lower end."""
        pen = QPen(QColor(self._theme.path), self._width, c=Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([0.75, 0.45])
        self._painter.setPen(pen)
        for lower, upper in flights:
            self._painter.drawLine(self._view.point(lower), self._view.point(upper))
            label = tr("route between levels")
            self._legend.add(label, marks.dashes_sample, self._theme.path, length=marks.LINE_LENGTH)

    def _paint_signs(self) -> None:
        """Write the minute on each step, or on every so many if cells are small, and mark S and E."""
        view, painter, theme, side = self._view, self._painter, self._theme, self._side
        stride = round_stride((side * _aspect(view.steps[-1]) / view.cell_size / 0.9) ** 2)
        named = {view.steps[0], view.steps[-1], *view.landings}
        named.update(step for step in view.steps if step % stride == 0)
        leaves = view.steps[-1] if view.departure and view.steps[-1] > 0 else None  # S keeps its marker
        for step in sorted(named - {0, leaves, self._route.minutes}):
            marks.entrance(painter, view.point(step), side, theme, str(step), False)
        if leaves is not None:
            up = self._route.cell(leaves + 1)[0] < view.main.level
            marks.departure(painter, view.point(leaves), side, theme, str(leaves), up)
            label = tr("goes up") if up else tr("goes down")
            self._list_sign(label, marks.departure, leaves, up)
        for marker, step in zip(markers(self._scene.dungeon), (0, self._route.minutes), strict=True):
            if view.shows(step):
                marks.marker(painter, view.point(step), side * 1.25, theme, marker)
        if self._is_walked:
            self._legend.add(tr("now"), marks.entrance, theme, " ", True)

    def _list_sign(self, label: str, mark: Callable[..., None], step: int, *details: object) -> None:
        # The kind keeps a sign apart from the scale of colours, which has the same label.
        self._legend.add(
            label, mark, self._theme, str(step), *details, length=_aspect(step), kind=f"{label} sign"
        )

    def _paint_level_name(self) -> None:
        """Label the close-up's main level with its number, and the rows and columns that are shown."""
        view, painter, theme, size = self._view, self._painter, self._theme, self._font_size
        base, cells = self._scene.display.index_base, view.main.cells
        at = min(view.main.outline.toList(), key=QPointF.x) - QPointF(size * 0.7, size * 1.2)
        name = tr("Level {number}", number=view.main.level + base)
        draw_text(painter, at, name, theme.text, size * 1.4, RIGHT, bold=True)
        rows = tr("rows {first}–{last}", first=cells.top() + base, last=cells.bottom() + base)
        columns = tr("columns {first}–{last}", first=cells.left() + base, last=cells.right() + base)
        for line, part in enumerate((rows, columns)):
            draw_text(
                painter, at + QPointF(0, size * (1.4 + 1.1 * line)), part, theme.quiet, size * 0.85, RIGHT
            )

    def _paint_landing_names(self) -> None:
        """Label each level that the stairs lead from, through or to, such as "to level 3".

        A label goes left or right of its piece of floor, wherever it hides less of the picture.
        """
        view, theme, size = self._view, self._theme, self._font_size
        taken = [plate.outline for plate in (view.main, *view.landings.values())]
        taken.append(view.main.outline.translated(0, -view.main.wall_height))
        beyond = QRectF(view.room.topRight() + QPointF(size * 2, -size * 2), view.room.size() * 2)
        taken.append(QPolygonF(beyond))  # where a name would be cut off
        for lower, upper in view.flights:
            taken.append(QPolygonF(QRectF(view.point(upper), view.point(lower)).adjusted(-size, 0, size, 0)))
        for step, plate in view.landings.items():
            name, is_passed = self._landing_name(step), step in view.departure[:-1]
            width, height = text_size(name, size)
            bounds = plate.outline.boundingRect()
            top = bounds.center().y() - height / 2
            lefts = bounds.left() - size * 0.6 - width, bounds.right() + size * 0.6
            box = min(
                (QRectF(left, top, width, height) for left in lefts),
                key=lambda box: sum(
                    each.intersected(QPolygonF(box)).boundingRect().width() for each in taken
                ),
            )
            taken.append(QPolygonF(box))
            self._painter.fillRect(box, faded(theme.canvas, 0.85))
            draw_text(self._painter, box.center(), name, theme.quiet if is_passed else theme.text, size)

    def _landing_name(self, step: int) -> str:
        number = self._route.cell(step)[0] + self._scene.display.index_base
        if step in self._view.arrival:
            return tr("from level {number}", number=number)
        if step == self._view.departure[-1]:
            return tr("to level {number}", number=number)
        return tr("through level {number}", number=number)
