"""Where the cells of one dungeon stand in its text."""

from bisect import bisect_left

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.text.syntax import CELL_CHARS


class Positions:
    r"""Maps a dungeon's cells to lines and columns of its text, and back, all counted from 0.

    Every lookup gives None unless each row is a line of its own, with nothing but its cells.

    >>> positions = Positions("2 1 2\nS.\n\n.E\n", (2, 1, 2))
    >>> positions.line_of((1, 0, 1)), positions.cell_at(3, 2), positions.cell_at(2, 0)
    (3, (1, 0, 1), None)
    """

    def __init__(self, text: str, shape: Shape) -> None:
        levels, self._rows, self._columns = shape
        lines = enumerate(text.split("\n"))
        found = [number for number, line in lines if len(line) == self._columns and line[0] in CELL_CHARS]
        self._row_lines = found if len(found) == levels * self._rows else []

    def line_of(self, cell: Cell) -> int | None:
        """The line that holds the cell, or None if the rows are not plain lines."""
        index = cell[0] * self._rows + cell[1]
        return self._row_lines[index] if index < len(self._row_lines) else None

    def cell_at(self, line: int, column: int) -> Cell | None:
        """The cell at this line and column, or None if the line is no row. Past a row, its last cell."""
        index = bisect_left(self._row_lines, line)
        if self._row_lines[index : index + 1] != [line]:
            return None
        return index // self._rows, index % self._rows, min(column, self._columns - 1)
