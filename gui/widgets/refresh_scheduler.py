"""Repaints the side panels in the time that the central view leaves of each frame."""

import time
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

MAX_SECONDS_PER_FRAME = 0.013  # a frame at 60 Hz has 0.017, some of which is gone before a change is reported
MAX_DELAY_SECONDS = 0.25
QUIET_MS = 50

Refresh = Callable[[], None]


class RefreshScheduler(QObject):
    """A queue of refreshes. A refresh that would make a frame late is put off, for MAX_DELAY_SECONDS."""

    def __init__(self, parent: QObject, clock: Callable[[], float] = time.perf_counter) -> None:
        super().__init__(parent)
        self._clock = clock
        self._waiting_since: dict[Refresh, float] = {}
        self._costs: dict[Refresh, float] = {}
        self._deadline = 0.0
        self._after_frame = QTimer(self, singleShot=True, interval=0)
        self._after_frame.timeout.connect(self._fill_frame)
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self._catch_up)

    def soon(self, refresh: Refresh) -> None:
        """Call `refresh` once the central view has been painted. Several requests lead to one call."""
        now = self._clock()
        self._waiting_since.setdefault(refresh, now)
        if not self._after_frame.isActive():
            self._deadline = now + MAX_SECONDS_PER_FRAME
            self._after_frame.start()

    def _fill_frame(self) -> None:
        _paint_now()
        for place, (refresh, since) in enumerate(list(self._waiting_since.items())):
            now = self._clock()
            overdue = place == 0 and now - since > MAX_DELAY_SECONDS
            if overdue or now + self._costs.get(refresh, 0) < self._deadline:
                self._run(refresh)
        self._quiet.start(QUIET_MS)

    def _catch_up(self) -> None:
        """Do one waiting refresh, and no more, since the pointer may move on at any moment."""
        if self._waiting_since:
            self._run(next(iter(self._waiting_since)))
            self._quiet.start(0)

    def _run(self, refresh: Refresh) -> None:
        del self._waiting_since[refresh]
        began = self._clock()
        refresh()
        _paint_now()
        self._costs[refresh] = self._clock() - began


def _paint_now() -> None:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
