"""Writes dungeons in the canonical form: exactly the layout of a judge's input files."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.syntax import EXIT_BYTE, LF_BYTE, OPEN_BYTE, START_BYTE, WALL_BYTE

_MAX_CELL_BYTES, _MAX_HEADER_BYTES = len(".\r\n\r\n"), len("4096 4096 4096\r\n")


def dumps(dungeons: Iterable[Dungeon]) -> str:
    r"""The dungeons as the text of a judge's input file, with its closing 0 0 0.

    >>> dumps([Dungeon.from_walls([[[0, 1, 0]]], (0, 0, 0), (0, 0, 2))])
    '1 1 3\nS#E\n\n0 0 0\n'
    """
    return b"".join(encode(list(dungeons))).decode()


def encode(
    dungeons: Sequence[Dungeon], newline: str = "\n", progress: Progress = no_progress
) -> Iterator[bytes]:
    """Yield the bytes of a judge's input file: a chunk for each dungeon, and then the closing 0 0 0."""
    for done, dungeon in enumerate(dungeons):
        progress(done / len(dungeons))
        yield _dungeon_text(dungeon).replace(b"\n", newline.encode())
    yield f"0 0 0{newline}".encode()


def encoded_size(dungeon: Dungeon, newline: str = "\n") -> int:
    """The bytes that the dungeon takes in a file, with its header."""
    levels, rows, columns = dungeon.shape
    return len(f"{levels} {rows} {columns}") + dungeon.size + (1 + levels * (rows + 1)) * len(newline)


def fits(dungeons: Sequence[Dungeon], newline: str, max_bytes: int) -> bool:
    """Whether a file of these dungeons would take at most `max_bytes`."""
    room = max_bytes - len(f"0 0 0{newline}")
    bound = sum(dungeon.size for dungeon in dungeons) * _MAX_CELL_BYTES + len(dungeons) * _MAX_HEADER_BYTES
    return bound <= room or sum(encoded_size(dungeon, newline) for dungeon in dungeons) <= room


def _dungeon_text(dungeon: Dungeon) -> bytes:
    levels, rows, columns = dungeon.shape
    grid = np.full((levels, rows, columns + 1), LF_BYTE, np.uint8)
    grid[..., :columns] = OPEN_BYTE - dungeon.walls.view(np.uint8) * (OPEN_BYTE - WALL_BYTE)  # beats `where`
    for marker, cell in (START_BYTE, dungeon.start), (EXIT_BYTE, dungeon.exit):
        if cell is not None:
            grid[cell] = marker
    return b"\n".join([f"{levels} {rows} {columns}".encode(), *(level.tobytes() for level in grid), b""])
