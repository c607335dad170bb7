"""The canonical form."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.cells import EXIT, OPEN, START, WALL

_CHUNK_CELLS = 2**20
_MOST_A_CELL, _LONGEST_HEADER = len(".\r\n\r\n"), len("4096 4096 4096\r\n")


def dumps(dungeons: Iterable[Dungeon]) -> str:
    r"""Canonical judge text.

    >>> dumps([Dungeon.from_walls([[[0, 1, 0]]], (0, 0, 0), (0, 0, 2))])
    '1 1 3\nS#E\n\n0 0 0\n'
    """
    return b"".join(encode(dungeons)).decode()


def encode(
    dungeons: Iterable[Dungeon], newline: str = "\n", progress: Progress = no_progress
) -> Iterator[bytes]:
    """Canonical judge text, in chunks. An iterator is written as it comes, and its progress stays at 0."""
    total = sum(dungeon.size for dungeon in dungeons) if iter(dungeons) is not dungeons else None
    done = 0
    for dungeon in dungeons:
        yield _header(dungeon, newline).encode()
        for cells, chunk in _levels(dungeon, newline):
            progress(done / total if total else 0)
            done += cells
            yield chunk
    yield f"0 0 0{newline}".encode()


def encode_levels(dungeon: Dungeon) -> bytes:
    """The dungeon without its header: the rows of each level, and a blank line."""
    return b"".join(chunk for _, chunk in _levels(dungeon, "\n"))


def text_size(dungeon: Dungeon, newline: str = "\n") -> int:
    """The bytes that the dungeon takes in a file, with its header."""
    levels, rows, columns = dungeon.shape
    return len(_header(dungeon, newline)) + levels * (rows * (columns + len(newline)) + len(newline))


def fits(dungeons: Sequence[Dungeon], newline: str, most_bytes: int) -> bool:
    """Whether their file would be no larger. Most are so far below that a rough sum tells."""
    room = most_bytes - len(f"0 0 0{newline}")
    roughly = sum(dungeon.size for dungeon in dungeons) * _MOST_A_CELL + len(dungeons) * _LONGEST_HEADER
    return roughly <= room or sum(text_size(dungeon, newline) for dungeon in dungeons) <= room


def _header(dungeon: Dungeon, newline: str) -> str:
    return "{} {} {}".format(*dungeon.shape) + newline


def _levels(dungeon: Dungeon, newline: str) -> Iterator[tuple[int, bytes]]:
    """The text of a few levels at a time, each with the number of its cells."""
    _, rows, columns = dungeon.shape
    line_end = np.frombuffer(newline.encode(), np.uint8)
    row = columns + len(line_end)
    step = max(1, _CHUNK_CELLS // (rows * columns))
    for first in range(0, len(dungeon.levels), step):
        walls = np.array(dungeon.levels[first : first + step])
        text = np.empty((len(walls), rows * row + len(line_end)), np.uint8)
        text[:, rows * row :] = line_end
        lines = text[:, : rows * row].reshape(-1, rows, row)
        lines[..., columns:] = line_end
        lines[..., :columns] = OPEN - walls.view(np.uint8) * (OPEN - WALL)  # faster than `where`
        for marker, cell in ((START, dungeon.start), (EXIT, dungeon.exit)):
            if cell is not None and first <= cell[0] < first + step:
                lines[cell[0] - first, cell[1], cell[2]] = marker
        yield walls.size, text.tobytes()
