"""Reading and writing with the user at hand: repairs, notes, and another try after a failure."""

import errno
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.decoding import decode, newline_of, raw_text
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import require_fit
from dungeon_studio.gui.state.jobs import Result
from dungeon_studio.gui.state.source_file import SourceFile, Stamp, stamp_of
from dungeon_studio.gui.widgets.dialog import run_modally

STANDARD_INPUT = Path("-")

Content = Callable[[Progress], Iterable[bytes]]
"""Makes the bytes of a file, on a worker thread."""


class Opened(NamedTuple):
    """The dungeons that were read, and where they came from."""

    reading: Reading
    source: SourceFile
    repaired: bool = False


def read_regular_file(path: Path, progress: Progress) -> Opened:
    """Read without asking anything. Raises OSError or FormatError."""
    _require_regular(path)
    stamp = stamp_of(path)  # taken first, so that a change during the reading is noticed
    reading = read(storage.read_bytes(path), progress)
    return Opened(reading, SourceFile(path, reading.newline, reading.loses_text, stamp))


def read_test(tests: TestSet, name: str, progress: Progress) -> Opened:
    """Read an input of a set without asking anything. Raises OSError or FormatError."""
    if not tests.is_zip:
        return read_regular_file(tests.path / name, progress)
    reading = read(tests.read(name), progress)
    return Opened(reading, SourceFile(None, reading.newline, member=tests.path / name))


def judge_text(dungeons: Sequence[Dungeon], newline: str) -> Content:
    def content(progress: Progress) -> Iterable[bytes]:
        require_fit(dungeons, newline)
        return encode(dungeons, newline, progress)

    return content


def unless_changed(stamps: Mapping[Path, Stamp], content: Content) -> Content:
    """The same content, whose writing fails if any of these files no longer has its stamp."""

    def guarded(progress: Progress) -> Iterator[bytes]:
        yield from content(progress)
        for path, stamp in stamps.items():
            if stamp_of(path) != stamp:
                raise OSError(errno.EAGAIN, tr("Another program has just changed {name}", name=path.name))

    return guarded


def notes_text(name: str, reading: Reading) -> str:
    return "\n".join(tr("{name}, {note}", name=name, note=note) for note in reading.notes)


@dataclass
class FileIO:
    ui: UserInterface
    on_written: Callable[[], None]

    def read_file(self, path: Path) -> Opened:
        """Read a file. What comes from a pipe or a device is untitled."""
        name = tr("Standard input") if path == STANDARD_INPUT else path.name
        return self._read(name, path, partial(_read_bytes, path))

    def read_test(self, tests: TestSet, name: str) -> Opened:
        path = tests.path / name
        if not tests.is_zip:
            return self.read_file(path)
        return self._read(path.name, path, lambda: (tests.read(name), SourceFile(member=path)))

    def _read(self, name: str, path: Path, fetch: Callable[[], tuple[bytes, SourceFile]]) -> Opened:
        try:
            data, source = self.ui.wait(tr("Opening {name}…", name=name), lambda _: fetch())
        except OSError as error:
            self.ui.fail(
                tr("Cannot open {name}", name=name), tr("{cause}.\n{path}", cause=cause_of(error), path=path)
            )
        reading, repaired = self.parse(name, data, read)
        source = replace(source, newline=reading.newline, loses_text=reading.loses_text)
        return Opened(reading, source, repaired)

    def parse(
        self, name: str, data: bytes | str, reader: Callable[[bytes | str, Progress], Result]
    ) -> tuple[Result, bool]:
        """What the reader makes of the text, and whether the user had to repair it first."""
        text = data
        while True:
            try:
                return self.ui.wait(tr("Reading {name}…", name=name), partial(reader, text)), text is not data
            except FormatError as error:
                text = self._repair(name, text, error)

    def write(self, path: Path, content: Content) -> Stamp:
        """Write a file, whole or not at all, and return its stamp. Raises OSError."""
        stamp = self.ui.wait(
            tr("Saving {name}…", name=path.name), partial(write_file, path, content), commits=True
        )
        self.ui.status(tr("Saved {name}", name=path.name))
        self.on_written()
        return stamp

    def write_or_choose_another(
        self, path: Path, content_for: Callable[[Path], Content | None], choose: Callable[[Path], Path]
    ) -> tuple[Path, Stamp]:
        """Write here or, after a failure, where the user chooses. Return the file written, and its stamp.

        `content_for` is called for every name that is tried, so all checks of a name belong in it. It
        returns None if the user wants another name.
        """
        while True:
            try:
                if content := content_for(path):
                    return path, self.write(path, content)
            except OSError as error:
                why = tr(
                    "{cause}. That file is as it was, and your work is still here.", cause=cause_of(error)
                )
                self.ui.confirm(tr("Cannot save {name}", name=path.name), f"{why}\n{path}", tr("Save As…"))
            path = choose(path)

    def export(self, title: str, suggested: Path, content: Content, filters: str = "") -> Path:
        """Ask for a name, and write content that suits any name."""
        return self.export_by_name(title, suggested, lambda _: content, filters)

    def export_by_name(
        self, title: str, suggested: Path, content_for: Callable[[Path], Content], filters: str = ""
    ) -> Path:
        """Ask for a name, and write what `content_for` makes for that name."""
        choose = partial(self.ui.choose_to_export, title, filters=filters)
        return self.write_or_choose_another(choose(suggested), content_for, choose)[0]

    def _repair(self, name: str, data: bytes | str, error: FormatError) -> str:
        from dungeon_studio.gui.views.dialogs.repair import RepairDialog  # late, so that we start sooner

        text = self.ui.wait(tr("Reading {name}…", name=name), lambda _: decode(data))
        if "\0" in text:
            self.ui.fail(tr("Cannot read {name}", name=name), error.cause)
        dialog = RepairDialog(self.ui.window, name, text, error)
        run_modally(dialog)
        # A text box knows only one kind of line end, so put the file's own back.
        return dialog.text.replace("\n", newline_of(raw_text(data)))


def _require_regular(path: Path) -> None:
    if storage.is_special(path):
        raise OSError(errno.EINVAL, tr("It is not a regular file"))


def _read_bytes(path: Path) -> tuple[bytes, SourceFile]:
    if path == STANDARD_INPUT:
        with open(0, "rb", closefd=False) as stream:
            return storage.read_stream(stream), SourceFile()
    source = SourceFile() if storage.is_special(path) else SourceFile(path.absolute(), stamp=stamp_of(path))
    return storage.read_bytes(path), source


def write_file(path: Path, content: Content, progress: Progress) -> Stamp:
    """Write without asking anything, and return the file's stamp. Raises OSError."""
    _require_regular(path)
    stamp = stamp_of(path)

    def chunks() -> Iterator[bytes]:
        yield from content(progress)
        if stamp_of(path) not in (stamp, ()):
            raise OSError(errno.EAGAIN, tr("Another program has just changed {name}", name=path.name))
        progress(1)  # the last chance to cancel

    storage.save(path, chunks())
    return stamp_of(path)
