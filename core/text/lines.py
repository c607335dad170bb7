"""Splits a text into lines, and replaces look-alike characters, such as full-width ones, with ASCII.

A dungeon may be pasted from a source comment or a quoted message, where every line begins with a *comment
prefix* such as // or >. The prefix of a header's line is ignored on the lines below it.
"""

import re
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import islice

from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.notes import Leniency, NoteCollector
from dungeon_studio.core.text.syntax import COMMENT_PREFIX, NOT_CELL, SEPARATORS
from dungeon_studio.core.text.written_line_ends import WrittenLineEnds

_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)} | {"。": "."}
_ODD_SPACES = dict.fromkeys(["\xa0", *"\u1680\u202f\u205f\u3000", *map(chr, range(0x2000, 0x200B))], " ")
_INVISIBLE = _ODD_SPACES | dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
_TO_PLAIN = str.maketrans(_FULL_WIDTH | _INVISIBLE | {"…": "..."})
_EMPTY_LINES = re.compile(r"\n+")
_EXCERPT_LENGTH = 30
_CHARACTERS_BETWEEN_REPORTS = 2**14


def plain(text: str) -> str:
    """The text with ASCII in place of its look-alike characters, such as full-width ones."""
    return text if text.isascii() else text.translate(_TO_PLAIN)


class Line:
    """One line of the text being parsed.

    `raw` is the line as it was given, and `text` is the same with look-alike characters replaced by ASCII.
    `text[begin:end]` leaves out the separators at both ends, and `prefix` if the line begins with it.
    """

    def __init__(self, number: int, raw: str, prefix: str = "", blanks_before: int = 0) -> None:
        self.number, self.raw, self.blanks_before = number, raw, blanks_before
        self.text = plain(raw)
        content = self.text.lstrip(SEPARATORS)
        self.has_prefix = bool(prefix) and f"{content} ".startswith(prefix)
        if self.has_prefix:
            content = content[len(prefix) :].lstrip(SEPARATORS)
        self.begin = len(self.text) - len(content) if content else 0
        self.end = self.begin + len(content.rstrip(SEPARATORS))

    @cached_property
    def _prefix_match(self) -> re.Match[str] | None:
        return COMMENT_PREFIX.match(self.text, 0, self.end)

    @property
    def prefix(self) -> str:
        """The comment prefix, such as // or >, with which this line begins; empty if it has none."""
        return self._prefix_match[1] if self._prefix_match else ""

    @property
    def content_begin(self) -> int:
        """The index in `text` just after any comment prefix, such as // or >. Without one, it is `begin`."""
        return self._prefix_match.end() if self._prefix_match else self.begin

    @property
    def is_row(self) -> bool:
        """Whether the line holds nothing but cells."""
        return not NOT_CELL.search(self.text, self.begin)

    def column(self, index: int) -> int:
        """The column in `raw`, counted from 1, of the character that became `text[index]`."""
        for column, character in enumerate(self.raw, 1):
            index -= len(_TO_PLAIN.get(ord(character), character))
            if index < 0:
                return column
        return len(self.raw) + 1

    def error(self, index: int, cause: str) -> FormatError:
        """An error at this index of `text`."""
        return FormatError(self.number, self.column(index), cause)

    def excerpt(self, index: int) -> str:
        """The text from `index` on, quoted, cut short and safe to print."""
        cut = min(self.end, index + _EXCERPT_LENGTH)
        return repr(self.text[index:cut] + ("…" if cut < self.end else ""))


class Lines(Iterator[Line]):
    r"""An iterator over the lines of a text that are not blank. The two characters `\n` also end a line."""

    def __init__(self, text: str, notes: NoteCollector, progress: Progress = no_progress) -> None:
        self.line_ends = WrittenLineEnds(text)
        self.text, self.notes, self._progress = self.line_ends.text, notes, progress
        self.offset = self.number = self._report_due = 0  # where the next line begins; the last one's number
        self.prefix = ""
        """The comment prefix to ignore on the coming lines. It is reset at the first line that lacks it."""

    def __next__(self) -> Line:
        previous = self.number
        while (begin := self.offset) < len(self.text):
            self.report_progress(begin)
            if empty := _EMPTY_LINES.match(self.text, begin):
                self.offset, self.number = empty.end(), self.number + empty.end() - begin
                continue
            self.offset = self.text.find("\n", begin) + 1 or len(self.text) + 1
            self.number += 1
            raw = self.text[begin : self.offset - 1]
            line = Line(self.number, raw, self.prefix, blanks_before=self.number - previous - 1)
            if line.end:
                self.prefix = self.prefix if line.has_prefix else ""
                return line
            if self.notes.strict and not line.has_prefix:
                self.notes.add(Leniency.TRAILING_BLANKS, line.number)
        raise StopIteration

    def peek(self, line: Line, count: int) -> list[Line]:
        """The `count` lines after the current `line`, read with its comment prefix, without advancing."""
        ahead = copy(self)
        ahead.prefix = line.prefix
        return list(islice(ahead, count))

    def report_progress(self, offset: int) -> None:
        """Report that the text is read up to this index, unless the last report was very recent."""
        if offset >= self._report_due:
            self._report_due = offset + _CHARACTERS_BETWEEN_REPORTS
            self._progress(min(1, offset / len(self.text)))

    def error_at(self, offset: int, cause: str) -> FormatError:
        """An error at an index of the whole text."""
        line_begin = self.text.rfind("\n", 0, offset) + 1
        return FormatError(self.text.count("\n", 0, offset) + 1, offset - line_begin + 1, cause)

    def note_layout(self, line: Line, blanks_due: int) -> None:
        """Note how the characters and spacing of a header's or row's line differ from the canonical form.

        `blanks_due` is the number of blank lines that should come before it.
        """
        add, number = self.notes.add, line.number
        if line.text is not line.raw:
            if "…" in line.raw:
                add(Leniency.ELLIPSIS, number)
            if not _FULL_WIDTH.keys().isdisjoint(line.raw):
                add(Leniency.FULL_WIDTH, number)
            if self.notes.strict and (invisible := _INVISIBLE.keys() & line.raw):
                add(Leniency.INVISIBLE, number, min(map(line.raw.find, invisible)) + 1)
        if self.notes.strict:
            if line.begin and not line.has_prefix:
                add(Leniency.INDENTED, number)
            if line.end < len(line.text):
                add(Leniency.TRAILING_BLANKS, number, line.column(line.end))
            if line.blanks_before < blanks_due:
                add(Leniency.MISSING_BLANK, number)
            for blank in range(number - line.blanks_before + blanks_due, number):
                add(Leniency.EXTRA_BLANK, blank)
