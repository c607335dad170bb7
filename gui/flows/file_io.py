"""Reading and writing with the user at hand: repairs, notes, and another try after a failure."""

import errno
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.text.decoding import decode
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.words import as_sentence
from dungeon_studio.gui.flows.dialogs import JUDGE_FILES, Flow, ask, show_error
from dungeon_studio.gui.state.source_file import stamp_of
from dungeon_studio.gui.views.dialogs.repair import RepairDialog

Result = TypeVar("Result")
Content = Callable[[Progress], Iterable[bytes]]


class Received(NamedTuple):
    reading: Reading
    repaired: bool


def read_path(path: Path, progress: Progress) -> Reading:
    return read(storage.read_bytes(path), progress)


class FileIO(Flow):
    def read_file(self, path: Path) -> Received | None:
        """None if the user has been told why not, or gave up."""
        try:
            data = self.work.wait(f"Opening {path.name}…", lambda _: storage.read_bytes(path))
        except OSError as error:
            show_error(self.window, f"Cannot open {path.name}", f"{error.strerror}.\n{path}")
            return None
        return self.read_text(path.name, data)

    def read_text(self, name: str, data: bytes | str) -> Received | None:
        if (outcome := self.repairing(name, data, read)) is None:
            return None
        reading, repaired = outcome
        if repaired and isinstance(data, bytes) and b"\r\n" in data:
            reading = replace(reading, newline="\r\n")  # a text box knows only one kind of line end
        return Received(reading, repaired)

    def repairing(
        self, name: str, data: bytes | str, reader: Callable[[bytes | str, Progress], Result]
    ) -> tuple[Result, bool] | None:
        """What the reader makes of the text, and whether the user had to mend it first."""
        text: bytes | str | None = data
        while text is not None:
            try:
                return self.work.wait(f"Reading {name}…", partial(reader, text)), text is not data
            except FormatError as error:
                text = self._repair(name, text, error)
        return None

    def show_notes(self, name: str, notes: Sequence[object]) -> None:
        self.note("\n".join(f"{name}, {note}" for note in notes))

    def write(self, path: Path, content: Content, kinds: str = JUDGE_FILES) -> Path | None:
        """Where it was written: here, or where the user chose after a failure."""
        stamp = stamp_of(path)

        def chunks(progress: Progress) -> Iterator[bytes]:
            yield from content(progress)
            progress(1)  # the last chance to cancel
            if path.is_file() and stamp_of(path) != stamp:
                raise OSError(errno.EAGAIN, "Another program has just changed the file")

        try:
            self.work.wait(f"Saving {path.name}…", lambda progress: storage.save(path, chunks(progress)))
        except OSError as error:
            why = f"{error.strerror}. Nothing was overwritten, and your work is still here.\n{path}"
            if not ask(self.window, f"Cannot save {path.name}", why, "Save As…"):
                return None
            other = self.choose_to_save("Save As", path, kinds)
            return other and self.write(other, content, kinds)
        self.confirm(f"Saved {path.name}")
        return path

    def export(self, title: str, suggested: Path, content: Content, kinds: str = JUDGE_FILES) -> None:
        if path := self.choose_to_save(title, suggested, kinds):
            self.write(path, content, kinds)

    def _repair(self, name: str, data: bytes | str, error: FormatError) -> str | None:
        raw = data if isinstance(data, bytes) else data.encode(errors="replace")
        text = self.work.wait(f"Reading {name}…", lambda _: decode(raw))
        if "\0" in text:
            show_error(self.window, f"Cannot read {name}", as_sentence(error))
            return None
        dialog = RepairDialog(self.window, name, text, error)
        return dialog.text if dialog.ask() else None
