"""Parses the cells that follow a dungeon's header, in any of the layouts that the reader accepts."""

import re
from array import array
from itertools import islice

import numpy as np

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.text import syntax
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.fast_path import make_dungeon
from dungeon_studio.core.text.lines import Line, Lines
from dungeon_studio.core.text.notes import Leniency
from dungeon_studio.core.translation import tr, tr_count

_NOT_WALL_OR_OPEN = re.compile(r"[^#.]")
_MARKER = re.compile("[SEse]")


class BodyReader:
    """Reads the cells of one dungeon: first any on the header's own line, and then one row a line."""

    def __init__(self, lines: Lines, header: Line, shape: Shape) -> None:
        self._lines, self._notes, self._header, self._shape = lines, lines.notes, header, shape
        levels, self._rows, self._columns = shape
        self._size = levels * self._rows * self._columns
        self._cells = bytearray()
        self._markers: dict[str, tuple[Line, int]] = {}

    def read(self, at: int) -> tuple[Dungeon, Line, int]:
        """Parse the cells after the header, which ends at index `at` of its line.

        Returns the dungeon, the line of its last cell, and the index in that line just after that cell.
        """
        line = self._header
        if at < line.end:
            at = self._parse_header_line(line, at)
        row_lines = array("I", [line.number]) * (len(self._cells) // self._columns)
        while len(self._cells) < self._size:
            line, row = self._next_row(), len(row_lines)
            at = self._parse_cells(line, line.begin, line.end)
            if len(self._cells) != (row + 1) * self._columns:
                raise self._wrong_length(line, line.begin, row)
            row_lines.append(line.number)
        if row_lines[-1] > row_lines[0]:
            self._refuse_swapped_sides(row_lines)
        return make_dungeon(self._cells, self._shape), line, at

    def _parse_header_line(self, line: Line, at: int) -> int:
        """Parse the cells on the header's own line, from index `at`, and return the index where they end.

        Each token between separators must be either a single cell or a whole number of rows.
        """
        self._notes.add(Leniency.FLATTENED, line.number)
        while (before := len(self._cells)) < self._size and (word := syntax.WORD.match(line.text, at)):
            self._lines.report_progress(self._lines.offset - len(line.text) + at)
            end = self._parse_cells(line, at, word.end(1))
            count, surplus = len(self._cells) - before, len(self._cells) % self._columns
            if len(self._cells) > self._size or (count > 1 and (surplus or count % self._columns)):
                raise line.error(at, tr("expected one cell or whole rows, found {count:,}", count=count))
            if surplus:
                self._parse_cells(line, end, word.end())  # the separators inside a row
            at = word.end() if end == word.end(1) else end
        if len(self._cells) % self._columns:
            raise self._wrong_length(line, line.end, len(self._cells) // self._columns)
        if len(self._cells) < self._size and at < line.end:
            raise line.error(at, self._missing_row(line.excerpt(at)))
        return at

    def _next_row(self) -> Line:
        line = next(self._lines, None)
        if line is None:
            raise self._lines.error_at(len(self._lines.text.removesuffix("\n")), self._missing_row(None))
        if syntax.HEADER.match(line.text, line.begin):
            raise line.error(line.begin, self._missing_row(line.excerpt(line.begin)))
        # Empty columns to the left of a spreadsheet's cells are ignored only if the header has them too.
        if line.begin and _empty_columns(line) not in (0, _empty_columns(self._header)):
            raise line.error(0, tr("expected a cell (# . S or E), found an empty field"))
        is_inside_level = len(self._cells) % (self._rows * self._columns)
        if is_inside_level and line.blanks_before:
            self._notes.add(Leniency.BLANK_IN_LEVEL, line.number - line.blanks_before)
        self._lines.note_layout(line, line.blanks_before if is_inside_level else int(bool(self._cells)))
        return line

    def _parse_cells(self, line: Line, begin: int, end: int) -> int:
        """Parse `line.text[begin:end]` as cells, append them to the dungeon's, and return where they end.

        That is before `end` only if the dungeon is complete, and other text follows its last cell.
        """
        cells = line.text[begin:end]
        if _NOT_WALL_OR_OPEN.search(cells):
            if unknown := syntax.NOT_CELL.search(line.text, begin, end):
                run = syntax.CELL_RUN.match(line.text, begin, end)
                end = run.end() if run else begin
            cells = line.text[begin:end].translate(syntax.WITHOUT_SEPARATORS).upper()
            if unknown and len(self._cells) + len(cells) != self._size:
                raise _unknown_character(line, unknown.start())
            if empty := syntax.EMPTY_FIELD.search(line.text, begin, end):
                raise line.error(empty.end() - 1, tr("expected a cell (# . S or E), found an empty field"))
            if len(cells) < end - begin:
                self._notes.add(Leniency.SEPARATED, line.number)
            for marker in _MARKER.finditer(line.text, begin, end):
                self._add_marker(line, marker.start())
        self._cells += cells.encode()
        return end

    def _add_marker(self, line: Line, index: int) -> None:
        """Record the S or E at this index, and refuse a second one."""
        letter = line.text[index].upper()
        if letter in self._markers:
            first, at = self._markers[letter]
            number, column = self._lines.line_ends.original_place(first.number, first.column(at))
            fields = {"letter": letter, "line": number, "column": column}
            cause = tr("found a second {letter}; the first is at line {line}, column {column}", **fields)
            raise line.error(index, cause)
        if letter != line.text[index]:
            self._notes.add(Leniency.LOWER_CASE, line.number)
        self._markers[letter] = line, index

    def _refuse_swapped_sides(self, row_lines: "array[int]") -> None:
        """Raise FormatError if blank lines group the rows into equal blocks that cannot be the levels.

        The header then probably has levels and rows swapped, and obeying it would put rows on the wrong
        levels.
        """
        steps = np.diff(row_lines).clip(1)
        cuts = np.flatnonzero(steps > steps.min()) + 1  # in double-spaced text only the wider gaps count
        height = int(cuts[0]) if len(cuts) else 1
        if self._rows % height and (len(cuts) + 1) * height == len(row_lines) and not np.any(cuts % height):
            cause = tr("rows come in blocks of {rows:,}; are levels and rows swapped?", rows=height)
            raise FormatError(row_lines[height - 1] + 1, 1, cause)

    def _wrong_length(self, line: Line, begin: int, row: int) -> FormatError:
        """The error for a row of the wrong length, placed at its first extra cell or, if short, its end."""
        places = (index for index in range(begin, line.end) if line.text[index] in syntax.CELL_CHARS)
        index = next(islice(places, self._columns, None), line.end)
        fields = {"found": len(self._cells) - row * self._columns, **self._place(row)}
        cause = tr_count(
            "expected {count} cell in row {row} of level {level}, found {found:,}",
            "expected {count} cells in row {row} of level {level}, found {found:,}",
            self._columns,
            **fields,
        )
        return line.error(index, cause)

    def _missing_row(self, found: str | None) -> str:
        """The message that the next row is missing. `found` is the text there instead, or None at the end."""
        place = self._place(len(self._cells) // self._columns)
        if found is None:
            return tr("expected row {row} of level {level}, found the end of the text", **place)
        return tr("expected row {row} of level {level}, found {text}", text=found, **place)

    def _place(self, row: int) -> dict[str, int]:
        return {"row": row % self._rows + 1, "level": row // self._rows + 1}


def _empty_columns(line: Line) -> int:
    return line.text.count(",", 0, line.begin) + line.text.count(";", 0, line.begin)


def _unknown_character(line: Line, index: int) -> FormatError:
    if (character := line.text[index]) == "\ufffd":
        return line.error(index, tr("expected a cell (# . S or E), found bytes that are not UTF-8"))
    found = repr(character) + ("" if character.isascii() else f" (U+{ord(character):04X})")
    return line.error(index, tr("expected a cell (# . S or E), found {text}", text=found))
