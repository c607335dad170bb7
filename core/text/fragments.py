"""Reads and writes rows of cells that have no header: a bare maze, or a selection on the clipboard."""

import re

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import size_problem
from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.body import BodyReader
from dungeon_studio.core.text.decoding import decode
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.grids import find_grid
from dungeon_studio.core.text.lines import Lines, plain
from dungeon_studio.core.text.notes import NoteCollector
from dungeon_studio.core.text.syntax import CELL_CHARS, SEPARATORS, WITHOUT_SEPARATORS
from dungeon_studio.core.text.writer import dumps
from dungeon_studio.core.translation import tr

_FENCE = re.compile(r"^[ \t]*+(```|~~~).*", re.MULTILINE)
_NOT_ROWS = re.compile(rf"[^{CELL_CHARS}{SEPARATORS}\n]")


def is_rows(text: str) -> bool:
    r"""Whether the text has nothing but rows of cells, perhaps in a code fence.

    >>> is_rows("#.#\n...\n"), is_rows("1 1 2\nSE\n"), is_rows("#S #\n# E#\n")
    (True, False, False)
    """
    if syntax.DIGIT.search(text) or _NOT_ROWS.search(rows := plain(_FENCE.sub("", text))):
        return False
    return bool(rows.strip()) and not find_grid(rows)


def is_bare_dungeon(text: str) -> bool:
    """Whether the text is rows with an S and an E among them, and so a dungeon that needs no header."""
    return is_rows(text) and {"S", "E"} <= set(plain(_FENCE.sub("", text)).upper())


def read_rows(text: str, notes: NoteCollector | None = None) -> Dungeon:
    r"""Read rows of equal length as a dungeon. Blank lines part its levels. Raises FormatError.

    >>> read_rows("#.#\n.S.\n")
    <Dungeon 1×2×3, start (0, 1, 1), exit None>
    """
    text, notes = _FENCE.sub("", decode(text)), notes or NoteCollector()
    rows = Lines(text, NoteCollector())
    if (first := next(rows, None)) is None:
        raise FormatError(1, 1, tr("expected rows of cells (# . S or E), found none"))
    heights, columns = {first.number: 1}, len(first.text.translate(WITHOUT_SEPARATORS))  # by first line
    for row in rows:
        top = row.number if row.blanks_before else next(reversed(heights))
        heights[top] = heights.get(top, 0) + 1
        if problem := size_problem((len(heights), heights[top], columns)):
            raise row.error(0, problem)
    shape = len(heights), heights[first.number], columns
    if problem := size_problem(shape):
        raise first.error(0, problem)
    for top, height in heights.items():
        if height != shape[1]:
            cause = tr(
                "this level has {found:,} rows, but the first has {rows:,}", found=height, rows=shape[1]
            )
            raise FormatError(top, 1, cause)
    # The first row stands in for a header, so that the others may have its empty columns.
    dungeon, line, end = BodyReader(Lines(text, notes), first, shape).read(first.end)
    if end < line.end:
        raise line.error(end, tr("expected a cell (# . S or E), found {text}", text=line.excerpt(end)))
    return dungeon


def rows_text(dungeon: Dungeon) -> str:
    """The dungeon's text without its header or 0 0 0: a line for each row, and a blank one between levels."""
    return dumps([dungeon]).partition("\n")[2].removesuffix("\n0 0 0\n")
