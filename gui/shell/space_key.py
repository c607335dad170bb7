"""The Space key, which pans while it is held and plays when it is tapped."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QWidget

from dungeon_studio.gui.state.editor import Editor


class SpaceKey(QObject):
    """An event filter for the window, which sees the keys that the widget with the focus has no use for."""

    def __init__(self, window: QWidget, editor: Editor, play: QAction) -> None:
        super().__init__(window)
        self._window, self._editor, self._play = window, editor, play
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        editor, kind = self._editor, event.type()
        if kind == QEvent.Type.WindowDeactivate:
            editor.pan_key.set(False)
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space):
            return False
        is_for_control = isinstance(self._window.focusWidget(), QAbstractButton | QComboBox)
        if kind == QEvent.Type.ShortcutOverride and not (event.modifiers() or is_for_control):
            if not editor.pan_key.value:
                editor.has_panned = editor.gesture is not None
                editor.pan_key.set(True)
            event.accept()  # so that the shortcut does not play yet
            return True
        if kind == QEvent.Type.KeyRelease and editor.pan_key.value and not event.isAutoRepeat():
            editor.pan_key.set(False)
            if not editor.has_panned:
                self._play.trigger()
        return False
