"""Tells whether the user is in the middle of an action, during which the window must not change itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication

RETRY_MS = 50


class Busy(QObject):
    """Tells whether the user is in the middle of an action.

    That is so during a drag or a long task, while a menu or a modal dialog is open, and while a mouse button
    is down in a list. Whatever would change the window by itself then waits: playback, reloading a changed
    file, and opening a dropped one.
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
