"""While the central view changes with every frame, the side panels take turns in the time between frames."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

TURN_SECONDS = 0.012
QUIET_MS = 50


class Pacer(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: list[Callable[[], None]] = []
        self._next_turn = 0.0
        self._after_frame = QTimer(self, singleShot=True, interval=0)
        self._after_frame.timeout.connect(self._take_turn)
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._catch_up)

    def soon(self, refresh: Callable[[], None]) -> None:
        if refresh not in self._waiting:
            self._waiting.append(refresh)
        if time.monotonic() >= self._next_turn:
            self._after_frame.start()
        self._quiet.start()

    def _take_turn(self) -> None:
        self._next_turn = time.monotonic() + TURN_SECONDS
        if self._waiting:
            self._waiting.pop(0)()

    def _catch_up(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()
