"""Tasks that run on another thread."""

import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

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
        self._next_yield = 0.0
        self._reported.connect(self.progressed, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._end, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._run, args=[task], name="job", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        self.cancelled = True

    def join(self, seconds: float | None = None) -> bool:
        """Block until the task returns, for at most `seconds`. Return whether it has."""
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
        # Thousands of tiny searches each free the GIL too briefly for the UI thread to wake up and take it.
        # Python counts that as a turn, and so never forces a switch.
        if time.perf_counter() >= self._next_yield:
            time.sleep(0)
            self._next_yield = time.perf_counter() + sys.getswitchinterval()

    def _end(self) -> None:
        self.join()
        self.deleteLater()
        self.ended.emit()


class LatestJob(QObject):
    """Runs one task at a time in the background. A new task cancels the last, whose result is dropped."""

    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job[Any] | None = None
        self._on_end: Callable[[Job[Any]], object] | None = None

    @property
    def is_running(self) -> bool:
        return self._on_end is not None

    def start(self, task: Task[Result], on_end: Callable[[Job[Result]], object]) -> None:
        """Run the task, and then call `on_end` on the UI thread with its job, unless it was cancelled."""
        self.cancel()
        earlier = [self._job] if self._job else []

        def run(progress: Progress) -> Result:
            if earlier:  # so that two tasks never hold their memory, or write their file, at once
                earlier.pop().join(SECONDS_TO_STOP)
            progress(0)
            return task(progress)

        self._job, self._on_end = Job(run, self), on_end
        self._job.progressed.connect(self._on_progressed)
        self._job.ended.connect(self._on_ended)

    def cancel(self) -> None:
        self._on_end = None
        if self._job:
            self._job.cancel()

    def stop(self) -> None:
        """Cancel the task, and wait until it has cleaned up."""
        self.cancel()
        if self._job:
            self._job.stop()

    def finish_within(self, seconds: float) -> bool:
        """Block for at most `seconds`. If the task ends in that time, call its `on_end` and return True."""
        if not (self._job and self._job.join(seconds)):
            return False
        self._finish()
        return True

    def _on_progressed(self, fraction: float) -> None:
        if self.is_running and self.sender() is self._job:
            self.progressed.emit(fraction)

    def _on_ended(self) -> None:
        if self.sender() is self._job:
            self._finish()

    def _finish(self) -> None:
        job, on_end, self._job, self._on_end = self._job, self._on_end, None, None
        if job and on_end and not job.cancelled:
            on_end(job)
