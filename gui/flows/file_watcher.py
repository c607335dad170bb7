"""Notices when another program changes the open file."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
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
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.source_file import SourceFile, Stamp, stamp_of
from dungeon_studio.gui.widgets.dialog import ask

POLL_MS = 250
SECONDS_FOR_A_STAMP = 0.002  # one that takes longer is looked at with the next poll


class FileWatcher(QObject):
    """Reloads the open file when it changes, after a question if there are edits.

    The file is polled, since notifications miss replaced files, links, remade folders and network drives.
    """

    def __init__(self, document: Document, options: Options, busy: Busy, ui: UserInterface) -> None:
        super().__init__(document)
        self._document, self._options, self._busy, self._ui = document, options, busy, ui
        self._seen: Stamp | None = None
        self._handled: Stamp | None = None
        self._worker = ThreadPoolExecutor(1, "watcher")  # since a stalled drive blocks even a stamp
        self._asked: tuple[SourceFile, Future[Stamp]] | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._worker.shutdown(wait=False)

    def _poll(self) -> None:
        source = self._document.source
        if self._asked is None and source.path:
            self._asked = source, self._worker.submit(stamp_of, source.path)
        if self._asked and wait([self._asked[1]], SECONDS_FOR_A_STAMP).done:
            (source, stamp), self._asked = self._asked, None
            self._compare(source, stamp.result())

    def _compare(self, source: SourceFile, stamp: Stamp) -> None:
        if self._busy.is_active or source is not self._document.source or source.path is None:
            return
        before, self._seen = self._seen, stamp
        is_finished = stamp == before  # it was the same twice running, so its writer has done
        if stamp == source.stamp:
            self._handled = None
            if source.is_gone:  # it is back
                self._document.set_source(replace(source, is_gone=False))
                self._ui.notice("")
        elif is_finished and stamp != self._handled:
            self._handled = stamp
            self.read(source.path)

    def read(self, path: Path) -> None:
        """Read the open file again, and take or offer what it holds."""
        document = self._document
        try:
            contents = self._ui.wait(tr("Reading {name}…", name=path.name), partial(read_regular_file, path))
        except (OSError, FormatError, Cancelled) as error:
            if isinstance(error, MendableError) and document.source.text and not document.history.done:
                load_unreadable(self._ui, error)  # it is being mended elsewhere
                return
            document.set_source(replace(document.source, is_gone=True))
            cause = cause_of(error) if isinstance(error, OSError) else str(error)
            cause = cause or tr("The reading was cancelled")
            why = tr("{name} can no longer be read: {cause}.", name=path.name, cause=cause)
            self._ui.notice(why + " " + tr("Save to keep what you see."))
        else:
            self._offer(contents)

    def _offer(self, contents: FileContents) -> None:
        document, source, found = self._document, contents.source, tuple(contents.reading.dungeons)
        saved = document.source.dungeons
        if found in (saved, document.dungeons):  # it was only touched, or has become what we have
            document.set_source(replace(source, dungeons=saved if found == saved else document.dungeons))
        elif document.dungeons is not saved and not self._may_reload():
            document.set_source(
                replace(document.source, is_gone=True)
            )  # with the old stamp, so Save asks too
        else:
            document.reload(found, source)
            done = tr("Reloaded {name}, which another program changed. Undo goes back.", name=source.name)
            self._ui.notice(f"{done}\n{notes_text(source.name, contents.reading)}".strip())

    def _may_reload(self) -> bool:
        question = tr("Another program changed {name}. Reload it?", name=self._document.source.name)
        details = tr("Undo brings your edits back.")
        if self._options.presenting.value:
            details = tr("After the presentation, Undo brings your edits back.")
        return ask(self._ui.window, question, details, tr("Reload"), dismiss=tr("Keep Mine"), default=-1) == 0
