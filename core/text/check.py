"""Finds everything in an input file that a judge, or a solution written for one, could reject or misread."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.text.decoding import decode, raw_text
from dungeon_studio.core.text.reader import Reading
from dungeon_studio.core.translation import tr

_LINE_END_NAMES = {"\n": "LF", "\r\n": "CRLF", "\r": "CR", "\u2028": "U+2028", "\u2029": "U+2029"}


class Finding(NamedTuple):
    """One problem found in an input file, with its line and column."""

    line: int
    column: int
    message: str
    dungeon: int | None = None
    """The index of the dungeon concerned, from 0."""
    is_fault: bool = True
    """False for a remark that no judge would mind."""


def findings_of(data: bytes, reading: Reading, max_side: int, progress: Progress) -> list[Finding]:
    """List the problems of an input file, in order of position. `reading` is `read(data, strict=True)`."""
    findings = [
        *_encoding_faults(data, reading.newline),
        *(Finding(note.line, note.column, note.message, note.dungeon) for note in reading.notes),
        *_dungeon_findings(reading, max_side, progress),
    ]
    return sorted(findings, key=lambda finding: finding[:2])


def _encoding_faults(data: bytes, newline: str) -> Iterator[Finding]:
    raw = raw_text(data)
    text = decode(raw)
    if (encoding := json.detect_encoding(data)) == "utf-8-sig":
        yield Finding(1, 1, tr("expected ASCII, found UTF-8 with a byte order mark"))
    elif encoding != "utf-8":
        yield Finding(1, 1, tr("expected ASCII, found {encoding}", encoding=encoding.upper()))
    if raw != text.replace("\n", newline):
        for number, end in enumerate(re.finditer("|".join(_LINE_END_NAMES), raw), 1):
            if end[0] != newline:
                names = {"usual": _LINE_END_NAMES[newline], "other": _LINE_END_NAMES[end[0]]}
                yield Finding(number, 1, tr("expected every line to end in {usual}, found {other}", **names))
                break
    if raw.rstrip().endswith("\x1a"):
        yield Finding(text.count("\n") + 1, 1, tr("Ctrl-Z ends the file"))
    if not text.endswith("\n"):
        yield Finding(text.count("\n") + 1, 1, tr("the last line has no line end"))


def _dungeon_findings(reading: Reading, max_side: int, progress: Progress) -> Iterator[Finding]:
    first_numbers: dict[Dungeon, int] = {}
    for index, (dungeon, line) in enumerate(zip(reading.dungeons, reading.header_lines, strict=True)):
        progress(index / len(reading.dungeons))
        number, faults = index + 1, []
        if max(dungeon.shape) > max_side:
            fields = {"number": number, "size": size_text(dungeon.shape), "most": max_side}
            faults.append(tr("dungeon {number} is {size}, but a side may be at most {most}", **fields))
        if dungeon.missing:
            faults.append(tr("dungeon {number} has {missing}", number=number, missing=dungeon.missing))
        yield from (Finding(line, 1, fault, index) for fault in faults)
        if (first := first_numbers.setdefault(dungeon, number)) != number:
            message = tr("dungeon {number} repeats dungeon {first}", number=number, first=first)
            yield Finding(line, 1, message, index, is_fault=False)
