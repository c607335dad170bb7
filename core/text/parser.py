"""Walks through a text: reads each dungeon, skips other text, and stops at 0 0 0."""

import re
from copy import copy
from itertools import chain

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_DUNGEONS, size_problem, size_text
from dungeon_studio.core.text import headers, syntax
from dungeon_studio.core.text.body import BodyReader
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.fast_path import read_as_array
from dungeon_studio.core.text.fragments import is_bare_dungeon, read_rows
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.text.notes import Leniency
from dungeon_studio.core.text.remains import Remains
from dungeon_studio.core.translation import tr

_LONE_NUMBER = re.compile("[0-9]{1,18}")
_CANONICAL_HEADER = re.compile("[1-9][0-9]* [1-9][0-9]* [1-9][0-9]*|0 0 0")


class Parser:
    """Reads a whole text once. `parse` fills `dungeons` and `header_lines`, or raises FormatError."""

    def __init__(self, lines: Lines) -> None:
        self.dungeons: list[Dungeon] = []
        self.header_lines: list[int] = []
        self.is_in_dungeon = False
        """Whether a dungeon is being parsed. After a FormatError, it tells if the error was inside one."""
        self._lines, self._notes = lines, lines.notes
        self._count: Line | None = None  # a lone number directly before the first header
        self._is_after_last_cell = False  # nothing has been skipped since the last dungeon
        self._remains = Remains(lines)

    def parse(self) -> None:
        if is_bare_dungeon(self._lines.text):
            self._read_bare_dungeon()
        elif not self._read_to_terminator():
            if not self.dungeons:
                is_empty = not self._lines.text.strip()
                raise FormatError(1, 1, tr("the file is empty") if is_empty else tr("no dungeon was found"))
            self._notes.add(Leniency.NO_TERMINATOR, self._lines.number)
        if line := self._count:
            if int(line.text[line.begin : line.end]) != (count := len(self.dungeons)):
                cause = tr("expected a header, or the number of dungeons, which is {count:,}", count=count)
                raise line.error(line.begin, cause)
            self._notes.add(Leniency.COUNT, line.number)

    def _read_bare_dungeon(self) -> None:
        first = next(copy(self._lines)).number
        self._notes.dungeon = 0
        self.dungeons, self.header_lines = [read_rows(self._lines.text, self._notes)], [first]
        self._notes.add(Leniency.NO_HEADER, first, size=size_text(self.dungeons[0].shape))

    def _read_to_terminator(self) -> bool:
        """Read the dungeons up to 0 0 0. Return False if the text ends first."""
        for line in self._lines:
            at = line.begin
            while at < line.end:
                header = headers.leading_header(line, at, after_dungeon=self._is_after_last_cell)
                header = header or headers.header_in_text(self._lines, line, at)
                if header is None:
                    self._skip(line, at, line.end)
                    break
                if header.start() > at:
                    self._skip(line, at, header.start())
                if not any(header.groups()):
                    self._note_terminator(line, header)
                    return True
                self.is_in_dungeon = True
                line, at = self._read_dungeon(line, header)
                self.is_in_dungeon, self._is_after_last_cell = False, True
        return False

    def _skip(self, line: Line, at: int, end: int) -> None:
        """Skip `line.text[at:end]` as other text. Raises FormatError if it looks like a damaged dungeon."""
        self._remains.refuse(line, at, end, self.dungeons[-1] if self._is_after_last_cell else None)
        self._is_after_last_cell = False
        if not self.dungeons:
            if self._count:
                self._notes.add(Leniency.OTHER_TEXT, self._count.number)
            self._count = line if _LONE_NUMBER.fullmatch(line.text, line.begin, line.end) else None
        if self._count is not line:
            self._notes.add(Leniency.OTHER_TEXT, line.number)

    def _read_dungeon(self, line: Line, header: re.Match[str]) -> tuple[Line, int]:
        """Read this header's dungeon into the list. Return the line, and the index in it, that come next."""
        lines, number, at, dungeon = self._lines, line.number, header.end(), None
        if len(self.dungeons) == MAX_DUNGEONS:
            raise line.error(0, tr("a file may hold at most {most:,} dungeons", most=MAX_DUNGEONS))
        if header.re is not syntax.HEADER and not syntax.HEADER.match(header[0]):  # as in 1,,1,2
            raise headers.bad_header(line, header.start())
        levels, rows, columns = (int(side or 0) for side in header.groups())
        if problem := size_problem(shape := (levels, rows, columns)):
            raise line.error(header.start(), problem)
        self._notes.dungeon = len(self.dungeons)
        self._note_header(line, header)
        lines.prefix = line.prefix if header.start() else ""
        if at >= line.end and not lines.prefix:
            dungeon = read_as_array(lines, shape, gap=1)
            if dungeon is None and not self._notes.strict:  # `check` must see each missing blank line
                dungeon = read_as_array(lines, shape, gap=0)
        if dungeon is None:
            dungeon, line, at = BodyReader(lines, line, shape).read(at)
        self.dungeons.append(dungeon)
        self.header_lines.append(number)
        self._notes.dungeon = None
        return line, at

    def _note_header(self, line: Line, header: re.Match[str]) -> None:
        """Note the ways in which a header, or 0 0 0, differs from the canonical form."""
        skipped = self._notes.latest.get(Leniency.OTHER_TEXT)
        follows_text = skipped and skipped.last_line >= line.number - line.blanks_before - 1
        if self.header_lines[-1:] == [line.number] or not (follows_text or header.start() == line.begin):
            self._notes.add(Leniency.FLATTENED, line.number)
        else:  # after other text, no number of blank lines is wrong
            self._lines.note_layout(line, line.blanks_before if follows_text else int(bool(self.dungeons)))
        if not _CANONICAL_HEADER.fullmatch(numbers := line.text[header.start() : header.end(3)]):
            if any(separator in numbers for separator in "\t,;"):
                self._notes.add(Leniency.SEPARATED, line.number)
            if self._notes.strict:
                self._notes.add(Leniency.HEADER_FORM, line.number)

    def _note_terminator(self, line: Line, terminator: re.Match[str]) -> None:
        """Handle the closing 0 0 0: note its form, and any text or dungeons left unread after it."""
        self._note_header(line, terminator)
        lines, rest = self._lines, Line(line.number, line.text[terminator.end() :])
        first = rest if rest.end else next(lines, None)
        if not self.dungeons and (first or Leniency.OTHER_TEXT in self._notes.latest):
            raise FormatError(1, 1, tr("no dungeon was found before 0 0 0"))
        if first is None:
            if self._notes.strict and lines.number > line.number:
                self._notes.add(Leniency.CLOSING_BLANK, line.number + 1)
        elif any(headers.header_in_text(lines, unread, 0) for unread in chain([first], lines)):
            self._notes.add(Leniency.UNREAD_DUNGEONS, first.number)
        else:
            self._notes.add(Leniency.UNREAD_TEXT, first.number)
