"""A view that changes with every frame may paint roughly, if it paints well once it comes to rest."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

CLOSE_SECONDS = 0.025
REST_MS = 150  # much longer, so that no steady pace flickers between the two


class DraftQuality(QObject):
    def __init__(self, view: QWidget, clock: Callable[[], float] = time.perf_counter) -> None:
        super().__init__(view)
        self._clock, self._last_paint = clock, -inf
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(view.update)

    @contextmanager
    def painting(self) -> Iterator[bool]:
        """Whether this paint should be rough. Gaps count from a paint's end, or slow ones would look calm."""
        rough = self._rest.isActive() or self._clock() - self._last_paint < CLOSE_SECONDS
        yield rough
        self._last_paint = self._clock()
        if rough:
            self._rest.start()
