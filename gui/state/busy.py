"""Whether the user is in mid-action, so that the window must stay as they saw it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication

RETRY_MS = 50


class Busy(QObject):
    """The one answer to whether the user is in mid-action.

    That is so during a wait or a gesture, while a menu or a modal dialog is open, and while a list is
    pressed. It holds back whatever would change the window by itself: playback, the file watcher and drops.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._depth = 0

    @property
    def is_active(self) -> bool:
        holds_row = QApplication.mouseButtons() and isinstance(QApplication.focusWidget(), QAbstractItemView)
        dialog_or_menu = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return bool(self._depth or holds_row or dialog_or_menu)

    def begin(self) -> None:
        self._depth += 1

    def end(self) -> None:
        self._depth -= 1

    @contextmanager
    def scope(self) -> Iterator[None]:
        self.begin()
        try:
            yield
        finally:
            self.end()

    def when_idle(self, call: Callable[[], object]) -> None:
        """Make the call now, or as soon as the window is no longer busy."""
        if self.is_active:
            QTimer.singleShot(RETRY_MS, self, partial(self.when_idle, call))
        else:
            call()
