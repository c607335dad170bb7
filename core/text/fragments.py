"""Reads and writes rows of cells that have no header, the form of a selection on the clipboard."""

import re
from itertools import islice

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_SIDE, size_problem
from dungeon_studio.core.text.body import BodyReader
from dungeon_studio.core.text.decoding import decode
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import Lines
from dungeon_studio.core.text.notes import NoteCollector
from dungeon_studio.core.text.syntax import WITHOUT_SEPARATORS
from dungeon_studio.core.text.writer import dumps
from dungeon_studio.core.translation import tr

_TWO_NUMBERS = re.compile(r"\d[^\w#]++\d")  # rows hold no digits
_FENCE = re.compile(r"^[ \t]*+(```|~~~).*", re.MULTILINE)


def has_header(text: str) -> bool:
    r"""Whether the text is meant as dungeons, even with a faulty header, and not as plain rows.

    >>> has_header("Sample Input\n1 1 2\nSE\n"), has_header("#.#\n...\n")
    (True, False)
    """
    return bool(_TWO_NUMBERS.search(text))


def read_rows(text: str) -> Dungeon:
    r"""Read rows of equal length as a dungeon of one level. Raises FormatError.

    >>> read_rows("#.#\n.S.\n")
    <Dungeon 1×2×3, start (0, 1, 1), exit None>
    """
    text = _FENCE.sub("", decode(text))
    rows = list(islice(Lines(text, NoteCollector()), MAX_SIDE + 1))
    if not rows:
        raise FormatError(1, 1, tr("expected rows of cells (# . S or E), found none"))
    shape = 1, len(rows), len(rows[0].text.translate(WITHOUT_SEPARATORS))
    if problem := size_problem(shape):
        raise rows[-1].error(0, problem)
    # The first row stands in for a header, so that the others may have its empty columns.
    dungeon, line, end = BodyReader(Lines(text, NoteCollector()), rows[0], shape).read(rows[0].end)
    if end < line.end:
        raise line.error(end, tr("expected a cell (# . S or E), found {text}", text=line.excerpt(end)))
    return dungeon


def rows_text(dungeon: Dungeon) -> str:
    """The dungeon's text without its header or 0 0 0: a line for each row, and a blank one between levels."""
    return dumps([dungeon]).partition("\n")[2].removesuffix("\n0 0 0\n")
