"""Defers the repainting of the side panels and side views until the view in use has been painted."""

import time
from collections.abc import Callable
from functools import cache
from weakref import WeakKeyDictionary

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from shiboken6 import Shiboken

from dungeon_studio.gui.state.player import FRAME_MS


class IdleCall(QObject):
    """A call that is made once input and painting have been dealt with."""

    def __init__(self, parent: QObject, function: Callable[[], None]) -> None:
        super().__init__(parent)
        self.function = function

    def request(self) -> None:
        """Ask for the call. Several requests lead to one call."""
        idle_queue().add(self)


class IdleQueue(QTimer):
    """Runs the requested idle calls in order: one after each change, and more for up to half a frame."""

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance(), singleShot=True)
        self.waiting: WeakKeyDictionary[IdleCall, None] = WeakKeyDictionary()  # so no closed window is kept
        self._changed_at = 0.0
        self.timeout.connect(self._call_next)

    def add(self, call: IdleCall) -> None:
        self.waiting[call], self._changed_at = None, time.perf_counter()
        self.start(0)

    def _call_next(self) -> None:
        if (call := next(iter(self.waiting), None)) is None:
            return
        del self.waiting[call]
        try:
            if Shiboken.isValid(call):
                call.function()
        finally:
            elapsed_ms = (time.perf_counter() - self._changed_at) * 1000
            next_change_is_near = FRAME_MS / 2 < elapsed_ms < FRAME_MS * 1.5
            self.start(FRAME_MS if next_change_is_near else 0)


idle_queue = cache(IdleQueue)
