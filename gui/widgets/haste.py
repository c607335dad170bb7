"""A view that changes with every frame may paint roughly, if it paints well once it comes to rest."""

import time
from collections.abc import Callable
from math import inf

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

CLOSE_SECONDS = 0.04
REST_MS = 150  # much longer, so that no steady pace flickers between the two


class Haste(QObject):
    def __init__(self, view: QWidget, clock: Callable[[], float] = time.perf_counter) -> None:
        super().__init__(view)
        self._clock, self._last_paint = clock, -inf
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(view.update)

    def note_paint(self) -> bool:
        """Whether this paint should be rough."""
        before, self._last_paint = self._last_paint, self._clock()
        if rough := self._rest.isActive() or self._last_paint - before < CLOSE_SECONDS:
            self._rest.start()
        return rough
