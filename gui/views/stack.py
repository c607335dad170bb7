"""The 3D view: drag to orbit, wheel to zoom, click a plate to go to its level."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSlider, QWidget

from dungeon_studio.gui.drawing.legend import paint_legend
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.draft_quality import DraftQuality
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

DEGREES_A_PIXEL = 0.45
SMOOTH_IN_MOTION = 5000  # cells


class Viewpoint(QObject):
    """The angles and the spacing, which both views and the pictures share. Zoom is each view's own."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.camera = Camera()
        self.is_held = False

    def set(self, camera: Camera) -> None:
        self.camera = replace(
            camera,
            pitch=max(8, min(camera.pitch, 85)),
            spacing=max(0.2, min(camera.spacing, 3)),
        )
        self.changed.emit()


class StackView(QWidget):
    def __init__(
        self, work: Workspace, viewpoint: Viewpoint, scheduler: RefreshScheduler | None = None
    ) -> None:
        """With a pacer it is a side panel; without, it is the large view."""
        super().__init__()
        self._work, self._viewpoint, self._scheduler, self._large = (
            work,
            viewpoint,
            scheduler,
            scheduler is None,
        )
        self._last: QPointF | None = None
        self._dragged = False
        self._quality = DraftQuality(self)
        self._zoom, self._pan = 1.0, QPointF()
        self.setAccessibleName("3D view")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(160, 140)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.spacing = with_properties(
            QSlider(Qt.Orientation.Vertical, self), minimum=20, maximum=300, value=100
        )
        self.spacing.setAccessibleName("Space between levels")
        self.spacing.setToolTip("Space between levels (Shift+wheel)")
        self.spacing.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.spacing.valueChanged.connect(
            lambda value: viewpoint.set(replace(viewpoint.camera, spacing=value / 100))
        )
        viewpoint.changed.connect(self._follow_camera)
        work.document.switched.connect(self.fit)
        work.changed.connect(self._repaint)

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
        return projection_for(scene, replace(self._viewpoint.camera, zoom=self._zoom), area, self._text)

    @property
    def _text(self) -> float:
        return 20 if self._work.options.now.presenting else 13 if self._large else 11

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, text = current_theme(), self._text
        with QPainter(self) as painter, self._quality.painting() as hasty:
            painter.fillRect(self.rect(), QColor(theme.canvas))
            if scene := self._work.scene():
                in_motion = (self._last is not None and self._dragged) or (self._large and hasty)
                rough = in_motion and scene.dungeon.size > SMOOTH_IN_MOTION
                paint_stack(painter, scene, theme, self.projection(scene), text, rough)
                if self._large:
                    legend = QRectF(0, self.height() - text * 2.2, self.width(), text * 2)
                    paint_legend(painter, scene, theme, legend, text * 0.9, flat=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.spacing.setGeometry(self.width() - 24, self.height() - 84, 18, 76)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last, self._dragged, self._viewpoint.is_held = event.position(), False, True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._last is None:
            return
        by, camera = event.position() - self._last, self._viewpoint.camera
        if not self._dragged and by.manhattanLength() < QApplication.startDragDistance():
            return
        self._last, self._dragged = event.position(), True
        if event.buttons() & Qt.MouseButton.LeftButton:
            turn = by * DEGREES_A_PIXEL
            self._viewpoint.set(replace(camera, yaw=camera.yaw - turn.x(), pitch=camera.pitch + turn.y()))
        else:
            self._pan += by
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._last, self._viewpoint.is_held, scene = None, False, self._work.scene()
        self._viewpoint.changed.emit()
        if scene and not self._dragged and event.button() == Qt.MouseButton.LeftButton:
            level = self.projection(scene).level_at(event.position(), scene.level)
            if level is not None:
                self._work.editor.go_to_level(level)

    def wheelEvent(self, event: QWheelEvent) -> None:
        factor = 1.15 ** ((event.angleDelta().y() or event.angleDelta().x()) / 120)
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._viewpoint.set(
                replace(self._viewpoint.camera, spacing=self._viewpoint.camera.spacing * factor)
            )
        else:
            self.zoom(factor, event.position())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def _follow_camera(self) -> None:
        self.spacing.blockSignals(True)
        self.spacing.setValue(round(self._viewpoint.camera.spacing * 100))
        self.spacing.blockSignals(False)
        self._repaint()

    def _repaint(self) -> None:
        dungeon = self._work.document.dungeon
        self.spacing.setVisible(dungeon is not None and len(dungeon.levels) > 1)
        if self._scheduler is None or self._last is not None:
            self.update()
        elif not self._viewpoint.is_held:  # the other view is being turned, and shows the same
            self._scheduler.soon(self.update)
