"""Plain rows of cells with no header, as the clipboard carries a selection."""

import re

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import size_problem
from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.cells import Cells, wrong_length
from dungeon_studio.core.text.decoding import prepare
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import Lines
from dungeon_studio.core.text.notes import NoteCollector
from dungeon_studio.core.text.scanning import search
from dungeon_studio.core.text.writer import encode_levels

_TWO_NUMBERS = re.compile(r"\d[^\w#]++\d")  # rows hold no digits


def has_header(text: str) -> bool:
    r"""Whether the text is meant as dungeons, even with a faulty header, and not as plain rows.

    >>> has_header("Sample Input\n1 1 2\nSE\n"), has_header("#.#\n...\n")
    (True, False)
    """
    return bool(search(_TWO_NUMBERS, text))


def read_rows(text: str) -> Dungeon:
    r"""Rows of equal length as a piece of one level. Raises FormatError.

    >>> read_rows("#.#\n.S.\n")
    <Dungeon 1×2×3, start (0, 1, 1), exit None>
    """
    cells, rows, columns = Cells(NoteCollector()), 0, 0
    for line in Lines(prepare(text).text):
        if syntax.FENCE.match(line.text, line.begin):
            continue
        count = cells.add(line, line.begin, line.end)
        rows, columns = rows + 1, columns or count
        if count != columns:
            raise wrong_length(line, line.begin, line.end, f"row {rows}, as in the first", columns, count)
        if problem := size_problem((1, rows, columns)):
            raise line.error(line.begin, problem)
    if not rows:
        raise FormatError(1, 1, "expected rows of cells (# . S or E), found none")
    return cells.dungeon((1, rows, columns))


def rows_text(dungeon: Dungeon) -> str:
    """The rows, each with its line end, and a blank line between levels."""
    return encode_levels(dungeon).decode().removesuffix("\n")
