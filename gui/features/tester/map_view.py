"""The view of a program's map: its own minutes on every cell, with the wrong ones marked."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.tester.program_map import ProgramMap
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.sheet import paint_whole_sheet
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.text import RIGHT, draw_text, fitting_font_size, system_font_size
from dungeon_studio.gui.drawing.theme import Theme, current_theme, mixed
from dungeon_studio.gui.state.scene import Display, Scene
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import column, push_button, row

MIN_CELL_WITH_TRUTH = 28  # pixels


class MapView(QWidget):
    """The map, under a heading and a sentence on its first wrong cell."""

    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.picture, self.sentence = MapPicture(), Label(name="hint", wrap=True)
        self._title = Label(name="title", wrap=True)
        heading = row(self._title, push_button(tr("Back to My Dungeon"), self.closed.emit))
        heading.setStretch(0, 1)
        words = column(heading, self.sentence, spacing=4)
        words.setContentsMargins(10, 6, 10, 6)
        layout = column(words, self.picture, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_map(self, seen: ProgramMap, index_base: int, *, is_sample: bool) -> None:
        self._title.setText(
            tr("Your program's answers for a sample dungeon, with E put on each cell in turn")
            if is_sample
            else tr("Your program's answers for your dungeon, with E put on each cell in turn")
        )
        self.sentence.setText(seen.sentence(index_base))
        self.picture.map, self.picture.display = seen, Display(index_base)
        self.picture.setAccessibleDescription(seen.text)
        self.picture.update()


class MapPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.map: ProgramMap | None = None
        self.display = Display()
        self.setAccessibleName(tr("The minutes from S, as your program counts them"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (seen := self.map):
            return
        theme, font_size, legend = current_theme(), system_font_size(), Legend()
        area = QRectF(self.rect()).adjusted(12, 6, -12, 0)
        below = area.adjusted(0, area.height() - Legend.height(area.width(), font_size), 0, 0)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.canvas))
            area.setBottom(below.top() - 6)
            levels = paint_whole_sheet(
                painter, Scene(seen.dungeon, display=self.display), theme, area, font_size
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_answers(painter, seen, theme, levels, legend)
            legend.paint(painter, theme, below, font_size)


def _paint_answers(
    painter: QPainter, seen: ProgramMap, theme: Theme, levels: list[LevelGeometry], legend: Legend
) -> None:
    side, wrong = levels[0].cell, set(seen.wrong)

    def centre(cell: Cell) -> QPointF:
        return levels[cell[0]].centre(*cell[1:])

    for cell in seen.stated:
        sign, at = seen.sign(cell).replace("-", "−"), centre(cell)
        if cell in wrong:
            _wrong_mark(painter, at, side, theme)
            if side >= MIN_CELL_WITH_TRUTH:
                truth = str(seen.truth.distance(cell) or "−")
                draw_text(
                    painter, at + QPointF(side, side * 0.8) * 0.4, truth, theme.quiet, side * 0.25, RIGHT
                )
        size = fitting_font_size(sign, side * 0.45, side * 0.8)
        draw_text(painter, at, sign, theme.text, size, bold=cell in wrong)
    if wrong:
        label = tr("wrong, with the right minutes in small") if side >= MIN_CELL_WITH_TRUTH else tr("wrong")
        legend.add(label, _wrong_mark, theme)
        _first_mark(painter, centre(seen.wrong[0]), side, theme)
        legend.add(tr("the first wrong cell"), _first_mark, theme)
    if before := seen.before_first_wrong:
        _arrow(painter, centre(before), centre(seen.wrong[0]), side, theme)
    for sign, meaning in ("-", "− Trapped!"), ("x", "x " + tr("no answer")):
        if sign in map(seen.sign, seen.stated):
            legend.add(meaning)


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def _wrong_mark(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    painter.setPen(marks.pen(theme.path_end, 1.5))
    painter.setBrush(mixed(theme.floor, theme.path_end, 0.18))
    painter.drawRoundedRect(_square(centre, side * 0.9), 3, 3)


def _first_mark(painter: QPainter, centre: QPointF, side: float, theme: Theme) -> None:
    painter.setPen(marks.pen(theme.path, max(2.5, side * 0.08)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_square(centre, side * 0.96), 3, 3)


def _arrow(painter: QPainter, tail: QPointF, head: QPointF, side: float, theme: Theme) -> None:
    """Paint an arrow between two cells.

    It runs along their edges, clear of the numbers in and between them.
    """
    along = (head - tail) / QLineF(tail, head).length() * side
    across = QPointF(-along.y(), along.x())
    across *= -1 if across.x() + across.y() > 0 else 1  # away from the corner that has the right minutes
    tail, tip = tail + across * 0.36 + along * 0.1, head + across * 0.36
    painter.setPen(marks.pen(theme.path, max(2, side * 0.06)))
    painter.setBrush(QColor(theme.path))
    painter.drawLine(tail, tip - along * 0.1)
    painter.drawPolygon(
        QPolygonF([tip, tip - along * 0.18 + across * 0.1, tip - along * 0.18 - across * 0.1])
    )
