"""The structure of a file: headers, what stands between dungeons, and the end."""

import re
from itertools import chain, islice

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.limits import MAX_DUNGEONS, MAX_SIDE, size_problem, size_text
from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.body import Body
from dungeon_studio.core.text.cells import UNKNOWN
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.fast_path import read_regular
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.text.notes import Leniency, NoteCollector
from dungeon_studio.core.text.scanning import search
from dungeon_studio.core.words import counted

_A_HEADER = "a header of three whole numbers (levels, rows, columns)"
_MAX_DIGITS = 18  # `int` is slow on long numbers, and then refuses them
_LONE_NUMBER = re.compile(rf"[0-9]{{1,{_MAX_DIGITS}}}")
_HEADER_LENGTH = 64  # enough of a line's end to hold a header


class Parser:
    def __init__(self, lines: Lines, collector: NoteCollector, fast_gaps: tuple[int, ...] = (1, 0)) -> None:
        """`fast_gaps` are the counts of blank lines between levels for which the fast path is tried."""
        self.dungeons: list[Dungeon] = []
        self.header_lines: list[int] = []
        self._lines, self._journal, self._fast_gaps = lines, collector, fast_gaps
        self._leading_count: Line | None = None
        self._closed = False

    def parse(self) -> None:
        try:
            self._read_all()
        except FormatError as error:
            raise self._binary_file() or error from None

    def _read_all(self) -> None:
        for line in self._lines:
            at = line.begin
            while at < line.end:
                at = self._take(line, at)
            if self._closed:
                break
        else:
            if not self.dungeons:
                found = "no dungeon" if self._journal.notes or self._leading_count else "an empty file"
                raise FormatError(1, 1, f"expected {_A_HEADER}, found {found}")
            self._journal.add(Leniency.NO_TERMINATOR, self._lines.number)
        if line_of_count := self._leading_count:
            self._confirm_count(line_of_count)

    def _take(self, line: Line, at: int) -> int:
        """Read what begins here, outside any dungeon, and return the index of what follows it on the line."""
        if header := syntax.HEADER.match(line.text, at):
            after = syntax.past_spacing(line.text, header.end())
            closes = not "".join(header.groups()).strip("0")
            if closes or after >= line.end or self._cells_follow(line, after):
                self._journal.dungeon = None if closes else len(self.dungeons)
                if at == line.begin:
                    self._journal.used(line, blanks_due=int(bool(self.dungeons)))
                self._journal.header(line, header)
                return self._close(line, after) if closes else self._read_dungeon(line, header, after)
        self._skip(line, at)
        return line.end

    @staticmethod
    def _cells_follow(line: Line, after: int) -> bool:
        if syntax.begins_cells(line.text, after):
            return True
        return not syntax.NUMBER.match(line.text, after) and not syntax.is_words(line, after)

    def _read_dungeon(self, line: Line, header: re.Match[str], at: int) -> int:
        try:
            if len(self.dungeons) == MAX_DUNGEONS:
                raise line.error(header.start(), f"a file may hold at most {MAX_DUNGEONS:,} dungeons")
            shape = _shape(line, header)
            dungeon = self._read_fast(shape) if at >= line.end else None
            if dungeon is None:
                body = Body(self._lines, self._journal, line, shape)
                if at < line.end:
                    at = body.read_flattened(at)
                dungeon = body.finish()
        except FormatError as error:
            cause = f"dungeon {len(self.dungeons) + 1}: {error.cause}"
            raise FormatError(error.line, error.column, cause) from None
        self.dungeons.append(dungeon)
        self.header_lines.append(line.number)
        self._journal.dungeon = None
        return at

    def _read_fast(self, shape: Shape) -> Dungeon | None:
        return next(filter(None, (read_regular(self._lines, shape, gap) for gap in self._fast_gaps)), None)

    def _skip(self, line: Line, at: int) -> None:
        """Pass over words or a leading count. Anything else might be part of a dungeon, and is refused."""
        if syntax.is_words(line, at):
            if (hidden := syntax.find_dungeon(line.text, at)) is not None:
                cause = f"expected the header to begin its line, found words before it in {line.excerpt(at)}"
                raise line.error(hidden, f"dungeon {len(self.dungeons) + 1}: {cause}")
            self._journal.add(Leniency.WORDS, line.number)
        elif not (self.dungeons or self._leading_count) and _LONE_NUMBER.fullmatch(line.text, at, line.end):
            self._leading_count = line
        else:
            raise self._stray(line, at)

    def _stray(self, line: Line, at: int) -> FormatError:
        count, found = len(self.dungeons), line.excerpt(at)
        if syntax.is_mostly_cells(line, at) or not search(UNKNOWN, line.text, at):
            found = f"the row {found}"
            if count:
                size = size_text(self.dungeons[-1].shape)
                cause = f"expected a header or 0 0 0 after the last row of {size}, found {found} left over"
                return line.error(at, f"dungeon {count}: {cause}")
        elif syntax.is_numbers(line, at):
            for number in islice(syntax.NUMBER.finditer(line.text, at), 3):
                if not number[0].isdigit():
                    at = number.start()
                    break
        return line.error(at, f"dungeon {count + 1}: expected {_A_HEADER}, found {found}")

    def _confirm_count(self, line: Line) -> None:
        if int(line.text[line.begin : line.end]) != len(self.dungeons):
            expected = f"{_A_HEADER} or the number of dungeons"
            found = f"{line.excerpt(line.begin)} before {counted(len(self.dungeons), 'dungeon')}"
            raise line.error(line.begin, f"expected {expected}, found {found}")
        self._journal.add(Leniency.COUNT, line.number)

    def _close(self, line: Line, at: int) -> int:
        """Note what stands after 0 0 0, which ends before `at`."""
        self._closed = True
        first = Line(line.number, line.text[at:]) if at < line.end else next(self._lines, None)
        if first:
            kind, before = Leniency.UNREAD_TEXT, ""
            for unread in chain([first], self._lines):
                if syntax.find_dungeon(f"{before} {unread.text}") is not None:
                    kind = Leniency.UNREAD_DUNGEONS
                    break
                before = unread.text[: unread.end][-_HEADER_LENGTH:]
            self._journal.add(kind, first.number)
        return line.end

    def _binary_file(self) -> FormatError | None:
        """The better error for what is not text at all."""
        source = self._lines.source
        if (nul := source.find(b"\0")) < 0:
            return None
        before = source[source.rfind(b"\n", 0, nul) + 1 : nul].decode(errors="replace")
        cause = "expected text, found a NUL byte: this is a binary file, or UTF-16 without a byte order mark"
        return FormatError(source.count(b"\n", 0, nul) + 1, len(before) + 1, cause)


def _shape(line: Line, header: re.Match[str]) -> Shape:
    sides = [digits.lstrip("0") or "0" for digits in header.groups()]
    if max(map(len, sides)) > _MAX_DIGITS:
        found = line.excerpt(header.start())
        raise line.error(header.start(), f"a side may be at most {MAX_SIDE:,}, but the header is {found}")
    levels, rows, columns = map(int, sides)
    if problem := size_problem((levels, rows, columns)):
        raise line.error(header.start(), problem)
    return levels, rows, columns
