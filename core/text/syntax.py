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
_NUMBER = r"[-+−]?[0-9]++(?:\.[0-9]++)?+"
_NUMBERS = rf"{_NUMBER}(?:{_SEPARATOR}++{_NUMBER})*+{_SEPARATOR}*+"
_CELL = f"[{CELL_CHARS}]"
_SPACE = rf"[{SEPARATORS}\n]"
_LETTER = r"[^\W\d]"
_WORD_START = "(?:[a-z]{3}|[A-Z][A-Za-z]{2})"
_STRAY = rf"(?:\.\.\.|(?!{_WORD_START})[^0-9{SEPARATORS}\n])"  # an ellipsis, or a character but no word
_SEE = "(?:[Ss]ees?|SEE)"  # the English words that are made of cells
_PROSE = (
    rf"(?:#++|(?:{_SEE}|[SEse])?\.{{0,3}}+(?:{_SEPARATOR}*+\n#++)?)"
    rf"(?!{_SPACE}*+(?!{_SEE}){_CELL}++(?!{_LETTER}))"
)
_CELLS_AND_MARKUP = re.compile(r'(?:[#.SE]{2,}+|[SE])[<`~*"]')

HEADER = re.compile(rf"{_WHOLE}{_ONE_SEPARATOR}{_WHOLE}{_ONE_SEPARATOR}{_WHOLE}(?!\.[0-9]){_SEPARATOR}*+")
"""A header: three whole numbers and any separators after them. Groups drop leading zeros, so 0 gives ""."""
HEADER_IN_TEXT = re.compile(
    rf"(?<![-+−0-9])(?<![0-9]\.){_SIDE}{_GAP}++{_SIDE}{_GAP}++{_SIDE}(?!\.(?![#.]|{_LETTER})){_GAP}*+(?![1-9])"
)
"""A header amid other text: the last three of a run of numbers, if positive and not ending a sentence."""
DOUBTFUL_HEADER = re.compile(rf"(?<=[0-9] )(?:[0-9]++ [0-9]++ [0-9]++{_CELL}|1 1 [0-9]++ {_CELL}(?!{_CELL}))")
"""An ambiguous header after another number: its last number may be a digit mistyped for the first cell."""
NUMBERS = re.compile(_NUMBERS)
THREE_NUMBERS = re.compile(rf"{_NUMBER}(?:{_SEPARATOR}++{_NUMBER}){{2}}")
NUMBERS_AND_CELLS = re.compile(rf"(?!{_NUMBER} ?[.sS]$){_NUMBERS}[{CELL_CHARS}{SEPARATORS}]++(?:0 0 0)?")
"""Numbers and then cells: a one-line dungeon with a damaged header. "1." and "2 s" do not match."""
DAMAGED_HEADER = re.compile(
    rf"(?<![0-9])(?<![A-Za-z]{{2}})[0-9]++{_SPACE}*+(?:{_STRAY}{_SPACE}*+)?[0-9]++{_SPACE}*+(?:{_STRAY}{_SPACE}*+)?"
    rf"(?!(?<=[0-9])\.\s|[Ee]{{2}}|{_PROSE}){_CELL}++(?!{_LETTER})"
)
"""A header that lost a number: two numbers, each perhaps followed by a stray character, and then cells.

A hexadecimal hash, such as 3a5ee7, does not match.
"""
HEADER_WITHOUT_ROW = re.compile(r"(?<![-.0-9])(?<![0-9] )1 1 (?![01]\b)[0-9]++(?= *+(?:$|0 0 0|[<`]))")
"""The header "1 1 N" with no cells after it, as when a dungeon's only row was lost."""
ROW_WITHOUT_HEADER = re.compile(r"(?<![\w#.])[#.]*+(?:S[#.]*+E|E[#.]*+S)[#.]*+(?= *+$)")
"""A row with both S and E at the end of the text, as when a dungeon of one row lost its header."""
NEARLY_CELLS = re.compile(
    rf"(?![)\]}}])(?:{_SPACE}*+{_CELL})*(?:{_SPACE}*+[^\w#.]{{0,2}}+.n?)?(?:{_SPACE}*+{_CELL})*(?!{_LETTER})"
)
r"""Cells with at most one typo among them, which may come with a comment prefix or a broken `\n`.

A closing bracket at the start does not match, since the three numbers before it are then coordinates. The
pattern backtracks, so give it only a short text.
"""
PROSE = re.compile(_PROSE)
"""Ordinary text that happens to consist of cell characters, such as "E.", "s", "see", "..." and "###"."""
HEADING = re.compile(rf"#++ ++(?!{_CELL}++(?!{_LETTER})|0 0 0)[^ ]")
CELL_RUN = re.compile(rf"(?:{_SEPARATOR}*+[{CELL_CHARS}]++(?![^\W\d]))++")
"""A run of cells and separators, up to any other text. The S of a word like "Sample" is not a cell."""
DIGIT = re.compile("[0-9]")
NOT_CELL = re.compile(rf"[^{CELL_CHARS}{SEPARATORS}]")
WORD = re.compile(rf"([^0-9{SEPARATORS}]++){_SEPARATOR}*+")
"""A token and the separators after it. A digit also ends the token, since it may begin the next header."""
EMPTY_FIELD = re.compile(rf"[,;][{BLANKS}]*+[,;]|\t *+\t")
STRAY_COMMENT_PREFIX = re.compile(rf"{_SEPARATOR}*+[*/>]++ ")
"""A comment prefix that `Lines` no longer strips, because a damaged line above lacked it."""
COMMENT_PREFIX = re.compile(rf"{_SEPARATOR}*+([*/>](?: ?[*/>])*+|# ){_SEPARATOR}*+")
"""The prefix that begins each line of a source comment or a quoted message, such as //, *, > or "# "."""


def count_cells(text: str) -> int:
    return sum(map(text.count, CELL_CHARS))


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
