"""Refuses text between dungeons that may be what is left of a dungeon.

Refusing harmless text costs the user one edit, but skipping a dungeon gives wrong answers. There are three
rules, and markup is no excuse under any of them:

1. Every finished dungeon has an S and an E, so an S or E among cells is refused, unless it is prose.
2. Cells directly after a dungeon's last cell, or directly beside numbers, are refused.
3. Three numbers promise rows. It is refused if such rows follow, or if the only row of "1 1 N" is missing.
"""

import re

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.headers import bad_header
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.translation import tr

_LETTER = r"[^\W\d_]"
_BLANK = "[ \t,;]"
_STRAY = r"[^\d \t,;)\]}]"  # one wrong character; a closing bracket shows that the numbers are coordinates
_MORE_CELLS = rf"(?:{_BLANK}*+[#.SEse]){{0,60}}"

_MARKUP = re.compile(r"</?[A-Za-z][^<>]{0,200}+>|\[/?[a-z]++\]|&#?\w{2,8}+(?:;|$)|\\[a-z]{2,}+")
_CELLS = re.compile(r"[#.SE]++")
_WORD = re.compile(rf"(?![SE]++(?!{_LETTER})){_LETTER}{{2}}")
_SPELT_AS_A_WORD = re.compile(r"[SE]++\.{0,3}+")
_NUMBERS = re.compile(r"[^\w#.]*+\d[\d.]*+(?:[^\w#.]++\d[\d.]*+)*+[^\w#.]*+")
_CELLS_AFTER_NUMBERS = re.compile(
    rf"(?<!\d)\d++{_STRAY}?{_BLANK}++(?:{_STRAY}{_BLANK}*+)?\d++(?:{_STRAY}|{_BLANK}++{_STRAY}{_BLANK})??"
    rf"[#. \t,;]*+[SE]{_MORE_CELLS}(?!{_LETTER})"
)
_HEADER_OF_ONE_ROW = re.compile(r"(?<![.\d])(?<!\d )1 1 (?![01]\b)\d{1,4}+(?=[^\w#.]*+(?:$|0 0 0))")
_MARGIN = re.compile(r"(?:[^\w#.]*[ ])?")
_CELLS_BEFORE_NUMBERS = re.compile(rf"(?<![\w#.])[SE]{_MORE_CELLS}+(?:{_BLANK}++\d++){{3}}")
_THREE_SIDES = re.compile(r"(?<!\d)(?=([1-9]\d?) ([1-9]\d?) ([1-9]\d?)(?!\d)(.{0,99}))")
_ROW_WITH_A_TYPO = re.compile(r" (?=\S*[SE])[#.SE]*+[^\d ][#.SE]*+(?!\S)")
# After another number, a header's last number may be a digit that was typed for the first cell.
_DOUBTFUL_HEADER = re.compile(r"(?<=\d )(?:\d++ \d++ \d++[#.SE]|1 1 \d++ [#.SE](?![#.SE]))")


class Remains:
    """Looks at each piece of text that the parser is about to skip, and raises FormatError if it must not."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._promised_columns = self._promised_until = 0  # by the last three numbers, and up to which line

    def refuse(self, line: Line, at: int, end: int, after: Dungeon | None) -> None:
        """Check `line.text[at:end]`. `after` is the dungeon whose last cell comes directly before it."""
        if after:
            _refuse_more_cells(line, at, after.shape[2])
        begin, is_before_header = max(at, line.content_begin), end < line.end
        text = _MARKUP.sub(lambda markup: " " * len(markup[0]), line.text[begin:end])
        below = None if is_before_header else next(iter(self._lines.peek(line, 1)), None)
        following = f" {below.text[below.begin :][:99]}" if below else line.text[end : end + 99]
        is_before_row = below is not None and below.is_row
        is_header = _NUMBERS.fullmatch(text) and (
            is_before_header or (is_before_row and not text.strip().isdigit())
        )
        if is_header or "\0" in text:
            raise bad_header(line, at)
        if is_before_header and _DOUBTFUL_HEADER.match(line.text, end):
            raise bad_header(line, end)
        if found := _CELLS_AFTER_NUMBERS.search(text):
            raise bad_header(line, begin + found.start())
        if found := _HEADER_OF_ONE_ROW.search(text):
            cause = tr("expected a row of cells after the header {text}", text=repr(found[0]))
            raise line.error(begin + found.start(), cause)
        if (found := _CELLS_BEFORE_NUMBERS.search(text + following)) and found.start() < len(text):
            raise _row_left_over(line, begin + found.start())
        for levels, rows, columns, rest in _THREE_SIDES.findall(text):
            if _ROW_WITH_A_TYPO.match(rest):
                raise bad_header(line, at)
            ahead = " ".join([rest, following, *(each.text for each in self._lines.peek(line, 2)[1:])])
            if int(columns) in map(len, _CELLS.findall(ahead)):
                self._promised_columns = int(columns)
                self._promised_until = line.number + int(levels) * (int(rows) + 1)
        has_words = bool(_WORD.search(text))
        for run in _CELLS.finditer(text):
            is_promised = line.number <= self._promised_until and len(run[0]) == self._promised_columns
            if "S" in run[0] or "E" in run[0]:
                ends_above_row = is_before_row and run.end() == len(text)
                is_suspect = is_promised or ends_above_row or not (has_words and _is_prose(run))
            else:
                is_suspect = is_promised and not has_words
            if is_suspect:
                raise _row_left_over(line, begin + run.start())


def _is_prose(run: re.Match[str]) -> bool:
    """Whether these cells, on a line with words, are a word themselves or a part of one."""
    neighbours = run.string[run.start() - 1 : run.start()] + run.string[run.end() : run.end() + 1]
    return "#" not in run[0] and (
        any(map(str.isalpha, neighbours)) or bool(_SPELT_AS_A_WORD.fullmatch(run[0]))
    )


def _refuse_more_cells(line: Line, at: int, columns: int) -> None:
    """Raise FormatError if the text at this index, which follows a dungeon's last cell, begins with cells.

    On a new line, a heading is let through, and so is an ellipsis unless it is as long as a row.
    """
    run = syntax.CELL_RUN.match(_MARGIN.sub("", line.text[max(at, line.content_begin) :], count=1))
    if run and syntax.begins_with_cells(cells := run[0].lstrip(syntax.SEPARATORS), 0):
        is_heading = not cells.strip("#") and run.string[run.end() :].lstrip()[:1].isalnum()
        is_ellipsis = cells == "..." and columns != len(cells)
        if at > line.begin or not (is_heading or is_ellipsis):
            raise _row_left_over(line, at)


def _row_left_over(line: Line, at: int) -> FormatError:
    cause = tr("expected a header or 0 0 0, found the row {text} left over", text=line.excerpt(at))
    return line.error(at, cause)
