"""Notes on the ways in which a text that could be read differs from the canonical, or standard, form."""

from dataclasses import dataclass
from enum import Enum

from dungeon_studio.core.translation import tr, tr_later


class Leniency(Enum):
    """A way in which text may differ from the canonical form and still be read. The value is its message."""

    BLANK_IN_LEVEL = tr_later("a blank line stands in the middle of a level")
    NO_HEADER = tr_later("there is no header, so the size is taken to be {size}")
    NO_TERMINATOR = tr_later("the closing 0 0 0 is missing")
    LOWER_CASE = tr_later("lower-case s or e stands for S or E")
    FULL_WIDTH = tr_later("full-width characters stand for plain ones")
    ELLIPSIS = tr_later("an ellipsis (…) stands for three open cells")
    SEPARATED = tr_later("cells or header numbers are set apart by separators")
    FLATTENED = tr_later("cells stand on the header's line")
    WRITTEN_LINE_END = tr_later("a line end is written as in a program's string")
    OTHER_TEXT = tr_later("text outside the dungeons is skipped")
    COUNT = tr_later("the number of dungeons before the first header is skipped")
    UNREAD_TEXT = tr_later("text after 0 0 0 is not read")
    UNREAD_DUNGEONS = tr_later("more dungeons stand after 0 0 0; as on a judge, they are not read")
    # Only `check` lists the rest.
    INDENTED = tr_later("the line is indented")
    TRAILING_BLANKS = tr_later("the line ends in blanks or separators")
    INVISIBLE = tr_later("the line holds a no-break or invisible space")
    HEADER_FORM = tr_later("a header should be three plain numbers with one space between them")
    MISSING_BLANK = tr_later("a blank line is missing after the level above")
    EXTRA_BLANK = tr_later("expected no blank line here")
    CLOSING_BLANK = tr_later("blank lines stand after 0 0 0")


LOSSES = {Leniency.OTHER_TEXT, Leniency.COUNT, Leniency.UNREAD_TEXT, Leniency.UNREAD_DUNGEONS}
"""The leniencies that skip some text, which is therefore lost if the dungeons are saved over their file."""


@dataclass
class Note:
    """A record that one `Leniency` was needed on `count` lines, the first `line` and the last `last_line`."""

    kind: Leniency
    line: int
    column: int
    dungeon: int | None
    last_line: int
    count: int = 1
    size: str = ""
    """The size that was taken for a dungeon with no header."""

    @property
    def message(self) -> str:
        cause = tr(self.kind.value, size=self.size)
        return tr("{cause} ({count:,} lines)", cause=cause, count=self.count) if self.count > 1 else cause

    def __str__(self) -> str:
        return tr("line {line}: {cause}", line=self.line, cause=self.message)


class NoteCollector:
    """Collects notes during parsing: one per `Leniency` or, if `strict`, one per run of consecutive lines."""

    def __init__(self, strict: bool = False) -> None:
        self.strict = strict
        self.notes: list[Note] = []
        self.latest: dict[Leniency, Note] = {}
        self.dungeon: int | None = None
        """The index of the dungeon being read."""

    def add(self, kind: Leniency, line: int, column: int = 1, size: str = "") -> None:
        """Record that a line needed this leniency, in a new note or in the latest one of its kind."""
        note = self.latest.get(kind)
        if note is None or (self.strict and line > note.last_line + 1):
            self.latest[kind] = Note(kind, line, column, self.dungeon, line, size=size)
            self.notes.append(self.latest[kind])
        elif line > note.last_line:
            note.last_line, note.count = line, note.count + 1
