"""The rows that follow a header, in any layout."""

from __future__ import annotations

import re
from array import array
from typing import TYPE_CHECKING

import numpy as np

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.cells import (
    EMPTY_FIELD,
    UNKNOWN,
    Cells,
    empty_field,
    unknown_character,
    wrong_length,
)
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.lines import SEPARATORS, Line, Lines
from dungeon_studio.core.text.notes import Leniency, NoteCollector
from dungeon_studio.core.text.scanning import index_of, search
from dungeon_studio.core.words import counted

if TYPE_CHECKING:
    from numpy.typing import NDArray

_END_OF_PIECE = re.compile(rf"[0-9{SEPARATORS}]")  # a digit begins the next header


class Body:
    def __init__(self, lines: Lines, collector: NoteCollector, header: Line, shape: Shape) -> None:
        self._lines, self._journal, self._header, self._shape = lines, collector, header, shape
        self._levels, self._rows, self._columns = shape
        self._cells = Cells(collector)

    def read_flattened(self, at: int) -> int:
        """Take the cells on the header's own line from `at` on, and return the index of what follows them."""
        line, columns, codes = self._header, self._columns, self._cells.codes
        size = self._levels * self._rows * columns
        self._journal.add(Leniency.FLATTENED, line.number)
        end = at
        while len(codes) < size and (piece_end := index_of(_END_OF_PIECE, line.text, at)) > at:
            self._lines.report(at)
            row, begun = divmod(len(codes), columns)
            if begun:
                self._journal.add(Leniency.SEPARATED, line.number)
                if empty := search(EMPTY_FIELD, line.text, end, at):
                    raise empty_field(line, empty.end() - 1)
            end = piece_end
            count = self._cells.add(line, at, end)
            if count > 1 and (begun or count % columns):
                expected = "a single cell" if begun else f"whole rows of {counted(columns, 'cell')}"
                raise line.error(at, f"expected {expected} at {self._name(row)}, found {count:,} cells")
            if len(codes) > size:
                raise line.error(end - (len(codes) - size), self._miscount(len(codes) // columns))
            at = syntax.past_spacing(line.text, end)
        row, begun = divmod(len(codes), columns)
        if begun:
            raise wrong_length(line, end, end, self._name(row), columns, begun)
        if len(codes) < size and at < line.end:
            raise line.error(at, f"{self._miscount(row)} and then {line.excerpt(at)}")
        return at

    def finish(self) -> Dungeon:
        """Take the remaining rows, one a line."""
        first = len(self._cells.codes) // self._columns
        gaps = array("I")  # the blank lines before each row
        first_gap_lines: dict[int, int] = {}  # where a gap of each width first stands between two rows
        for row in range(first, self._levels * self._rows):
            line = next(self._lines, None)
            if line is None:
                raise self._lines.error_at_end(f"{self._miscount(row)} and then the end of the text")
            self._read_row(line, row)
            begins_level = row % self._rows == 0
            gaps.append(gap := line.blanks_before)
            if gap and row:
                first_gap_lines.setdefault(gap, line.number - gap)
                if not begins_level:
                    self._journal.add(Leniency.BLANK_IN_LEVEL, line.number - gap)
            self._journal.used(line, blanks_due=int(begins_level and row > 0))
        if first_gap_lines:
            self._refuse_swapped_sides(np.pad(gaps, (first, 0))[1:], first_gap_lines)
        return self._cells.dungeon(self._shape)

    def _read_row(self, line: Line, row: int) -> None:
        if unknown := search(UNKNOWN, line.text):
            if self._is_meant_as_row(line):
                raise unknown_character(line, unknown.start())
            raise line.error(line.begin, f"{self._miscount(row)} and then {line.excerpt(line.begin)}")
        # Empty columns to the left of a spreadsheet's cells are a margin only if the header has them too.
        if line.begin and (margin := _empty_columns(line)) and margin != _empty_columns(self._header):
            raise empty_field(line, 0)
        if (count := self._cells.add(line, line.begin, line.end)) != self._columns:
            raise wrong_length(line, line.begin, line.end, self._name(row), self._columns, count)

    def _is_meant_as_row(self, line: Line) -> bool:
        if syntax.HEADER.match(line.text, line.begin):
            return False
        could_fit = line.end - line.begin == self._columns or "\ufffd" in line.text
        if could_fit and any(cell in line.text for cell in "#.SE"):
            return True
        return not syntax.is_words(line, line.begin) and not syntax.is_numbers(line, line.begin)

    def _refuse_swapped_sides(self, gaps: NDArray[np.uint32], gap_lines: dict[int, int]) -> None:
        """Equal blocks that cannot be levels mean a wrong header, and reading on would shuffle the rows."""
        cuts = np.flatnonzero(gaps > gaps.min()) + 1  # in double-spaced text only the wider gaps count
        height = int(cuts[0]) if len(cuts) else 1
        blocks = len(cuts) + 1
        if self._rows % height and blocks * height == len(gaps) + 1 and not np.any(cuts % height):
            raise FormatError(
                gap_lines[int(gaps[height - 1])],
                1,
                f"expected {counted(self._levels, 'level')} of {counted(self._rows, 'row')}, found"
                f" {blocks:,} blocks of {height:,}; are levels and rows swapped in the header?",
            )

    def _name(self, row: int) -> str:
        return f"row {row % self._rows + 1} of level {row // self._rows + 1}"

    def _miscount(self, found: int) -> str:
        layout = f"{counted(self._levels, 'level')} of {self._rows:,}"
        return f"expected {counted(self._levels * self._rows, 'row')} ({layout}), found {found:,}"


def _empty_columns(line: Line) -> int:
    return line.text.count(",", 0, line.begin) + line.text.count(";", 0, line.begin)
