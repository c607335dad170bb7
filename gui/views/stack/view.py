"""The 3D view: drag to orbit, wheel to zoom, click a level to go to it."""

from dataclasses import replace

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtWidgets import QApplication, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import Theme, current_theme
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.idle import IdleCall

DEGREES_PER_PIXEL = 0.45
MIN_ZOOM, MAX_ZOOM = 0.5, 16
MAX_CELLS_SMOOTH_IN_MOTION = 5000


class StackView(QWidget):
    """The 3D view in its panel, and the base of the large one. They share a camera, but not their zoom."""

    def __init__(self, model: SceneModel, editor: Editor, camera: Option[Camera]) -> None:
        super().__init__()
        self._model, self._editor, self._camera = model, editor, camera
        self._pointer: QPointF | None = None  # its last place, while a button is held
        self._idle_repaint = IdleCall(self, self.repaint)
        self._is_dragging = False
        self._zoom, self._pan = 1.0, QPointF()
        self.setAccessibleName(tr("3D view"))
        self.setStatusTip(
            tr("Drag to turn the dungeon, use the wheel to zoom, and click a level to go to it.")
        )
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 140)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        camera.changed.connect(self.update)
        model.document.switched.connect(self.fit)
        model.playback.playing_changed.connect(self.update)
        model.connect(self._on_scene_changed)

    def sizeHint(self) -> QSize:
        return QSize(320, 380)

    def fit(self) -> None:
        """Show the whole dungeon."""
        self._zoom, self._pan = 1.0, QPointF()
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        before, self._zoom = self._zoom, max(MIN_ZOOM, min(self._zoom * factor, MAX_ZOOM))
        fixed = QPointF() if about is None else about - self._centre()
        self._pan = fixed + (self._pan - fixed) * (self._zoom / before)
        self.update()

    def projection(self, scene: Scene) -> Projection:
        return projection_for(
            scene, self._zoomed_camera, self._picture_area.translated(self._pan), self._font_size
        )

    def _centre(self) -> QPointF:
        """The point that the picture is laid out round, before it is panned."""
        return self._picture_area.center()

    @property
    def _zoomed_camera(self) -> Camera:
        return replace(self._camera.value, zoom=self._zoom)

    @property
    def _picture_area(self) -> QRectF:
        return QRectF(self.rect())

    @property
    def _font_size(self) -> float:
        return round(system_font_size() * 0.9)

    def _is_rough(self, scene: Scene) -> bool:
        """Whether to paint without antialiasing, which keeps a large dungeon quick while it moves."""
        is_moving = self._is_dragging or self._model.playback.is_playing
        return is_moving and scene.dungeon.size > MAX_CELLS_SMOOTH_IN_MOTION

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        theme = current_theme()
        with QtGui.QPainter(self) as painter:
            painter.fillRect(self.rect(), QtGui.QColor(theme.canvas))
            if scene := self._model.scene():
                self._paint(painter, scene, theme)

    def _paint(self, painter: QtGui.QPainter, scene: Scene, theme: Theme) -> None:
        view, rough = self.projection(scene), self._is_rough(scene)
        paint_stack(
            PaintContext(painter, scene, theme, Legend()), view, self._font_size, rough=rough, arrows=False
        )

    def mousePressEvent(self, event: QtGui.QMouseEvent) -> None:
        self._pointer, self._is_dragging = event.position(), False
        self._editor.has_panned = True  # if Space is held

    def mouseMoveEvent(self, event: QtGui.QMouseEvent) -> None:
        if self._pointer is None:
            return
        by = event.position() - self._pointer
        if not self._is_dragging and by.manhattanLength() < QApplication.startDragDistance():
            return
        self._pointer, self._is_dragging = event.position(), True
        if event.buttons() & Qt.MouseButton.LeftButton and not self._editor.pan_key.value:
            self._camera.set(
                self._camera.value.turned(-by.x() * DEGREES_PER_PIXEL, by.y() * DEGREES_PER_PIXEL)
            )
        else:
            self._pan += by
            self.update()

    def mouseReleaseEvent(self, event: QtGui.QMouseEvent) -> None:
        is_click = not self._is_dragging and event.button() == Qt.MouseButton.LeftButton
        self._pointer, self._is_dragging = None, False
        self.update()
        if is_click and (scene := self._model.scene()):
            self._click(scene, event.position())

    def _click(self, scene: Scene, point: QPointF) -> None:
        level = self.projection(scene).level_at(point, scene.level or 0)
        if level is not None:
            self._editor.go_to_level(level)

    def wheelEvent(self, event: QtGui.QWheelEvent) -> None:
        factor = 1.15 ** ((event.angleDelta().y() or event.angleDelta().x()) / 120)
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._camera.set(self._camera.value.spaced(self._camera.value.spacing * factor))
        else:
            self.zoom(factor, event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QtGui.QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def _on_scene_changed(self) -> None:
        self._idle_repaint.request()
