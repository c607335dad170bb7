"""Keeps a recovery copy of unsaved work, and offers those that a crash left behind."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.words import counted
from dungeon_studio.gui.flows.dialogs import Flow, ask
from dungeon_studio.gui.state.jobs import Job
from dungeon_studio.gui.state.recovery import FromNewerRelease, RecoveryCopy, Snapshot
from dungeon_studio.gui.state.workspace import Workspace

DELAY_MS = 1500


class Autosave(Flow):
    def __init__(self, window: QWidget, work: Workspace) -> None:
        super().__init__(window, work)
        self.copy = RecoveryCopy()
        self._job: Job[None] | None = None
        self._has_failed = False
        self._due = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._due.timeout.connect(self._update)
        self.document.changed.connect(self._schedule)
        self.document.shown.connect(self._schedule)

    def rescue(self) -> bool:
        """Bring the copy up to date at once. False if there is unsaved work that it does not hold."""
        self._stop_writing()
        try:
            if work := self._unsaved():
                self.copy.write(work)
        except OSError:
            return False
        return True

    def close(self) -> None:
        """The work has been saved or given up."""
        self._due.stop()
        self._delete()
        self.copy.release()

    def adopt(self, copy: RecoveryCopy, work: Snapshot) -> None:
        """Go on with recovered work. Its copy stays until there is a newer one."""
        self.close()
        self.copy = copy
        self.document.load(work.dungeons, work.source, modified=True)
        self.note("Recovered. It is not saved yet.")

    def offer_abandoned(self) -> Iterator[tuple[RecoveryCopy, Snapshot]]:
        """The work that the user wants back."""
        for copy in RecoveryCopy.abandoned():
            if work := self._offer(copy):
                yield copy, work
            else:
                copy.release()

    def _offer(self, copy: RecoveryCopy) -> Snapshot | None:
        with suppress(OSError, Cancelled, FromNewerRelease):
            try:
                work = self.work.wait("Reading a recovery copy…", copy.read)
            except ValueError as error:
                self.note(f"A recovery copy is damaged ({error}). It is kept as {copy.set_aside()}")
                return None
            when = datetime.fromtimestamp(copy.path.stat().st_mtime)
            count = counted(len(work.dungeons), "dungeon")
            details = f"The program ended before it was saved. It has {count}, as of {when:%Y-%m-%d %H:%M}."
            answer = ask(
                self.window, f"Recover {work.source.name}?", details, "Recover", "Discard", dismiss="Later"
            )
            if answer == "Recover":
                return work
            if answer == "Discard":
                copy.delete()
        return None

    def _unsaved(self) -> Snapshot | None:
        dungeons = self.document.with_draft()
        return None if dungeons is self.document.saved else Snapshot(dungeons, self.document.source)

    def _schedule(self) -> None:
        if not self.document.is_modified and not self.work.editor.gesture:
            self._delete()
        elif not self._due.isActive():  # not restarted, or steady drawing would put it off for ever
            self._due.start()

    def _update(self) -> None:
        if self._job is not None:
            self._due.start(DELAY_MS // 10)
        elif work := self._unsaved():
            self._due.setInterval(DELAY_MS)
            self._job = Job(partial(self.copy.write, work), self)
            self._job.ended.connect(self._check_outcome)

    def _check_outcome(self) -> None:
        job, self._job = self._job, None
        try:
            with suppress(Cancelled):
                if job:
                    job.result()
                self._has_failed = False
        except OSError as error:
            if not self._has_failed:
                self.note(
                    f"No recovery copy can be kept in {self.copy.path.parent}: {error.strerror}. Save often."
                )
            self._has_failed = True
            self._due.start()

    def _stop_writing(self) -> None:
        if self._job is not None:
            self._job.cancel()
            self._job.join()

    def _delete(self) -> None:
        self._stop_writing()
        with suppress(OSError):
            self.copy.delete()
