"""The level selector."""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from dungeon_studio.core.editing.cells import Marker, markers
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import DIMMED, Theme, current_theme, faded
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler
from dungeon_studio.gui.widgets.row_list import RowList

TEXT = 13
LOWEST_ROW, LOWEST_WITH_THUMBNAIL, HIGHEST_ROW = 12, 36, 70
PREVIEW_SIDE = 180


def paint_thumbnail(painter: QPainter, scene: Scene, theme: Theme, level: int, square: QRectF) -> None:
    _, rows, columns = scene.dungeon.shape
    cell = square.width() / max(rows, columns)
    corner = (square.center() - QPointF(columns, rows) * cell / 2).toPoint()
    geometry = LevelGeometry(level, corner.x(), corner.y(), cell)
    paint_levels(painter, scene, theme, [geometry], square.adjusted(-1, -1, 1, 1), thumbnail=True)


class LevelPreview(QWidget):
    """The thumbnail of the level under the pointer, for when the rows are too low to hold one."""

    def __init__(self, model: SceneModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self.level = model, 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(PREVIEW_SIDE + 16, PREVIEW_SIDE + 36)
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
            draw_text(painter, QPointF(8, 15), name, theme.text, TEXT, LEFT, bold=True)
            paint_thumbnail(painter, scene, theme, self.level, QRectF(8, 28, PREVIEW_SIDE, PREVIEW_SIDE))


class LevelList(RowList):
    """A row for each level, with S, E and a bar for its share of the route. The rows shrink until all fit."""

    room_wanted = Signal(int)
    """The list needs this height to show as many levels as a judge allows without scrolling."""

    def __init__(
        self, model: SceneModel, chosen: ChosenRows, scheduler: RefreshScheduler, window: QWidget
    ) -> None:
        super().__init__(tr("Levels"), chosen, scheduler)
        self._model, self._document = model, model.document
        self.preview = LevelPreview(model, window)
        self._scene: Scene | None = None
        self._steps = np.zeros(0, np.intp)
        self.setMouseTracking(True)
        self.entered.connect(lambda index: self._show_preview(index.row()))
        self.viewportEntered.connect(self.preview.hide)
        self.pressed.connect(self.preview.hide)
        model.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(216, 380)

    def describe_row(self, row: int) -> str:
        name = tr("Level {number}", number=row + self._model.options.index_base)
        return ", ".join([name, *(marker[0].upper() for marker in self._markers_on(row))])

    def paintEvent(self, event: QPaintEvent) -> None:
        self._scene = scene = self._model.scene()  # once for all rows
        count = self.model().rowCount()
        self._steps = (
            scene.route.steps_per_level(count) if scene and scene.route else np.zeros(count, np.intp)
        )
        super().paintEvent(event)
        self._scene = None

    def paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        if (scene := self._scene) is None:
            return
        number, y, is_current = row + scene.display.index_base, area.center().y(), row == scene.level
        if self.row_height >= LOWEST_WITH_THUMBNAIL:
            side = area.height() - 8
            paint_thumbnail(painter, scene, theme, row, QRectF(area.left() + 6, area.top() + 4, side, side))
            bar = QRectF(area.left() + side + 16, y + 10, 0, 4)
            draw_text(
                painter,
                QPointF(bar.left(), y - 1),
                tr("Level {number}", number=number),
                theme.text,
                TEXT,
                LEFT,
            )
        else:
            text = min(self.row_height - 2, TEXT)
            right = area.left() + 8 + text_size(str(len(self._steps)), text, True)[0]
            draw_text(painter, QPointF(right, y), str(number), theme.text, text, RIGHT, is_current)
            bar = QRectF(right + 8, y - 3, 0, 6)
        if steps := self._steps[row]:
            bar.setWidth(max(3, (area.right() - 50 - bar.left()) * steps / self._steps.max()))
            painter.fillRect(bar.toRect(), faded(theme.path, DIMMED if scene.dimmed else 1))
        side = min(18, self.row_height)
        for place, marker in enumerate(reversed(self._markers_on(row))):
            marks.marker(painter, QPointF(area.right() - 14 - (side + 3) * place, y), side, theme, marker)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.preview.hide()

    def _markers_on(self, level: int) -> list[Marker]:
        return [marker for marker, cell in markers(self._document.current).items() if cell[0] == level]

    def _refresh(self) -> None:
        before, count = (
            self.model().rowCount(),
            len(self._document.current.levels) if self._document.dungeons else 0,
        )
        self.show_rows(count, self._document.level)
        if count != before:
            self._fit_rows()
            self.room_wanted.emit(min(count, JUDGE_SIDE) * LOWEST_ROW)

    def _fit_rows(self) -> None:
        self.row_height = max(LOWEST_ROW, min(self.height() // max(self.model().rowCount(), 1), HIGHEST_ROW))

    def _show_preview(self, level: int) -> None:
        preview, window = self.preview, self.window()
        corner = self.mapTo(window, QPoint(self.width() + 4, self.rowViewportPosition(level) - 20))
        if corner.x() + preview.width() > window.width():  # the list is docked on the right
            corner.setX(corner.x() - self.width() - preview.width() - 8)
        preview.level = level
        preview.move(corner.x(), min(corner.y(), window.height() - preview.height()))
        preview.setVisible(self.row_height < LOWEST_WITH_THUMBNAIL and not QApplication.mouseButtons())
        preview.raise_()
        preview.update()
