"""From the characters of rows to a dungeon."""

import re

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Mask, Shape, frozen
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import BLANKS, SEPARATORS, Line
from dungeon_studio.core.text.notes import Leniency, NoteCollector
from dungeon_studio.core.text.scanning import matches, search
from dungeon_studio.core.text.syntax import CELLS
from dungeon_studio.core.words import counted

WALL, OPEN, START, EXIT, LF = b"#.SE\n"

EMPTY_FIELD = re.compile(rf"[,;][{BLANKS}]*+[,;]|\t *+\t")
UNKNOWN = re.compile(rf"[^{CELLS}{SEPARATORS}]")
_NOT_PLAIN = re.compile(r"[^#.SE]")
_MARKERS = {"S": ("start", re.compile("[Ss]")), "E": ("exit", re.compile("[Ee]"))}
_WITHOUT_SEPARATORS = str.maketrans("", "", SEPARATORS)


class Cells:
    """The cells of one dungeon, gathered piece by piece."""

    def __init__(self, collector: NoteCollector) -> None:
        self.codes = bytearray()
        self._journal = collector
        self._markers: dict[str, tuple[Line, int]] = {}

    def add(self, line: Line, begin: int, end: int) -> int:
        """Take the cells of `line.text[begin:end]`, and return how many they are."""
        cells = line.text[begin:end]
        if search(_NOT_PLAIN, cells):
            cells = self._made_plain(line, begin, end)
        for letter in _MARKERS:
            if letter in cells:
                self._mark(letter, line, begin, end)
        self.codes += cells.encode()
        return len(cells)

    def dungeon(self, shape: Shape) -> Dungeon:
        walls = np.frombuffer(self.codes, np.uint8).reshape(shape) == WALL
        return assembled(walls, self.codes.find(START), self.codes.find(EXIT))

    def _made_plain(self, line: Line, begin: int, end: int) -> str:
        if unknown := search(UNKNOWN, line.text, begin, end):
            raise unknown_character(line, unknown.start())
        if empty := search(EMPTY_FIELD, line.text, begin, end):
            raise empty_field(line, empty.end() - 1)
        cells = line.text[begin:end].translate(_WITHOUT_SEPARATORS)
        if len(cells) < end - begin:
            self._journal.add(Leniency.SEPARATED, line.number)
        if "s" in cells or "e" in cells:
            self._journal.add(Leniency.LOWER_CASE, line.number)
        return cells.upper()

    def _mark(self, letter: str, line: Line, begin: int, end: int) -> None:
        name, pattern = _MARKERS[letter]
        for found in matches(pattern, line.text, begin, end):
            if letter in self._markers:
                first, index = self._markers[letter]
                place = f"line {first.number}, column {first.column(index)}"
                cause = f"expected one {name} ({letter}), found a second; the first is at {place}"
                raise line.error(found.start(), cause)
            self._markers[letter] = line, found.start()


def assembled(walls: Mask, start: int, exit: int) -> Dungeon:
    """A dungeon that owns `walls`, with markers at these flat indices; -1 is none."""
    _, rows, columns = walls.shape

    def cell(index: int) -> Cell | None:
        return None if index < 0 else (index // (rows * columns), index // columns % rows, index % columns)

    return Dungeon(tuple(frozen(walls)), cell(start), cell(exit))


def unknown_character(line: Line, index: int) -> FormatError:
    character = line.text[index]
    found = repr(character) + ("" if character.isascii() else f" (U+{ord(character):04X})")
    if character == "\ufffd":
        found = "bytes that are not UTF-8"
    return line.error(index, f"expected a cell (# . S or E), found {found}")


def empty_field(line: Line, index: int) -> FormatError:
    return line.error(index, "expected a cell (# . S or E), found an empty field")


def wrong_length(line: Line, begin: int, end: int, row: str, expected: int, found: int) -> FormatError:
    """The error for a row in `line.text[begin:end]`: at its first cell too many, or else at its end."""
    places = (index for index in range(begin, end) if line.text[index] in CELLS)
    index = next((index for count, index in enumerate(places) if count == expected), end)
    return line.error(index, f"expected {counted(expected, 'cell')} in {row}, found {found:,}")
