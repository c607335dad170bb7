"""Tells headers from other text, and harmless text from the remains of a damaged dungeon."""

import re

from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.translation import tr


def leading_header(line: Line, at: int) -> re.Match[str] | None:
    """The header or 0 0 0 that begins at this index."""
    header = syntax.HEADER.match(line.text, at)
    if header is None or header.end() >= line.end or not any(header.groups()):
        return header
    return header if syntax.begins_with_cells(line.text, header.end()) else None


def header_in_text(lines: Lines, line: Line, at: int) -> re.Match[str] | None:
    """The first size from this index on that has cells after it, on its own line or the next."""
    for header in syntax.HEADER_IN_TEXT.finditer(line.text, at):
        if syntax.begins_with_cells(line.text, header.end()):
            return header
        ends_line = header.end() >= line.end and syntax.HEADER.fullmatch(header[0])
        if ends_line and (row := lines.peek(margin_of(line))):
            # Other text may follow the first row only if that is the whole dungeon.
            cells = run[0] if (run := syntax.CELL_RUN.match(row.text, row.begin)) else ""
            is_whole = header.groups() == ("1", "1", str(len(cells))) and "S" in cells and "E" in cells
            begins_line = header.start() == _end_of_margin(line)
            if _is_row(row) or is_whole or (begins_line and syntax.begins_with_cells(row.text, row.begin)):
                return header
    return None


def refuse_remains(lines: Lines, line: Line, at: int, end: int) -> None:
    """Raise FormatError if `line.text[at:end]`, which is outside any dungeon, may be a part of one."""
    text = line.text[max(at, _end_of_margin(line)) : end]
    is_before_header = end < line.end  # then one word of cells may be the end of a flattened dungeon
    suspect = "".join(text.split()[-1:]) if is_before_header else text
    if suspect.strip(syntax.SEPARATORS) and not syntax.NOT_CELL.search(suspect):
        cause = tr("expected a header or 0 0 0, found the row {text} left over", text=line.excerpt(at))
        raise line.error(at, cause)
    if "\0" in text or syntax.THREE_NUMBERS.fullmatch(text) or syntax.NUMBERS_AND_CELLS.fullmatch(text):
        raise bad_header(line, at)
    if syntax.NUMBERS.fullmatch(text) and (is_before_header or _is_row(lines.peek(margin_of(line)))):
        raise bad_header(line, at)
    if syntax.DOUBTFUL_HEADER.match(line.text, end):
        raise bad_header(line, end)


def bad_header(line: Line, at: int) -> FormatError:
    found = line.excerpt(at)
    cause = tr("expected a header of three whole numbers (levels, rows, columns), found {text}", text=found)
    return line.error(at, cause)


def margin_of(line: Line) -> str:
    return line.comment_mark[1] if line.comment_mark else ""


def _end_of_margin(line: Line) -> int:
    return line.comment_mark.end() if line.comment_mark else line.begin


def _is_row(line: Line | None) -> bool:
    return line is not None and not syntax.NOT_CELL.search(line.text, line.begin)
