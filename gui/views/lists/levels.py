"""The list of the current dungeon's levels."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from dungeon_studio.core.editing.cells import Marker, markers
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.search import narration
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.level import paint_thumbnail
from dungeon_studio.gui.drawing.text import (
    LEFT,
    RIGHT,
    draw_text,
    elided,
    fitting_font_size,
    system_font_size,
    text_size,
)
from dungeon_studio.gui.drawing.theme import Theme, current_theme
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.row_list import RowList

MIN_ROW_HEIGHT, MIN_ROW_HEIGHT_WITH_THUMBNAIL, MAX_ROW_HEIGHT = 0.95, 2.8, 5.4
"""As multiples of the size of the system's font."""
PREVIEW_SIDE = 180


def _pixels(font_sizes: float) -> int:
    return round(font_sizes * system_font_size())


class LevelRow(NamedTuple):
    """What a row of the list shows."""

    level: int
    number: int
    last_number: int
    markers: list[Marker]
    minutes: str
    thumbnail: Scene | None


class LevelPreview(QWidget):
    """A pop-up thumbnail of the level under the pointer, for when the rows are too short to hold one."""

    def __init__(self, model: SceneModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self.level = model, 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(PREVIEW_SIDE + 16, PREVIEW_SIDE + _pixels(2) + 8)
        self.hide()
        model.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scene = current_theme(), self._model.scene()
        if scene is None or self.level >= len(scene.dungeon.levels):
            return
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.lines))
            painter.setBrush(QColor(theme.panel))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            name = tr("Level {number}", number=self.level + scene.display.index_base)
            draw_text(
                painter, QPointF(8, _pixels(1.1)), name, theme.text, system_font_size(), LEFT, bold=True
            )
            paint_thumbnail(
                painter, scene, theme, self.level, QRectF(8, _pixels(2), PREVIEW_SIDE, PREVIEW_SIDE)
            )


class LevelList(RowList[LevelRow]):
    """A row for each level, with S, E and the route's minutes on it. The rows shrink until all fit."""

    room_wanted = Signal(int)
    """Emitted with the height in pixels at which all levels, or at most 30, show without scrolling."""

    def __init__(self, model: SceneModel, chosen: ChosenRows, window: QWidget) -> None:
        super().__init__(tr("Levels"), chosen)
        self._model, self._document = model, model.document
        self.preview = LevelPreview(model, window)
        self._route: Route | None = None
        self._minutes: dict[int, str] = {}  # that route's, on the levels that have been in sight
        self.setMouseTracking(True)
        self.entered.connect(lambda index: self._show_preview(index.row()))
        self.viewportEntered.connect(self.preview.hide)
        self.pressed.connect(self.preview.hide)
        model.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(_pixels(16.6), 380)

    def describe_row(self, row: int) -> str:
        (content,) = self.contents(range(row, row + 1))
        letters = (marker[0].upper() for marker in content.markers)
        return ", ".join(
            filter(None, [tr("Level {number}", number=content.number), *letters, content.minutes])
        )

    def contents(self, rows: range) -> list[LevelRow]:
        if (scene := self._model.scene()) is None:
            return []
        route = None if scene.first_step else scene.route  # only once all of it is shown
        placed, count = markers(scene.dungeon).items(), len(scene.dungeon.levels)
        thumbnail = scene if self._has_thumbnails else None
        return [
            LevelRow(
                level,
                level + scene.display.index_base,
                count,
                [marker for marker, cell in placed if cell[0] == level],
                self._minutes_on(route, level) if route else "",
                thumbnail,
            )
            for level in rows
        ]

    def paint_content(self, painter: QPainter, theme: Theme, content: LevelRow, area: QRectF) -> None:
        number, y, minutes = content.number, area.center().y(), content.minutes
        font_size, side = min(system_font_size(), self.row_height - 2), min(_pixels(1.4), self.row_height)
        right = area.right() - 5
        markers_left = right - (side + 3) * len(content.markers)
        if content.thumbnail:  # two lines: the name with S and E, and the minutes
            square = QRectF(area.left() + 6, area.top() + 4, area.height() - 8, area.height() - 8)
            paint_thumbnail(painter, content.thumbnail, theme, content.level, square)
            font_size = min(font_size, self.row_height // 3)
            half_line = font_size * 0.7 if minutes else 0
            at, y = QPointF(square.right() + 10, y + half_line), y - half_line
            name = tr("Level {number}", number=number)
            draw_text(painter, QPointF(at.x(), y), name, theme.text, font_size, LEFT)
            room = right - at.x()
        else:
            end = QPointF(area.left() + 8 + text_size(str(content.last_number), font_size, bold=True)[0], y)
            is_current = content.level == self._document.level  # Qt repaints a row that becomes current
            draw_text(painter, end, str(number), theme.text, font_size, RIGHT, bold=is_current)
            at = end + QPointF(10, 0)
            room = markers_left - at.x()
        if minutes:
            size = min(font_size * 0.92, max(fitting_font_size(minutes, font_size, room), font_size * 0.75))
            draw_text(painter, at, elided(minutes, size, room), theme.quiet, size, LEFT)
        for place, marker in enumerate(content.markers):
            marks.marker(painter, QPointF(markers_left + (side + 3) * (place + 0.5), y), side, theme, marker)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.preview.hide()

    @property
    def _has_thumbnails(self) -> bool:
        return self.row_height >= _pixels(MIN_ROW_HEIGHT_WITH_THUMBNAIL)

    def _minutes_on(self, route: Route, level: int) -> str:
        if route is not self._route:
            self._route, self._minutes = route, {}
        if level not in self._minutes:
            self._minutes[level] = narration.minutes_on_level(route, level)
        return self._minutes[level]

    def _refresh(self) -> None:
        before, count = (
            self.model().rowCount(),
            len(self._document.current.levels) if self._document.dungeons else 0,
        )
        self.show_rows(count, self._document.level)
        if count != before:
            self._fit_rows()
            self.room_wanted.emit(min(count, JUDGE_SIDE) * _pixels(MIN_ROW_HEIGHT))

    def _fit_rows(self) -> None:
        fitting = self.height() // max(self.model().rowCount(), 1)
        self.row_height = max(_pixels(MIN_ROW_HEIGHT), min(fitting, _pixels(MAX_ROW_HEIGHT)))

    def _show_preview(self, level: int) -> None:
        preview, window = self.preview, self.window()
        corner = self.mapTo(window, QPoint(self.width() + 4, self.rowViewportPosition(level) - 20))
        if corner.x() + preview.width() > window.width():  # the list is docked on the right
            corner.setX(corner.x() - self.width() - preview.width() - 8)
        preview.level = level
        preview.move(corner.x(), min(corner.y(), window.height() - preview.height()))
        preview.setVisible(not (self._has_thumbnails or QApplication.mouseButtons()))
        preview.raise_()
        preview.update()
