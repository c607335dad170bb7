"""Notices when another program changes the open file."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading
from dungeon_studio.gui.flows.dialogs import Flow, ask
from dungeon_studio.gui.flows.file_io import read_path
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.source_file import SourceFile, Stamp, stamp_of
from dungeon_studio.gui.state.workspace import Workspace

POLL_MS = 250


class FileWatcher(Flow):
    """It polls: notifications miss replaced files, links, remade folders and network drives."""

    def __init__(self, window: QWidget, work: Workspace) -> None:
        super().__init__(window, work)
        self._seen: Stamp | None = None
        self._handled: Stamp | None = None
        self._unedited: Dungeons | None = None  # what the file held before it was lost
        self.timer = QTimer(self, interval=POLL_MS)
        self.timer.timeout.connect(self._poll)
        self.timer.start()

    def _poll(self) -> None:
        source = self.document.source
        if (
            source.path is None
            or self.work.wait.is_waiting
            or self.work.editor.gesture
            or QApplication.activeModalWidget()
        ):
            return
        before, self._seen = self._seen, stamp_of(source.path)
        if self._seen == source.stamp:
            self._handled = None
            if self.document.saved is None and self.document.dungeons is self._unedited:  # it is back
                self.document.mark_saved(self._unedited, source)
                self.note("")
        elif self._seen == before != self._handled:  # the same twice running, so its writer has finished
            self._handled = self._seen
            with suppress(Cancelled):
                self._react(source.path, self._seen)

    def _react(self, path: Path, stamp: Stamp) -> None:
        try:
            reading = self.work.wait(f"Reading {path.name}…", partial(read_path, path))
        except FormatError as error:
            self._keep_ours(f"Another program changed {path.name}, and it cannot be read: {error}.")
        except OSError as error:
            self._keep_ours(
                f"{path.name} can no longer be read: {error.strerror}. Save to keep what you see."
            )
        else:
            self._offer(SourceFile(path, reading.newline, reading.loses_text, stamp), reading)

    def _offer(self, source: SourceFile, reading: Reading) -> None:
        document, found = self.document, tuple(reading.dungeons)
        if found == document.saved:  # only touched
            document.mark_saved(document.saved, source)
            return
        if found != document.dungeons:
            edited = document.is_modified and document.dungeons is not self._unedited
            question = f"Another program changed {source.name}. Reload it?"
            if edited and not ask(
                self.window,
                question,
                "Undo brings your edits back.",
                "Reload",
                dismiss="Keep Mine",
                wary=True,
            ):
                document.mark_saved(None, document.source)  # with the old stamp, so that Save asks too
                return
            document.rearrange("Reload", reading.dungeons, document.place)
            notes = "".join(f"\n{source.name}, {note}" for note in reading.notes)
            self.note(f"Reloaded {source.name}, which another program changed. Undo goes back.{notes}")
        document.mark_saved(document.dungeons, source)

    def _keep_ours(self, why: str) -> None:
        if not self.document.is_modified:
            self._unedited = self.document.dungeons
        self.document.mark_saved(None, self.document.source)
        self.note(why)
