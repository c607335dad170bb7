"""The fast path: a dungeon whose rows are laid out to the byte is read as one array."""

import numpy as np

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.text.cells import EXIT, LF, OPEN, START, WALL, assembled
from dungeon_studio.core.text.lines import Lines


def read_regular(lines: Lines, shape: Shape, gap: int) -> Dungeon | None:
    """The next dungeon, if its rows are plain and `gap` (0 or 1) blank lines part its levels.

    Otherwise None, with `lines` unmoved: it is for the general reader to forgive or explain.
    """
    source, begin = lines.source, lines.offset
    levels, rows, columns = shape
    row = columns + 1
    level = rows * row + gap
    end = begin + levels * level - gap
    if end > len(source) or source[begin + columns] != LF or source[end - 1] != LF:
        return None
    if gap and source[begin + level - 1 : end : level].strip(b"\n"):
        return None
    text = np.ndarray((levels, rows, row), np.uint8, source, begin, (level, row, 1))
    if np.count_nonzero(text[..., columns] != LF):
        return None
    cells = np.ascontiguousarray(text[..., :columns])
    walls = cells == WALL

    def index(marker: int) -> int:
        if (offset := source.find(marker, begin, end)) < 0:
            return -1
        z, rest = divmod(offset - begin, level)
        return (z * rows + rest // row) * columns + rest % row

    start, exit = index(START), index(EXIT)
    # An unknown character or a second marker leaves this sum short.
    if np.count_nonzero(walls) + np.count_nonzero(cells == OPEN) + (start >= 0) + (exit >= 0) < cells.size:
        return None
    lines.skip(end - begin, levels * (rows + gap) - gap)
    return assembled(walls, start, exit)
