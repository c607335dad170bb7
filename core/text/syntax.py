"""The characters and patterns of judge text. Repeats are possessive, so that any line takes linear time."""

import re

WALL_BYTE, OPEN_BYTE, START_BYTE, EXIT_BYTE, LF_BYTE = b"#.SE\n"
CELLS = "#.SEse"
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
_CELL = f"[{CELLS}]"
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
"""Three whole numbers, and the separators after them. The groups lack leading zeros, so 0 is empty."""
HEADER_IN_TEXT = re.compile(
    rf"(?<![-+−0-9])(?<![0-9]\.){_SIDE}{_GAP}++{_SIDE}{_GAP}++{_SIDE}(?!\.(?![#.]|{_LETTER})){_GAP}*+(?![1-9])"
)
"""The last three of a run of numbers, if they could be a size and do not end a sentence."""
DOUBTFUL_HEADER = re.compile(rf"(?<=[0-9] )(?:[0-9]++ [0-9]++ [0-9]++{_CELL}|1 1 [0-9]++ {_CELL}(?!{_CELL}))")
"""The last three of four numbers, of which the fourth may be a stray digit at the first cell."""
NUMBERS = re.compile(_NUMBERS)
THREE_NUMBERS = re.compile(rf"{_NUMBER}(?:{_SEPARATOR}++{_NUMBER}){{2}}")
NUMBERS_AND_CELLS = re.compile(rf"(?!{_NUMBER} ?[.sS]$){_NUMBERS}[{CELLS}{SEPARATORS}]++(?:0 0 0)?")
"""What is left of a flattened dungeon with a damaged header. "1." and "2 s" are ordinary text."""
DAMAGED_HEADER = re.compile(
    rf"(?<![0-9])(?<![A-Za-z]{{2}})[0-9]++{_SPACE}*+(?:{_STRAY}{_SPACE}*+)?[0-9]++{_SPACE}*+(?:{_STRAY}{_SPACE}*+)?"
    rf"(?!(?<=[0-9])\.\s|[Ee]{{2}}|{_PROSE}){_CELL}++(?!{_LETTER})"
)
"""Two numbers and then cells, with perhaps a wrong character after each number. Not a hash, as 3a5ee7."""
HEADER_WITHOUT_ROW = re.compile(r"(?<![-.0-9])(?<![0-9] )1 1 (?![01]\b)[0-9]++(?= *+(?:$|0 0 0|[<`]))")
"""The header of a dungeon whose only row is lost."""
ROW_WITHOUT_HEADER = re.compile(r"(?<![\w#.])[#.]*+(?:S[#.]*+E|E[#.]*+S)[#.]*+(?= *+$)")
"""The only row of a dungeon whose header is lost, at the end of a text."""
NEARLY_CELLS = re.compile(
    rf"(?![)\]}}])(?:{_SPACE}*+{_CELL})*(?:{_SPACE}*+[^\w#.]{{0,2}}+.n?)?(?:{_SPACE}*+{_CELL})*(?!{_LETTER})"
)
"""Cells with one other character among them, and any margin or broken line end that goes with it.

A bracket after three numbers closes a cell's coordinates. The pattern backtracks: give it only a short text.
"""
PROSE = re.compile(_PROSE)
"""Cell characters as sentences and headings have them, such as "E.", "s", "see", "..." and "###"."""
HEADING = re.compile(rf"#++ ++(?!{_CELL}++(?!{_LETTER})|0 0 0)[^ ]")
CELL_RUN = re.compile(rf"(?:{_SEPARATOR}*+[{CELLS}]++(?![^\W\d]))++")
"""Cells and separators, up to other text. The S of "Sample" is no cell."""
DIGIT = re.compile("[0-9]")
NOT_CELL = re.compile(rf"[^{CELLS}{SEPARATORS}]")
WORD = re.compile(rf"([^0-9{SEPARATORS}]++){_SEPARATOR}*+")
"""What stands before the next separator, or before the digit that begins the next header."""
EMPTY_FIELD = re.compile(rf"[,;][{BLANKS}]*+[,;]|\t *+\t")
STRAY_MARGIN = re.compile(rf"{_SEPARATOR}*+[*/>]++ ")
"""A comment's mark before cells, where a damaged line has made it no margin."""
MARGIN = re.compile(rf"{_SEPARATOR}*+([*/>](?: ?[*/>])*+|# ){_SEPARATOR}*+")
"""The mark that begins each line of a comment or a quotation."""


def count_cells(text: str) -> int:
    return sum(map(text.count, CELLS))


def begins_with_cells(text: str, at: int) -> bool:
    """Whether the word at this index is cells, even with one of them mistyped or with a tag after them.

    >>> [begins_with_cells(word, 0) for word in ("S#E", "se", "S?E", "see", "#tag", "MS")]
    [True, True, True, False, False, False]
    """
    word = found[1] if (found := WORD.match(text, at)) else ""
    if NOT_CELL.search(word):
        has_one_typo = len(word) > 2 and sum(map(word.count, "#.SE")) == len(word) - 1
        is_unlike_a_word = "#" in word or "." in word[:-1] or word.isupper()
        return (has_one_typo and is_unlike_a_word) or bool(_CELLS_AND_MARKUP.match(word))
    return bool(word) and not re.fullmatch(r"(?![SE.]+$)[SEse]{3,}\.?", word)
