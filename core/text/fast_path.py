"""The reader's fast path: a dungeon whose rows are in exactly the standard layout is read as one array."""

import numpy as np

from dungeon_studio.core.dungeon import Cell, Dungeon, Shape, frozen
from dungeon_studio.core.text.lines import Lines
from dungeon_studio.core.text.syntax import EXIT_BYTE, LF_BYTE, OPEN_BYTE, START_BYTE, WALL_BYTE


def read_as_array(lines: Lines, shape: Shape, gap: int) -> Dungeon | None:
    """Read the next dungeon's cells at once, if each row is a line of nothing but cells.

    Exactly `gap` (0 or 1) blank lines must separate the levels. For any other layout, return None without
    advancing `lines`, so that the caller can fall back on `BodyReader`.
    """
    levels, rows, columns = shape
    row = columns + 1
    level = rows * row + gap
    begin, end = lines.offset, lines.offset + levels * level - gap
    if end > len(lines.text) or lines.text[begin + columns] != "\n" or lines.text[end - 1] != "\n":
        return None
    block = lines.text[begin:end].encode("ascii", "replace")
    grid = np.ndarray((levels, rows, row), np.uint8, block, 0, (level, row, 1))
    if (gap and block[level - 1 :: level].strip(b"\n")) or np.count_nonzero(grid[..., columns] != LF_BYTE):
        return None
    cells = grid[..., :columns].tobytes()
    codes = np.frombuffer(cells, np.uint8)
    plain = np.count_nonzero(codes == WALL_BYTE) + np.count_nonzero(codes == OPEN_BYTE)
    if plain + (START_BYTE in cells) + (EXIT_BYTE in cells) < len(cells):
        return None  # for an unknown character or a second marker
    lines.offset, lines.number = end, lines.number + levels * (rows + gap) - gap
    return make_dungeon(cells, shape)


def make_dungeon(cells: bytes | bytearray, shape: Shape) -> Dungeon:
    """A dungeon from the canonical characters of its cells, with no line ends."""
    _, rows, columns = shape

    def cell(index: int) -> Cell | None:
        return None if index < 0 else (index // (rows * columns), index // columns % rows, index % columns)

    walls = np.ndarray(shape, np.uint8, cells) == WALL_BYTE
    return Dungeon(tuple(frozen(walls)), cell(cells.find(START_BYTE)), cell(cells.find(EXIT_BYTE)))
