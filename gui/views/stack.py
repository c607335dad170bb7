"""The 3D view: drag to orbit, wheel to zoom, click a level to go to it."""

from dataclasses import replace

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtWidgets import QApplication, QSlider, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.legend import list_stack_marks
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

DEGREES_A_PIXEL = 0.45
SMOOTH_IN_MOTION = 5000  # cells


class StackView(QWidget):
    def __init__(
        self,
        model: SceneModel,
        editor: Editor,
        camera: Option[Camera],
        scheduler: RefreshScheduler | None = None,
    ) -> None:
        """With a scheduler it is a side panel, else the large view. Both share a camera, but not its zoom."""
        super().__init__()
        self._model, self._editor, self._camera = model, editor, camera
        self._scheduler, self._large = scheduler, scheduler is None
        self._last: QPointF | None = None
        self._dragged = False
        self._zoom, self._pan = 1.0, QPointF()
        self.setAccessibleName(tr("3D view"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 140)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.spacing = QSlider(Qt.Orientation.Vertical, self)
        with_properties(self.spacing, minimum=20, maximum=300, value=100, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.spacing.setAccessibleName(tr("Space between levels"))
        self.spacing.setToolTip(tr("Space between levels (Shift+wheel)"))
        self.spacing.actionTriggered.connect(lambda _: self._set_spacing(self.spacing.sliderPosition() / 100))
        camera.changed.connect(self._repaint)
        model.document.switched.connect(self.fit)
        model.playback.playing_changed.connect(self.update)
        model.connect(self._repaint)

    def sizeHint(self) -> QSize:
        return QSize(320, 380)

    def fit(self) -> None:
        self._zoom, self._pan = 1.0, QPointF()
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        before, self._zoom = self._zoom, max(0.5, min(self._zoom * factor, 16))
        fixed = QPointF() if about is None else about - QRectF(self.rect()).center()
        self._pan = fixed + (self._pan - fixed) * (self._zoom / before)
        self.update()

    def projection(self, scene: Scene) -> Projection:
        area = QRectF(self.rect()).adjusted(0, 0, 0, -self._text * 2 * self._large).translated(self._pan)
        return projection_for(scene, replace(self._camera.value, zoom=self._zoom), area, self._text)

    @property
    def _text(self) -> float:
        return round(13 * self._model.options.text_scale.value) if self._large else 11

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        theme, text = current_theme(), self._text
        with QtGui.QPainter(self) as painter:
            painter.fillRect(self.rect(), QtGui.QColor(theme.canvas))
            if scene := self._model.scene():
                in_motion = (self._last is not None and self._dragged) or self._model.playback.is_playing
                rough = in_motion and scene.dungeon.size > SMOOTH_IN_MOTION
                paint_stack(painter, scene, theme, self.projection(scene), text, rough)
                if self._large:
                    legend = Legend()
                    list_stack_marks(scene, theme, legend)
                    legend.paint(
                        painter,
                        theme,
                        QRectF(12, self.height() - text * 2.2, self.width() - 40, text * 2),
                        text * 0.9,
                    )

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        self.spacing.setGeometry(self.width() - 24, self.height() - 84, 18, 76)

    def mousePressEvent(self, event: QtGui.QMouseEvent) -> None:
        self._last, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QtGui.QMouseEvent) -> None:
        if self._last is None:
            return
        by, camera = event.position() - self._last, self._camera.value
        if not self._dragged and by.manhattanLength() < QApplication.startDragDistance():
            return
        self._last, self._dragged = event.position(), True
        if event.buttons() & Qt.MouseButton.LeftButton:
            turn = by * DEGREES_A_PIXEL
            pitch = max(8, min(camera.pitch + turn.y(), 85))
            self._camera.set(replace(camera, yaw=camera.yaw - turn.x(), pitch=pitch))
        else:
            self._pan += by
            self.update()

    def mouseReleaseEvent(self, event: QtGui.QMouseEvent) -> None:
        self._last, scene = None, self._model.scene()
        self.update()
        if scene and not self._dragged and event.button() == Qt.MouseButton.LeftButton:
            level = self.projection(scene).level_at(event.position(), scene.level or 0)
            if level is not None:
                self._editor.go_to_level(level)

    def wheelEvent(self, event: QtGui.QWheelEvent) -> None:
        factor = 1.15 ** ((event.angleDelta().y() or event.angleDelta().x()) / 120)
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._set_spacing(self._camera.value.spacing * factor)
        else:
            self.zoom(factor, event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QtGui.QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def _set_spacing(self, spacing: float) -> None:
        self._camera.set(replace(self._camera.value, spacing=max(0.2, min(spacing, 3))))

    def _repaint(self) -> None:
        dungeon = self._model.document.dungeon
        self.spacing.setValue(round(self._camera.value.spacing * 100))
        self.spacing.setVisible(dungeon is not None and len(dungeon.levels) > 1)
        if self._scheduler is None or self._last is not None:
            self.update()
        else:
            self._scheduler.soon(self.update)
