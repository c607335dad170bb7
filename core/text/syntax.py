"""The characters and patterns of judge text. Repeats are possessive, so that any line takes linear time."""

import re

WALL_BYTE, OPEN_BYTE, START_BYTE, EXIT_BYTE, LF_BYTE = b"#.SE\n"
CELL_CHARS = "#.SEse"
BLANKS = " \t\v\f"
SEPARATORS = BLANKS + ",;"
WITHOUT_SEPARATORS = str.maketrans("", "", SEPARATORS)

_SEPARATOR = f"[{SEPARATORS}]"
_ONE_SEPARATOR = rf"(?={_SEPARATOR})[{BLANKS}]*+[,;]?+[{BLANKS}]*+"
_GAP = rf"[{SEPARATORS}\ufffd]"  # a no-break space in a legacy encoding does not decode
_WHOLE = "(?=[0-9])0*+([0-9]{0,18}+)(?![0-9])"  # `int` is slow on longer numbers
_SIDE = f"(?=0*+[1-9]){_WHOLE}"
_LETTER = r"[^\W\d]"
_CELLS_AND_MARKUP = re.compile(r'(?:[#.SE]{2,}+|[SE])[<`~*"]')

HEADER = re.compile(rf"{_WHOLE}{_ONE_SEPARATOR}{_WHOLE}{_ONE_SEPARATOR}{_WHOLE}(?!\.[0-9]){_SEPARATOR}*+")
"""A header: three whole numbers and any separators after them. Groups drop leading zeros, so 0 gives ""."""
HEADER_IN_TEXT = re.compile(
    rf"(?<![-+−0-9])(?<![0-9]\.){_SIDE}{_GAP}++{_SIDE}{_GAP}++{_SIDE}(?!\.(?![#.]|{_LETTER})){_GAP}*+(?![1-9])"
)
"""A header amid other text: the last three of a run of numbers, if positive and not ending a sentence."""
CELL_RUN = re.compile(rf"(?:{_SEPARATOR}*+[{CELL_CHARS}]++(?![^\W\d]))++")
"""A run of cells and separators, up to any other text. The S of a word like "Sample" is not a cell."""
DIGIT = re.compile("[0-9]")
NOT_CELL = re.compile(rf"[^{CELL_CHARS}{SEPARATORS}]")
WORD = re.compile(rf"([^0-9{SEPARATORS}]++){_SEPARATOR}*+")
"""A token and the separators after it. A digit also ends the token, since it may begin the next header."""
EMPTY_FIELD = re.compile(rf"[,;][{BLANKS}]*+[,;]|\t *+\t")
COMMENT_PREFIX = re.compile(rf"{_SEPARATOR}*+([*/>](?: ?[*/>])*+|# ){_SEPARATOR}*+")
"""The prefix that begins each line of a source comment or a quoted message, such as //, *, > or "# "."""


def begins_with_cells(text: str, at: int) -> bool:
    """Whether the token at index `at` is cells, allowing one typo, or markup such as <br> after them.

    >>> [begins_with_cells(word, 0) for word in ("S#E", "se", "S?E", "see", "#tag", "MS")]
    [True, True, True, False, False, False]
    """
    word = found[1] if (found := WORD.match(text, at)) else ""
    if NOT_CELL.search(word):
        has_one_typo = len(word) > 2 and sum(map(word.count, "#.SE")) == len(word) - 1
        is_unlike_a_word = "#" in word or "." in word[:-1] or word.isupper()
        return (has_one_typo and is_unlike_a_word) or bool(_CELLS_AND_MARKUP.match(word))
    return bool(word) and not re.fullmatch(r"(?![SE.]+$)[SEse]{3,}\.?", word)
