"""The one reader, for files, standard input, drops and the clipboard."""

import os
from dataclasses import dataclass

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_INPUT_BYTES
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.text.decoding import Source, prepare
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import Lines
from dungeon_studio.core.text.notes import LOSSES, Leniency, Note, NoteCollector
from dungeon_studio.core.text.parser import Parser

__all__ = ["Note", "Reading", "load", "loads", "read", "source_of"]


@dataclass(frozen=True)
class Reading:
    dungeons: list[Dungeon]
    header_lines: list[int]
    """The line of each dungeon's header."""
    notes: list[Note]
    newline: str
    """The line end to save with."""

    @property
    def loses_text(self) -> bool:
        """Whether saving the dungeons over their file would drop skipped or unread text."""
        return any(note.kind in LOSSES for note in self.notes)

    @property
    def unread_dungeons(self) -> Note | None:
        """The note that says so, if dungeons stand after an early 0 0 0."""
        return next((note for note in self.notes if note.kind is Leniency.UNREAD_DUNGEONS), None)


def read(data: bytes | str, progress: Progress = no_progress) -> Reading:
    """The dungeons of judge text, with notes on what was forgiven. Raises FormatError."""
    source, collector = source_of(data, sub_progress(progress, 0, 0.1)), NoteCollector()
    parser = Parser(Lines(source.text, sub_progress(progress, 0.1, 1)), collector)
    parser.parse()
    return Reading(parser.dungeons, parser.header_lines, collector.notes, source.newline)


def source_of(data: bytes | str, progress: Progress = no_progress) -> Source:
    if len(data) > MAX_INPUT_BYTES:
        raise FormatError(1, 1, storage.TOO_LARGE)
    return prepare(data, progress)


def loads(text: bytes | str) -> list[Dungeon]:
    r"""The dungeons of judge text, unfinished ones too. Raises FormatError.

    >>> loads("1 1 3\nS.E\n\n0 0 0\n")
    [<Dungeon 1×1×3, start (0, 0, 0), exit (0, 0, 2)>]
    """
    return read(text).dungeons


def load(path: str | os.PathLike[str]) -> list[Dungeon]:
    """The dungeons of a judge file, unfinished ones too. Raises FormatError or OSError."""
    try:
        return loads(storage.read_bytes(path))
    except storage.TooLargeError:
        raise FormatError(1, 1, storage.TOO_LARGE) from None
