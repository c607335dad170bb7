"""Keeps a recovery copy of a window's unsaved work."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.recovery import RecoveryCopy, Snapshot
from dungeon_studio.gui.state.signals import connect_all

DELAY_MS = 1500


class Autosave(QObject):
    """Writes the recovery copy shortly after each edit, and deletes it once nothing is unsaved."""

    warning_changed = Signal(str)
    """Emitted with the reason why no copy can be kept, or with "" when one can or none is needed."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.copy = RecoveryCopy()
        self._job = LatestJob(self)
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._write)
        connect_all([document.changed, document.dungeon_changed], self._schedule)

    def rescue(self) -> bool:
        """Write the recovery copy now, as before a crash.

        Return False if unsaved work could not be written.
        """
        self._job.stop()
        try:
            if snapshot := self._unsaved():
                self.copy.write(snapshot)
        except OSError:
            return False
        return True

    def close(self) -> None:
        """Delete the recovery copy, since the work has been saved or discarded."""
        self._due.stop()
        self._delete()
        self.copy.release()

    def adopt(self, copy: RecoveryCopy, snapshot: Snapshot) -> None:
        """Load recovered work into the document.

        If we hold the recovery copy's lock, this window takes the copy over, so that the work is never
        without one.
        """
        if copy.is_ours:
            self.close()
            self.copy = copy
        self._document.load(
            snapshot.dungeons, snapshot.source, modified=True, faulty_text=snapshot.faulty_text
        )

    def _unsaved(self) -> Snapshot | None:
        document = self._document
        if not (document.has_unsaved_work or document.has_draft):
            return None
        return Snapshot(document.with_draft(), document.source, document.faulty_text)

    def _schedule(self) -> None:
        if self._unsaved() is None:
            self._delete()
        elif not self._due.isActive():  # not restarted, or steady drawing would put it off for ever
            self._due.start(DELAY_MS)

    def _write(self) -> None:
        if self._job.is_running:
            self._due.start(DELAY_MS // 10)
        elif snapshot := self._unsaved():
            self._job.start(partial(self.copy.write, snapshot), self._on_written)

    def _on_written(self, job: Job[None]) -> None:
        try:
            job.take_result()
        except OSError as error:
            folder, cause = self.copy.path.parent, cause_of(error)
            why = tr("No recovery copy can be kept in {folder}: {cause}.", folder=folder, cause=cause)
            self.warning_changed.emit(why + " " + tr("Save often."))
            self._due.start(DELAY_MS)
        else:
            self.warning_changed.emit("")

    def _delete(self) -> None:
        self._job.stop()
        self.warning_changed.emit("")
        with suppress(OSError):
            self.copy.delete()
