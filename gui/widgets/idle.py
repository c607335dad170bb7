"""Lets the side panels and the other planes wait until the view in use has been painted."""

import time
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import Shiboken

from dungeon_studio.gui.state.player import FRAME_MS


def call_when_idle(widget: QWidget, refresh: Callable[[], None]) -> None:
    """Call a widget's `refresh` once input and painting are dealt with. Several requests lead to one call."""
    _idle_calls().add(widget, refresh)


class _IdleCalls(QTimer):
    """The calls that wait. After each change the first is made, and more until half a frame has gone."""

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance(), singleShot=True)
        self._waiting: dict[Callable[[], None], QWidget] = {}
        self._changed_at = 0.0
        self.timeout.connect(self._call_next)

    def add(self, widget: QWidget, refresh: Callable[[], None]) -> None:
        self._waiting[refresh], self._changed_at = widget, time.perf_counter()
        self.start(0)

    def _call_next(self) -> None:
        refresh = next(iter(self._waiting))
        try:
            if Shiboken.isValid(self._waiting.pop(refresh)):  # its window may have been closed since
                refresh()
        finally:
            if self._waiting:
                elapsed_ms = (time.perf_counter() - self._changed_at) * 1000
                next_change_is_near = FRAME_MS / 2 < elapsed_ms < FRAME_MS * 1.5
                self.start(FRAME_MS if next_change_is_near else 0)


_idle_calls = cache(_IdleCalls)
