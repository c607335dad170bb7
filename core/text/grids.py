"""Takes apart a maze that is written in any symbols, so that the user can say what each one means."""

import math
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from dungeon_studio.core.text.lines import plain
from dungeon_studio.core.text.syntax import CELL_CHARS
from dungeon_studio.core.translation import tr

MAX_SYMBOLS, MAX_CHARACTERS = 16, 4_000_000
BLANK = " "
"""The symbol of a cell that is written as a space, or is an empty field of a spreadsheet."""
_HEADER = re.compile(r"[\s,;\[{]*+[0-9]++(?:[ \t,;]++[0-9]++){1,2}\W*+")

Row: TypeAlias = list[str]
Level: TypeAlias = list[Row]


@dataclass(frozen=True)
class Grid:
    """The mazes of a text, as levels of rows of symbols. All the rows of one maze are equally long."""

    mazes: list[list[Level]]
    counts: Counter[str]
    """How often each symbol occurs."""

    @property
    def foreign(self) -> list[str]:
        """The symbols that are not ours, the commonest first."""
        return [symbol for symbol, _ in self.counts.most_common() if symbol not in set(CELL_CHARS)]

    def judge_text(self, meanings: Mapping[str, str]) -> str:
        r"""The mazes as judge text, given one of # . S and E for each symbol.

        >>> find_grid("A 1\n0 B\n").judge_text({"0": ".", "1": "#", "A": "S", "B": "E"})
        '1 2 2\nS#\n.E\n\n0 0 0\n'
        """
        lines = []
        for maze in self.mazes:
            lines.append(f"{len(maze)} {len(maze[0])} {len(maze[0][0])}")
            for level in maze:
                lines += ["".join(meanings[symbol] for symbol in row) for row in level] + [""]
        return "\n".join([*lines, "0 0 0", ""])


def find_grid(text: str) -> Grid | None:
    r"""The grid that the text consists of, if some of its symbols are not ours; None for prose and the like.

    >>> find_grid("2 3\n+-+\nA B\n").foreign, find_grid("Trapped!\nTrapped!\n")
    (['+', '-', 'A', ' ', 'B'], None)
    """
    if len(text) > MAX_CHARACTERS:
        return None
    texts = [part for part in _between_headers(plain(text).split("\n")) if "".join(part).strip()]
    if not any(line.strip(CELL_CHARS) for part in texts for line in part):  # as it is while the user types
        return None
    parts = list(map(_rows, texts))
    counts = Counter(symbol for rows in parts for row in rows for symbol in row)
    is_ragged = any(len({len(row) for row in rows if row}) > 1 for rows in parts)
    # Editors drop the blanks that end a line, so a drawing with many blanks may be ragged.
    may_be_ragged = counts[BLANK] * 8 >= counts.total() and not any(map(str.isdigit, counts))
    if (is_ragged and not may_be_ragged) or not 0 < len(counts) <= MAX_SYMBOLS:
        return None
    mazes = [_levels(rows) for rows in parts]
    if any(len(maze) * len(maze[0]) < 2 or len(set(map(len, maze))) > 1 for maze in mazes):
        return None
    # In a maze, unlike in words, the walls or the floor take much of the room.
    is_maze = counts.total() <= 4 or max(counts.values()) * 10 >= counts.total() * 3
    grid = Grid(mazes, counts)
    return grid if is_maze and grid.foreign else None


def symbol_name(symbol: str) -> str:
    """A symbol as messages show it."""
    return tr("a blank") if symbol == BLANK else repr(symbol[:10])


def _between_headers(lines: list[str]) -> Iterator[list[str]]:
    """Split the lines at each one of two or three numbers, unless the rows are such lines too."""
    filled = [line for line in lines if line.strip()]
    if filled and all(map(_HEADER.fullmatch, filled)):
        first, *rest = (re.findall("[0-9]{1,9}", line) for line in filled)
        has_header = math.prod(map(int, first)) == sum(map(len, rest))
        yield lines[lines.index(filled[0]) + has_header :]
    else:
        yield from (
            list(part)
            for skip, part in groupby(lines, lambda line: bool(_HEADER.fullmatch(line)))
            if not skip
        )


def _rows(lines: list[str]) -> list[Row]:
    """Each line's symbols: its fields if all lines have a delimiter, or else its characters."""
    filled = [line for line in lines if line.strip()]
    if delimiter := next((each for each in "\t,;" if all(each in line for line in filled)), None):
        rows = [[field.strip(' "[]{}') or BLANK for field in line.split(delimiter)] for line in lines]
    else:
        lines = textwrap.dedent("\n".join(line.rstrip() for line in lines)).split("\n")
        is_spaced = not any(line[1::2].strip() for line in lines)
        rows = [list(line[::2] if is_spaced else line) for line in lines]
    used = [index for row in rows for index, symbol in enumerate(row) if symbol != BLANK] or [0]
    columns = slice(min(used), max(used) + 1)
    rows = [row[columns] if line else [] for line, row in zip(lines, rows, strict=True)]
    # A line of empty fields is a row where those are cells, and otherwise it parts two levels.
    has_blank_cells = any(BLANK in row and set(row) != {BLANK} for row in rows)
    return [row if has_blank_cells or set(row) != {BLANK} else [] for row in rows]


def _levels(rows: list[Row]) -> list[Level]:
    width = max(map(len, rows))
    levels = (level for is_filled, level in groupby(rows, bool) if is_filled)
    return [[row + [BLANK] * (width - len(row)) for row in level] for level in levels] or [[]]
