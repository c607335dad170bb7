"""Long work on another thread, while the window keeps painting but takes no edits."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from dungeon_studio.core.progress import Progress
from dungeon_studio.gui.state.jobs import Job
from dungeon_studio.gui.widgets.dialog import Dialog, dialog_parent
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import with_properties

Result = TypeVar("Result")

BLOCK_SECONDS = 0.02
PROGRESS_AFTER_MS = 300


class Waiter(QObject):
    """A `Wait`."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.is_waiting = False

    def __call__(self, label: str, work: Callable[[Progress], Result]) -> Result:
        job = Job(work, self)
        if not job.join(BLOCK_SECONDS):
            was_waiting, self.is_waiting = self.is_waiting, True
            loop, patience = QEventLoop(), QTimer(singleShot=True)
            job.ended.connect(loop.quit)
            patience.timeout.connect(loop.quit)
            patience.start(PROGRESS_AFTER_MS)
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            patience.stop()
            if not job.join(0):
                self._show_progress(label, job)
            if not job.join(0):  # cancelled, or the program is ending
                job.cancel()
                loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
                job.join()
            self.is_waiting = was_waiting
        return job.result()

    def _show_progress(self, label: str, job: Job[Result]) -> None:
        dialog = ProgressDialog(dialog_parent(self._window), label)
        job.progressed.connect(dialog.show_fraction)
        job.ended.connect(dialog.accept)
        dialog.ask()


class ProgressDialog(Dialog):
    def __init__(self, parent: QWidget, label: str) -> None:
        super().__init__(parent, "Dungeon Studio", None, dismiss="Cancel")
        self.bar = with_properties(
            QProgressBar(), maximum=0, textVisible=False, minimumWidth=320, accessibleName=label
        )
        self.set_body(Label(label), self.bar)

    def show_fraction(self, fraction: float) -> None:
        self.bar.setMaximum(1000)
        self.bar.setValue(round(fraction * 1000))
