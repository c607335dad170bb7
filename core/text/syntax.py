"""What a stretch of a line is: a header, a row, words or numbers.

Repeats in these patterns are possessive, so that no line costs more than linear time.
"""

import re

from dungeon_studio.core.text.lines import BLANKS, SEPARATORS, Line
from dungeon_studio.core.text.scanning import index_of, matches, search

CELLS = "#.SEse"

_BETWEEN = rf"(?=[{SEPARATORS}])[{BLANKS}]*+[,;]?+[{BLANKS}]*+"
HEADER = re.compile(rf"([0-9]++){_BETWEEN}([0-9]++){_BETWEEN}([0-9]++)(?!\.[0-9])")
NUMBER = re.compile(r"[-+−]?[0-9]++(?:\.[0-9]++)?+")
FENCE = re.compile(r"```|~~~")

_NOT_SEPARATOR = re.compile(rf"[^{SEPARATORS}]")
_NOT_NUMERIC = re.compile(rf"[^-+−.0-9{SEPARATORS}]")
_FOREIGN_LETTER = re.compile(r"[^\W\d_SEse]|\ufffd")
_WORD = re.compile(rf"[^0-9{SEPARATORS}]{{1,64}}")  # its beginning tells enough
_SIDE = r"0*+[1-9][0-9]*+"
_GAP = rf"[{SEPARATORS}\ufffd]"  # a no-break space in a legacy encoding does not decode
_SIZE_AND_WORD = re.compile(
    rf"(?<![0-9]){_SIDE}{_GAP}++{_SIDE}{_GAP}++{_SIDE}(?!\.(?:\s|$)){_GAP}*+({_WORD.pattern})"
)


def is_numbers(line: Line, at: int) -> bool:
    return bool(NUMBER.match(line.text, at)) and not search(_NOT_NUMERIC, line.text, at)


def is_mostly_cells(line: Line, at: int) -> bool:
    """Whether `#` and `.` are more than half of the rest of the line, which makes it a row."""
    text = line.text
    marks = len(text) - at - sum(text.count(separator, at) for separator in SEPARATORS)
    return 2 * (text.count("#", at) + text.count(".", at)) > marks


def is_words(line: Line, at: int) -> bool:
    """Whether the rest of the line is a title, a label or a code fence."""
    if line.text.find("\0", at) >= 0:
        return False
    is_worded = FENCE.match(line.text, at) or search(_FOREIGN_LETTER, line.text, at)
    return bool(is_worded) and not is_mostly_cells(line, at)


def find_dungeon(text: str, at: int = 0) -> int | None:
    """Where a header stands with cells behind it, even mistyped ones.

    >>> find_dungeon("Case 2: 1 1 3 S#E"), find_dungeon("Tests 1, 2, 3 see below")
    (8, None)
    """
    sizes = matches(_SIZE_AND_WORD, text, at)
    return next((size.start() for size in sizes if _could_be_cells(size[1])), None)


def begins_cells(text: str, at: int) -> bool:
    """Whether the word here is cells, even mistyped ones."""
    word = _WORD.match(text, at)
    return word is not None and _could_be_cells(word[0])


def _could_be_cells(word: str) -> bool:
    if "#" in word or "." in word[:-1] or re.fullmatch(r"[.SE]+|[SEse]{1,2}\.?", word):
        return True
    return word.isupper() and ("S" in word or "E" in word)


def past_spacing(text: str, at: int) -> int:
    """The index of the next character that is no separator, or the length of the text."""
    return index_of(_NOT_SEPARATOR, text, at)
