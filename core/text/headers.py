"""Finds the headers of dungeons, the three numbers "levels rows columns", among other text."""

import math
import re

from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.translation import tr

_CONVINCING_CELLS = 12  # so many cells after three numbers are a dungeon, however many the numbers promise


def leading_header(line: Line, at: int) -> re.Match[str] | None:
    """Match a header, or 0 0 0, at index `at`. On its line, only cells may come next after a header."""
    header = syntax.HEADER.match(line.text, at)
    if header is None or header.end() >= line.end or not any(header.groups()):
        return header
    return header if syntax.begins_with_cells(line.text, header.end()) else None


def header_in_text(lines: Lines, line: Line, at: int) -> re.Match[str] | None:
    """Search the line from `at` for a header: three numbers with cells after them or on the next line."""
    for header in syntax.HEADER_IN_TEXT.finditer(line.text, at):
        if (
            syntax.begins_with_cells(line.text, header.end())
            or _has_row_below(lines, line, header)
            or _has_nearly_its_cells(lines, line, header)
        ):
            return header
    return None


def bad_header(line: Line, at: int) -> FormatError:
    """The error for the text at this index, which is nearly a header."""
    found = line.excerpt(at)
    cause = tr("expected a header of three whole numbers (levels, rows, columns), found {text}", text=found)
    return line.error(at, cause)


def _has_row_below(lines: Lines, line: Line, header: re.Match[str]) -> bool:
    """Whether the header ends its line, and the next line is a row."""
    if header.end() < line.end or not syntax.HEADER.fullmatch(header[0]):
        return False
    begins_line = header.start() == line.content_begin
    return any(
        row.is_row or (begins_line and syntax.begins_with_cells(row.text, row.begin))
        for row in lines.peek(line, 1)
    )


def _has_nearly_its_cells(lines: Lines, line: Line, header: re.Match[str]) -> bool:
    """Whether the cells that the header announces follow it, apart from one wrong character.

    Such text is treated as a dungeon, so that the typo is reported rather than the dungeon skipped.
    """
    found = syntax.NEARLY_CELLS.match(lines.text_after(line, header.end()))
    if found is None or not ("S" in found[0] or "E" in found[0] or syntax.count_cells(found[0]) > 1):
        return False
    promised = math.prod(map(int, header.groups()))
    return syntax.count_cells(found[0]) >= min(promised - 1, _CONVINCING_CELLS)
