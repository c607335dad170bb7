"""Runs a long task on another thread, while the window keeps painting but takes no edits."""

import time

from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QDialog, QProgressDialog, QWidget

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.jobs import SECONDS_TO_STOP, Job, Result, Task
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.dialog import dialog_parent
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import with_properties

BLOCK_SECONDS, PROGRESS_AFTER_SECONDS = 0.02, 0.3
PROGRESS_STEPS = 1000


class Waiter(QObject):
    """A callable that runs a task on a thread and returns its result. A slow task gets a progress dialog."""

    def __init__(self, window: QWidget, busy: Busy) -> None:
        super().__init__(window)
        self._window, self._busy = window, busy

    def __call__(self, label: str, task: Task[Result], commits: bool = False) -> Result:
        """Run the task, and return its result. Raises Cancelled if the user cancels.

        With `commits`, as for a save, a task that finishes in spite of Cancel returns normally, since its
        effect has taken place.
        """
        job = Job(task, self)
        if not job.join(BLOCK_SECONDS):
            with self._busy.scope():
                if not _run_events(job, PROGRESS_AFTER_SECONDS) and not self._show_progress(label, job):
                    job.cancel()
                    deadline = time.monotonic() + SECONDS_TO_STOP
                    _run_events(job, SECONDS_TO_STOP)  # it returns at once when the program is ending
                    job.stop(max(deadline - time.monotonic(), 0))
        result = job.take_result()
        if job.cancelled and not commits:
            raise Cancelled
        return result

    def cancel(self) -> None:
        for job in self.findChildren(Job):
            job.cancel()

    def _show_progress(self, label: str, job: Job[Result]) -> bool:
        """Show a progress dialog until the job ends. False if the user cancels it."""
        dialog = QProgressDialog("", tr("Cancel"), 0, 0, dialog_parent(self._window))
        with_properties(dialog, windowTitle="Dungeon Studio", autoReset=False, minimumWidth=350)
        dialog.setLabel(Label(label))
        job.progressed.connect(lambda _: dialog.setMaximum(PROGRESS_STEPS))
        job.progressed.connect(lambda fraction: dialog.setValue(round(fraction * PROGRESS_STEPS)))
        job.ended.connect(dialog.accept)
        connect_all([dialog.canceled, dialog.rejected], job.cancel)  # at once, since it may be about to end
        finished = dialog.exec() == QDialog.DialogCode.Accepted
        if not finished:
            job.progressed.disconnect()  # a late report would show the dialog again
        dialog.deleteLater()
        return finished


def _run_events(job: Job[Result], seconds: float) -> bool:
    """Handle all events but the user's input, until the job ends or the time is up. True if it has ended."""
    if not job.join(0):
        loop = QEventLoop()
        job.ended.connect(loop.quit)
        QTimer.singleShot(round(seconds * 1000), loop, loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return job.join(0)
