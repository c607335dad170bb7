"""Finds the headers of dungeons, the three numbers "levels rows columns", among other text."""

import re

from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.translation import tr

_TWO_NUMBERS = re.compile(r"([0-9]{1,4})[ \t,;]+([0-9]{1,4})")


def leading_header(line: Line, at: int, *, after_dungeon: bool) -> re.Match[str] | None:
    """Match a header, or 0 0 0, at index `at`.

    On its line, only cells may follow a header. Anything may follow 0 0 0 but a further number, which makes
    it part of a table, unless it comes directly `after_dungeon`, where a judge would stop.
    """
    header = syntax.HEADER.match(line.text, at)
    if header is None or header.end() >= line.end:
        return header
    if any(header.groups()):
        return header if syntax.begins_with_cells(line.text, header.end()) else None
    return header if after_dungeon or not line.text[header.end() :].lstrip("-")[:1].isdigit() else None


def header_in_text(lines: Lines, line: Line, at: int) -> re.Match[str] | None:
    """Search the line from `at` for a header: three numbers with cells after them or on the next line."""
    for header in syntax.HEADER_IN_TEXT.finditer(line.text, at):
        if syntax.begins_with_cells(line.text, header.end()) or _has_row_below(lines, line, header):
            return header
    return None


def bad_header(line: Line, at: int) -> FormatError:
    """The error for the text at this index, which is nearly a header."""
    found = line.excerpt(at)
    if two := _TWO_NUMBERS.fullmatch(line.text, at, line.end):
        fields = {"text": found, "header": f"1 {two[1]} {two[2]}"}
        cause = tr(
            "expected a header of three numbers, found {text}; for one level, write {header}", **fields
        )
        return line.error(at, cause)
    cause = tr("expected a header of three whole numbers (levels, rows, columns), found {text}", text=found)
    return line.error(at, cause)


def _has_row_below(lines: Lines, line: Line, header: re.Match[str]) -> bool:
    """Whether the header ends its line, and the next line begins with cells."""
    if header.end() < line.end or not syntax.HEADER.fullmatch(header[0]):
        return False
    begins_line, columns = header.start() == line.content_begin, int(header[3])
    for row in lines.peek(line, 1):
        word = row.text[row.begin :].split()[0]
        is_wide = len(word) >= columns > 1  # so it is no heading's ##, and no sentence that begins with S
        return row.is_row or (syntax.begins_with_cells(word, 0) and (begins_line or is_wide))
    return False
