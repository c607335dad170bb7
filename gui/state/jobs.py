"""Tasks that run on another thread."""

import threading
import time
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from dungeon_studio.core.progress import Cancelled, Progress

Result = TypeVar("Result")
Task = Callable[[Progress], Result]

SECONDS_BETWEEN_REPORTS = 0.05
SECONDS_TO_STOP = 2.0
"""The time that a cancelled task gets to clean up. One that takes longer is stuck, perhaps in a read."""


class Wait(Protocol):
    """Runs a task while the window shows its progress. Raises what the task raises, or Cancelled."""

    def __call__(self, label: str, task: Task[Result]) -> Result: ...


class Job(QObject, Generic[Result]):
    """A running task. Its signals arrive on the UI thread, and it deletes itself after `ended`."""

    progressed = Signal(float)
    ended = Signal()
    _reported = Signal(float)
    _returned = Signal()

    def __init__(self, task: Task[Result], parent: QObject) -> None:
        super().__init__(parent)
        self.cancelled = False
        self._results: list[Result] = []
        self._errors: list[Exception] = []
        self._next_report = time.monotonic() + SECONDS_BETWEEN_REPORTS
        self._reported.connect(self.progressed, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._end, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._run, args=[task], name="job", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        self.cancelled = True

    def join(self, seconds: float | None = None) -> bool:
        """Block until the task returns, or for at most so long. True if it has."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def stop(self, seconds: float = SECONDS_TO_STOP) -> None:
        """Cancel the task and wait for it. A stuck one is abandoned, and may outlive the job's parent."""
        self.cancel()
        if not self.join(seconds):
            self.setParent(QCoreApplication.instance())

    def take_result(self) -> Result:
        """Return what the task returned, or raise what it raised. Raises Cancelled if it did not finish."""
        # Nothing is kept, since a traceback holds the task's data in a cycle with this job.
        if self._results:
            return self._results.pop()
        raise self._errors.pop() if self._errors else Cancelled

    def _run(self, task: Task[Result]) -> None:
        try:
            self._results.append(task(self._report))
        except Exception as error:
            if not self.cancelled:
                self._errors.append(error)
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
