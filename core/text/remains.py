"""Raises an error for text between dungeons that looks like the remains of a damaged dungeon.

The parser skips text outside dungeons. Rejecting harmless text costs the user one edit, but skipping a
dungeon silently gives wrong answers, so doubtful text is rejected.
"""

from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.headers import bad_header
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.translation import tr


def refuse_remains(lines: Lines, line: Line, at: int, end: int) -> None:
    """Raise FormatError if `line.text[at:end]`, which is about to be skipped, may be part of a dungeon.

    `end` is either the end of the line or the beginning of a header.
    """
    _refuse_rows(lines, line, at, end)
    _refuse_headers(lines, line, at, end)


def refuse_more_rows(line: Line, at: int, columns: int) -> None:
    """Raise FormatError if the text at this index, which follows a dungeon's last cell, begins with cells."""
    prefix = syntax.STRAY_COMMENT_PREFIX.match(line.text, at)
    run = syntax.CELL_RUN.match(line.text, prefix.end() if prefix else at)
    if run is None or not syntax.begins_with_cells(cells := run[0].lstrip(syntax.SEPARATORS), 0):
        return
    is_prose = syntax.PROSE.match(cells) and syntax.count_cells(cells) != columns
    if at > line.begin or not (is_prose or syntax.HEADING.match(line.text, at)):
        raise _row_left_over(line, at)


def _refuse_rows(lines: Lines, line: Line, at: int, end: int) -> None:
    begin = max(at, line.content_begin)
    text = line.text[begin:end]
    # Before a header, one word of cells may be the end of a flattened dungeon.
    suspect = "".join(text.split()[-1:]) if end < line.end else text
    if suspect.strip(syntax.SEPARATORS) and not syntax.NOT_CELL.search(suspect):
        raise _row_left_over(line, at)
    row = syntax.ROW_WITHOUT_HEADER.search(text)
    if row and syntax.HEADER.match(lines.text_after(line, end).lstrip()):
        raise _row_left_over(line, begin + row.start())


def _refuse_headers(lines: Lines, line: Line, at: int, end: int) -> None:
    begin, is_before_header = max(at, line.content_begin), end < line.end
    text = line.text[begin:end]
    if "\0" in text or syntax.THREE_NUMBERS.fullmatch(text) or syntax.NUMBERS_AND_CELLS.fullmatch(text):
        raise bad_header(line, at)
    if not syntax.DIGIT.search(text):
        return
    if syntax.NUMBERS.fullmatch(text) and (
        is_before_header or any(row.is_row for row in lines.peek(line, 1))
    ):
        raise bad_header(line, at)
    if syntax.DOUBTFUL_HEADER.match(line.text, end):
        raise bad_header(line, end)
    if header := syntax.HEADER_WITHOUT_ROW.search(text):
        cause = tr("expected a row of cells after the header {text}", text=repr(header[0]))
        raise line.error(begin + header.start(), cause)
    following = "" if is_before_header else lines.text_after(line, end)
    header = syntax.DAMAGED_HEADER.search(text + following)
    if header and header.start() < len(text):
        raise bad_header(line, begin + header.start())


def _row_left_over(line: Line, at: int) -> FormatError:
    cause = tr("expected a header or 0 0 0, found the row {text} left over", text=line.excerpt(at))
    return line.error(at, cause)
