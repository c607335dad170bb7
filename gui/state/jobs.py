"""Work on another thread."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from dungeon_studio.core.progress import Cancelled, Progress

Result = TypeVar("Result")

SECONDS_BETWEEN_REPORTS = 0.05


class Wait(Protocol):
    """Does long work while the window stays alive. Raises what the work raises, or Cancelled."""

    is_waiting: bool

    def __call__(self, label: str, work: Callable[[Progress], Result]) -> Result: ...


class Job(QObject, Generic[Result]):
    """Starts at once. Its signals arrive on the UI thread, and it deletes itself after `ended`."""

    progressed = Signal(float)
    ended = Signal()
    _reported = Signal(float)
    _returned = Signal()

    def __init__(self, work: Callable[[Progress], Result], parent: QObject) -> None:
        super().__init__(parent)
        self.cancelled = False
        self._outcome: Future[Result] = Future()
        self._next_report = time.monotonic() + SECONDS_BETWEEN_REPORTS
        self._reported.connect(self.progressed, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._end, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._run, args=[work], name="job")
        self._thread.start()

    def cancel(self) -> None:
        self.cancelled = True

    def join(self, seconds: float | None = None) -> bool:
        """Block until the work returns, or for at most so long. True if it has."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def result(self) -> Result:
        """What the work returned; or raises what it raised."""
        return self._outcome.result()

    def _run(self, work: Callable[[Progress], Result]) -> None:
        try:
            self._outcome.set_result(work(self._report))
        except Exception as error:
            self._outcome.set_exception(error)
        self._returned.emit()

    def _report(self, fraction: float) -> None:
        if self.cancelled:
            raise Cancelled
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + SECONDS_BETWEEN_REPORTS
            self._reported.emit(fraction)

    def _end(self) -> None:
        self.join()
        self.deleteLater()
        self.ended.emit()
