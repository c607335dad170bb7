"""Handles the mouse, the wheel and the touchpad over a canvas."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.plane import Plane
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.views.canvas.view_box import GridViewBox

LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = (
    Qt.MouseButton.LeftButton,
    Qt.MouseButton.MiddleButton,
    Qt.MouseButton.RightButton,
)
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
MAX_CELLS_FOR_EVERY_MOVE = 100_000
NOTCH = 120  # Qt's angle for one click of a wheel


def _set_move_merging(*, allowed: bool) -> None:
    """Allow or forbid Qt to merge queued mouse moves. Merging is faster, but cuts a stroke's corners."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, allowed)


class PointerFilter(QObject):
    """Turns Qt's mouse events into edits, pans and zooms. pyqtgraph's own events report no press."""

    def __init__(
        self,
        plane: Plane,
        view_box: GridViewBox,
        cell_at: Callable[[QPointF], Cell | None],
        model: SceneModel,
        editor: Editor,
    ) -> None:
        super().__init__(view_box)
        self._view_box, self._cell_at, self._model, self._editor = view_box, cell_at, model, editor
        self._plane = plane
        self._moves_cursor = self._pans = False
        self._wheel_angle = 0  # turned with a button held, but not yet a whole notch
        self._button: Qt.MouseButton | None = None
        self.pixel: QPointF | None = None
        """The pointer's position on the canvas; None while it is outside."""

    def look_again(self) -> None:
        """Tell the editor which cell is under the pointer, now that the picture has moved."""
        if self.pixel is not None and not self._editor.gesture:
            self._editor.move(self._cell_at(self.pixel), self._plane)

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        match event:
            case QMouseEvent():
                self._on_mouse(event)
            case QWheelEvent():
                self._on_wheel(event)
            case QNativeGestureEvent() if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._view_box.zoom(1 + event.value(), event.position())
            case _:
                if event.type() in (QEvent.Type.Leave, QEvent.Type.Resize) and self._button is None:
                    self.pixel = None
                    self._editor.move(None, self._plane)
                return False
        return True

    def _on_mouse(self, event: QMouseEvent) -> None:
        held_before = event.buttons() ^ event.button()
        if self._button is not None and not held_before & self._button:
            self._release()  # the release went to a dialog
        before, self.pixel = self.pixel, event.position()
        if self._pans and before is not None:
            self._view_box.pan(self.pixel - before)
        elif self._moves_cursor and (cell := self._cell_at(self.pixel)):
            self._editor.cursor.move_to(cell)
        elif self.pixel != before:  # a release in place must not undo a change of level
            self._editor.move(self._cell_at(self.pixel), self._plane)
        if event.button() == self._button:
            self._release()
        elif self._button is None and event.button() & event.buttons():
            self._press(event)

    def _press(self, event: QMouseEvent) -> None:
        self._button, dungeon = event.button(), self._model.document.dungeon
        is_large = dungeon is None or dungeon.size > MAX_CELLS_FOR_EVERY_MOVE
        self._pans = self._button == MIDDLE_BUTTON or self._editor.pan_key.value
        self._editor.has_panned |= self._pans
        _set_move_merging(allowed=self._pans or is_large)
        paints = self._button in (LEFT_BUTTON, RIGHT_BUTTON) and not self._pans
        if not paints or (cell := self._cell_at(event.position())) is None:
            return
        if not event.modifiers() & CONTROL:
            self._editor.press(
                cell,
                self._plane,
                erase=self._button == RIGHT_BUTTON,
                straight=bool(event.modifiers() & SHIFT),
            )
        elif self._plane is Plane.LEVEL and (step := self._model.step_beyond(self._editor.hover)) is not None:
            self._model.route_position.go_to_step(step)
        else:
            self._moves_cursor = True
            self._editor.cursor.move_to(cell)

    def _release(self) -> None:
        self._button, self._moves_cursor, self._pans, self._wheel_angle = None, False, False, 0
        _set_move_merging(allowed=True)
        self._editor.finish()
        self.look_again()

    def _on_wheel(self, event: QWheelEvent) -> None:
        """Zoom with Ctrl, change level while a button is held, and otherwise scroll."""
        self.pixel, sideways = event.position(), event.modifiers() & SHIFT
        if event.modifiers() & CONTROL:
            self._view_box.zoom(1.25 ** (event.angleDelta().y() / NOTCH), self.pixel)
        elif self._button in (LEFT_BUTTON, RIGHT_BUTTON) and self._plane is Plane.LEVEL:
            if event.phase() != Qt.ScrollPhase.ScrollMomentum:  # a trackpad's inertia would dig on and on
                self._wheel_angle += event.angleDelta().y()
            if notches := int(self._wheel_angle / NOTCH):
                self._wheel_angle -= notches * NOTCH
                self._editor.go_to_level(self._model.document.level - notches)
        else:
            pixels = QPointF(event.angleDelta() / 2 if event.pixelDelta().isNull() else event.pixelDelta())
            self._view_box.pan(pixels.transposed() if sideways and not pixels.x() else pixels)
