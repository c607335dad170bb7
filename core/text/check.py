"""Everything that a judge, or a solution written for one, could object to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import JUDGE_SIDE, size_text
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.text.decoding import Source, marked_encoding
from dungeon_studio.core.text.lines import ODD_SPACES, ZERO_WIDTH, Line, Lines
from dungeon_studio.core.text.notes import Leniency, NoteCollector
from dungeon_studio.core.text.parser import Parser
from dungeon_studio.core.text.reader import source_of
from dungeon_studio.core.text.scanning import search
from dungeon_studio.core.words import counted

_INVISIBLE = re.compile(f"[{ODD_SPACES}{ZERO_WIDTH}]")
_CANONICAL_HEADER = re.compile(r"[1-9][0-9]* [1-9][0-9]* [1-9][0-9]*|0 0 0")
_LINE_END_NAMES = {
    b"\n": "LF",
    b"\r\n": "CRLF",
    b"\r": "CR",
    "\u2028".encode(): "U+2028",
    "\u2029".encode(): "U+2029",
}
_LINE_END = re.compile(b"|".join(_LINE_END_NAMES))


class Finding(NamedTuple):
    line: int
    column: int
    message: str
    dungeon: int | None
    """The index of the dungeon concerned, from 0."""
    is_fault: bool
    """False for a remark that no judge would mind."""


def check(data: bytes, max_side: int = JUDGE_SIDE, progress: Progress = no_progress) -> list[Finding]:
    """The findings in order of place. Raises FormatError if the text cannot be read at all."""
    source, layout = source_of(data, sub_progress(progress, 0, 0.1)), _Layout()
    lines = Lines(source.text, sub_progress(progress, 0.1, 0.7), layout.blank)
    parser = Parser(lines, layout, fast_gaps=(1,))
    parser.parse()
    findings = [
        *_encoding_faults(data, source, lines),
        *layout.findings(lines.number),
        *_dungeon_findings(parser.dungeons, parser.header_lines, max_side, sub_progress(progress, 0.7, 1)),
    ]
    return sorted(findings, key=lambda finding: finding[:2])


class _Layout(NoteCollector):
    """Keeps every departure, also those not worth a note. The same one on successive lines is one finding."""

    def __init__(self) -> None:
        super().__init__()
        self._runs: dict[str, list[tuple[Finding, int]]] = {}  # by message: a finding and its last line
        self._closing_line: int | None = None
        self._reported_gap = 0  # where blank lines begin, or would, whose fault is already listed

    def findings(self, last_line: int) -> Iterator[Finding]:
        unread = {Leniency.UNREAD_TEXT, Leniency.UNREAD_DUNGEONS} & {note.kind for note in self.notes}
        if self._closing_line and self._closing_line < last_line and not unread:
            self._fault(self._closing_line + 1, 1, "blank lines stand after 0 0 0")
        for message, runs in self._runs.items():
            for finding, last in runs:
                yield (
                    finding._replace(message=f"{message} (to line {last})")
                    if last > finding.line
                    else finding
                )

    def add(self, kind: Leniency, line: int) -> None:
        super().add(kind, line)
        self._fault(line, 1, kind.value)
        if kind in (Leniency.BLANK_IN_LEVEL, Leniency.WORDS):
            self._reported_gap = line + (kind is Leniency.WORDS)

    def used(self, line: Line, blanks_due: int) -> None:
        super().used(line, blanks_due)
        self._check_spacing(line)
        first_blank = line.number - line.blanks_before
        if first_blank == self._reported_gap:
            return
        if line.blanks_before < blanks_due:
            self._fault(line.number, 1, "a blank line is missing after the level above")
        elif line.blanks_before > blanks_due:
            found = counted(line.blanks_before, "blank line")
            self._fault(
                first_blank + blanks_due, 1, f"expected {blanks_due or 'no'} blank line, found {found}"
            )

    def header(self, line: Line, header: re.Match[str]) -> None:
        if not _CANONICAL_HEADER.fullmatch(header[0]):
            self._fault(line.number, 1, "a header should be three plain numbers with one space between them")
        if self.dungeon is None:
            self._closing_line = line.number

    def blank(self, line: Line) -> None:
        """A blank line should be empty."""
        if not self._closing_line:
            self._check_spacing(line)

    def _check_spacing(self, line: Line) -> None:
        if line.begin:
            self._fault(line.number, 1, "the line is indented")
        if line.end < len(line.text):
            self._fault(line.number, line.column(line.end), "the line ends in blanks or separators")
        if invisible := search(_INVISIBLE, line.raw):
            self._fault(line.number, invisible.start() + 1, "the line holds a no-break or invisible space")

    def _fault(self, line: int, column: int, message: str) -> None:
        runs = self._runs.setdefault(message, [])
        if runs and line <= runs[-1][1] + 1:
            runs[-1] = runs[-1][0], line
        else:
            runs.append((Finding(line, column, message, self.dungeon, True), line))


def _encoding_faults(data: bytes, source: Source, lines: Lines) -> Iterator[Finding]:
    encoding = marked_encoding(data)
    if encoding:
        name = encoding.removesuffix("-sig").upper()
        yield Finding(1, 1, f"expected ASCII, found {name} with a byte order mark", None, True)
    if encoding in (None, "utf-8-sig"):
        if source.has_other_line_ends:
            yield from _line_end_faults(data, source.newline.encode())
        if data[-128:].rstrip().endswith(b"\x1a"):
            yield Finding(lines.number + source.text.endswith(b"\n"), 1, "Ctrl-Z ends the file", None, True)
    if not source.text.endswith(b"\n"):
        yield Finding(source.text.count(b"\n") + 1, 1, "the last line has no line end", None, True)


def _line_end_faults(data: bytes, newline: bytes) -> Iterator[Finding]:
    """The first line whose end is not `newline`."""
    for number, end in enumerate(_LINE_END.finditer(data), 1):
        if end[0] != newline:
            message = (
                f"expected every line to end in {_LINE_END_NAMES[newline]}, found {_LINE_END_NAMES[end[0]]}"
            )
            yield Finding(number, 1, message, None, True)
            return


def _dungeon_findings(
    dungeons: list[Dungeon], header_lines: list[int], max_side: int, progress: Progress
) -> Iterator[Finding]:
    first_of: dict[Dungeon, int] = {}
    for index, (dungeon, line) in enumerate(zip(dungeons, header_lines, strict=True)):
        progress(index / len(dungeons))
        name = f"dungeon {index + 1}"
        if max(dungeon.shape) > max_side:
            message = f"{name} is {size_text(dungeon.shape)}, but a side may be at most {max_side}"
            yield Finding(line, 1, message, index, True)
        if dungeon.missing:
            yield Finding(line, 1, f"{name} has {dungeon.missing}", index, True)
        if (first := first_of.setdefault(dungeon, index)) != index:
            yield Finding(line, 1, f"{name} repeats dungeon {first + 1}", index, False)
