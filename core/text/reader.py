"""The entry points for parsing judge text, whether from a file, standard input or the clipboard."""

import os
from dataclasses import dataclass

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_INPUT_BYTES
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.decoding import decode, newline_of, raw_text
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.grids import find_grid, symbol_name
from dungeon_studio.core.text.lines import Lines
from dungeon_studio.core.text.notes import LOSSES, Leniency, Note, NoteCollector
from dungeon_studio.core.text.parser import Parser
from dungeon_studio.core.translation import tr, tr_list


@dataclass(frozen=True)
class Reading:
    """The result of parsing a text: its dungeons, and notes on how it differs from the canonical form."""

    dungeons: list[Dungeon]
    header_lines: list[int]
    """The line of each dungeon's header."""
    notes: list[Note]
    newline: str
    """The line end to save with: CRLF if the first line has it, or else LF."""

    @property
    def loses_text(self) -> bool:
        """Whether saving the dungeons over their file would drop skipped or unread text."""
        return any(note.kind in LOSSES for note in self.notes)

    @property
    def unread_dungeons(self) -> Note | None:
        """The note about dungeons that stand after an early 0 0 0, if there are any."""
        return next((note for note in self.notes if note.kind is Leniency.UNREAD_DUNGEONS), None)


def read(
    data: bytes | str, progress: Progress = no_progress, *, strict: bool = False, name_dungeon: bool = True
) -> Reading:
    """Read judge text, or raise FormatError.

    `strict` notes every departure from the canonical form. `name_dungeon` begins the cause of an error with
    the number of its dungeon, which would mislead if the text is only a part of a file.
    """
    if len(data) > MAX_INPUT_BYTES:
        raise FormatError(1, 1, storage.TooLargeError().strerror)
    raw, collector = raw_text(data), NoteCollector(strict)
    parser = Parser(lines := Lines(decode(raw), collector, progress))
    place = lines.line_ends.original_place
    try:
        parser.parse()
    except FormatError as error:
        cause = error.cause
        if (nul := lines.text.find("\0")) >= 0:
            error = lines.error_at(nul, cause := tr("expected text, found a NUL byte: this is a binary file"))
        elif grid := find_grid(lines.text):
            found = tr_list(map(symbol_name, grid.foreign))
            cause = tr("expected cells (# . S or E), found {text}", text=found)
        elif name_dungeon and parser.is_in_dungeon:
            cause = tr("dungeon {number}: {cause}", number=len(parser.dungeons) + 1, cause=cause)
        raise FormatError(*place(error.line, error.column), cause) from None
    for note in collector.notes:
        note.line, note.column = place(note.line, note.column)
        note.last_line = place(note.last_line)[0]
    if lines.line_ends.first_line:
        collector.add(Leniency.WRITTEN_LINE_END, lines.line_ends.first_line)
    notes = sorted(collector.notes, key=lambda note: note.line)
    return Reading(parser.dungeons, [place(line)[0] for line in parser.header_lines], notes, newline_of(raw))


def loads(text: bytes | str) -> list[Dungeon]:
    r"""Parse judge text into dungeons, including any that lack S or E. Raises FormatError.

    >>> loads("1 1 3\nS.E\n\n0 0 0\n")
    [<Dungeon 1×1×3, start (0, 0, 0), exit (0, 0, 2)>]
    """
    return read(text).dungeons


def load(path: str | os.PathLike[str]) -> list[Dungeon]:
    """Read the dungeons of a judge file, including any that lack S or E. Raises FormatError or OSError."""
    try:
        return loads(storage.read_bytes(path))
    except storage.TooLargeError as error:
        raise FormatError(1, 1, error.strerror) from None
