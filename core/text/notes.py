"""What the reader put up with, and how it says so."""

import re
from dataclasses import dataclass
from enum import Enum

from dungeon_studio.core.text.lines import FULL_WIDTH, Line
from dungeon_studio.core.text.scanning import search

_FULL_WIDTH = re.compile(f"[{''.join(FULL_WIDTH)}]")


class Leniency(Enum):
    """A departure from the canonical form that is read, but worth a note."""

    BLANK_IN_LEVEL = "a blank line stands in the middle of a level"
    NO_TERMINATOR = "the closing 0 0 0 is missing"
    LOWER_CASE = "lower-case s or e stands for S or E"
    FULL_WIDTH = "full-width characters stand for plain ones"
    ELLIPSIS = "an ellipsis (…) stands for three open cells"
    SEPARATED = "cells or header numbers are set apart by separators"
    FLATTENED = "cells stand on the header's line"
    WORDS = "text outside the dungeons is skipped"
    COUNT = "the number of dungeons before the first header is skipped"
    UNREAD_TEXT = "text after 0 0 0 is not read"
    UNREAD_DUNGEONS = "more dungeons stand after 0 0 0; as on a judge, they are not read"


LOSSES = {Leniency.WORDS, Leniency.COUNT, Leniency.UNREAD_TEXT, Leniency.UNREAD_DUNGEONS}


@dataclass(frozen=True)
class Note:
    kind: Leniency
    line: int
    """The first line with this kind of finding."""
    count: int
    """How many lines have it."""

    @property
    def message(self) -> str:
        return self.kind.value + (f" ({self.count:,} lines)" if self.count > 1 else "")

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


class NoteCollector:
    """Told by the parser what it meets. It keeps one note a kind; `check` extends it to keep everything."""

    def __init__(self) -> None:
        self.dungeon: int | None = None
        """The index of the dungeon being read."""
        self._tallies: dict[Leniency, tuple[int, int, int]] = {}  # first line, last line, count

    @property
    def notes(self) -> list[Note]:
        notes = (Note(kind, first, count) for kind, (first, _, count) in self._tallies.items())
        return sorted(notes, key=lambda note: note.line)

    def add(self, kind: Leniency, line: int) -> None:
        first, last, count = self._tallies.get(kind, (line, 0, 0))
        self._tallies[kind] = first, line, count + (line != last)

    def used(self, line: Line, blanks_due: int) -> None:
        """The line holds a header or a row, and the canonical form has so many blank lines before it."""
        if line.text is not line.raw:
            if "…" in line.raw:
                self.add(Leniency.ELLIPSIS, line.number)
            if search(_FULL_WIDTH, line.raw):
                self.add(Leniency.FULL_WIDTH, line.number)

    def header(self, line: Line, header: re.Match[str]) -> None:
        """The line holds this header, or the closing 0 0 0."""
        if any(separator in header[0] for separator in "\t,;"):
            self.add(Leniency.SEPARATED, line.number)
