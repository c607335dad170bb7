"""Reads dungeons from files and tests, on any thread and without asking anything."""

import errno
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.decoding import decode, newline_of, raw_text
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.source_file import SourceFile, stamp_of

STANDARD_INPUT_PATH = Path("-")
MAX_MENDABLE_CHARACTERS, MAX_MENDABLE_LINE = 4_000_000, 100_000
"""The longest text, and the longest line, that a text box can still edit."""


class FileContents(NamedTuple):
    """The dungeons that were read, and where they came from."""

    reading: Reading
    source: SourceFile


class MendableError(FormatError):
    """Raised for text that cannot be read, but that the user could mend in the text pane."""

    def __init__(self, fault: FormatError, text: str, source: SourceFile) -> None:
        super().__init__(fault.line, fault.column, fault.cause)
        self.text, self.source = text, source


def read_text(data: bytes | str, source: SourceFile, progress: Progress) -> FileContents:
    """Parse judge text. Raises FormatError, which is a MendableError if the text pane could edit the text."""
    try:
        reading = read(data, progress)
    except FormatError as error:
        if len(data) <= MAX_MENDABLE_CHARACTERS and _is_editable(text := decode(data)):
            unread = replace(source, newline=newline_of(raw_text(data)), loses_text=True)
            raise MendableError(error, text, unread) from None
        raise
    return FileContents(reading, replace(source, newline=reading.newline, loses_text=reading.loses_text))


def read_file(path: Path, progress: Progress) -> FileContents:
    """Read dungeons from a file, a pipe or standard input. Raises OSError or FormatError.

    Only a regular file gives the document a path, since the others cannot be saved to.
    """
    if path == STANDARD_INPUT_PATH:
        with open(0, "rb", closefd=False) as stream:
            return read_text(storage.read_stream(stream), SourceFile(), progress)
    # The stamp is taken first, so that a change during the reading is noticed.
    source = SourceFile() if storage.is_special(path) else SourceFile(path.absolute(), stamp=stamp_of(path))
    return read_text(storage.read_bytes(path), source, progress)


def read_regular_file(path: Path, progress: Progress) -> FileContents:
    """Read a file, but refuse a pipe or a device, which could block for ever."""
    require_regular(path)
    return read_file(path, progress)


def read_test(tests: TestSet, name: str, progress: Progress) -> FileContents:
    """Read the named input file of a folder or zip of tests. Raises OSError or FormatError."""
    if tests.is_zip:
        return read_text(tests.read(name), SourceFile(member=tests.path / name), progress)
    return read_regular_file(tests.path / name, progress)


def require_regular(path: Path) -> None:
    if storage.is_special(path):
        raise OSError(errno.EINVAL, tr("It is not a regular file"))


def notes_text(name: str, reading: Reading) -> str:
    """The parser's warnings about a file, such as skipped text, one to a line."""
    return "\n".join(tr("{name}, {note}", name=name, note=note) for note in reading.notes)


def _is_editable(text: str) -> bool:
    return bool(text.strip()) and "\0" not in text and max(map(len, text.split("\n"))) <= MAX_MENDABLE_LINE
