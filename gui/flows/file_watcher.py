"""Notices when another program changes the open file."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.faulty_text import load_unreadable
from dungeon_studio.gui.flows.file_reading import FileContents, MendableError, notes_text, read_regular_file
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.source_file import SourceFile, Stamp, stamp_of
from dungeon_studio.gui.widgets.dialog import ask

POLL_MS = 250


class FileWatcher(QObject):
    """Reloads the open file when it changes, after a question if there are edits.

    The file is polled, since notifications miss replaced files, links, remade folders and network drives.
    """

    def __init__(self, document: Document, busy: Busy, ui: UserInterface) -> None:
        super().__init__(document)
        self._document, self._busy, self._ui = document, busy, ui
        self._job = LatestJob(self)
        self._seen: Stamp | None = None
        self._handled: Stamp | None = None
        self._unedited: Dungeons | None = None  # what the file held before it was lost
        self.timer = QTimer(self, interval=POLL_MS)
        self.timer.timeout.connect(self._poll)
        self.timer.start()

    def _poll(self) -> None:
        source = self._document.source
        if not self._job.is_running and (path := source.path):  # a stalled drive blocks even a stamp
            self._job.start(lambda _: stamp_of(path), partial(self._compare, source))

    def _compare(self, source: SourceFile, job: Job[Stamp]) -> None:
        document, stamp = self._document, job.take_result()
        if self._busy.is_active or source is not document.source or source.path is None:
            return
        before, self._seen = self._seen, stamp
        if stamp == source.stamp:
            self._handled = None
            if document.saved is None and document.dungeons is self._unedited:  # it is back
                document.mark_saved(self._unedited, source)
                self._ui.notice("")
        elif stamp == before != self._handled:  # the same twice running, so its writer has finished
            self._handled = stamp
            self._read(source.path)

    def _read(self, path: Path) -> None:
        try:
            contents = self._ui.wait(tr("Reading {name}…", name=path.name), partial(read_regular_file, path))
        except (OSError, FormatError, Cancelled) as error:
            if (
                isinstance(error, MendableError)
                and self._document.stored_text
                and not self._document.history.done
            ):
                load_unreadable(self._ui, error)  # it is being mended elsewhere
                return
            if not self._document.is_modified:
                self._unedited = self._document.dungeons
            self._document.mark_saved(None, self._document.source)
            cause = cause_of(error) if isinstance(error, OSError) else str(error)
            cause = cause or tr("The reading was cancelled")
            why = tr("{name} can no longer be read: {cause}.", name=path.name, cause=cause)
            self._ui.notice(why + " " + tr("Save to keep what you see."))
        else:
            self._offer(contents)

    def _offer(self, contents: FileContents) -> None:
        document, source, found = self._document, contents.source, tuple(contents.reading.dungeons)
        if found == document.saved:  # only touched
            document.mark_saved(document.saved, source)
        elif found == document.dungeons:
            document.mark_saved(document.dungeons, source)
        elif document.is_modified and document.dungeons is not self._unedited and not self._may_reload():
            document.mark_saved(None, document.source)  # with the old stamp, so that Save asks too
        else:
            document.reload(found, source)
            done = tr("Reloaded {name}, which another program changed. Undo goes back.", name=source.name)
            self._ui.notice(f"{done}\n{notes_text(source.name, contents.reading)}".strip())

    def _may_reload(self) -> bool:
        question = tr("Another program changed {name}. Reload it?", name=self._document.source.name)
        details = tr("Undo brings your edits back.")
        if self._document.checkpoint:
            details = tr("After the presentation, Undo brings your edits back.")
        return ask(self._ui.window, question, details, tr("Reload"), dismiss=tr("Keep Mine"), default=-1) == 0
