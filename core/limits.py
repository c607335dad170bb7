"""Size limits: the problem's own (JUDGE_SIDE), and the larger ones that this program accepts."""

from dungeon_studio.core.translation import tr

JUDGE_SIDE = 30
MAX_SIDE = 4096
MAX_CELLS = 2**24
MAX_DUNGEONS = 100_000
MAX_SET_FILES = 20_000
MAX_INPUT_MIB = 256
MAX_INPUT_BYTES = MAX_INPUT_MIB * 2**20


def size_text(shape: tuple[int, ...]) -> str:
    """A size as messages show it.

    >>> size_text((3, 4, 5))
    '3×4×5'
    """
    return "×".join(map(str, shape))


def size_problem(shape: tuple[int, int, int]) -> str | None:
    """Why no dungeon can have this size, or None if one can."""
    size, cells = size_text(shape), shape[0] * shape[1] * shape[2]
    if min(shape) < 1:
        return tr("every side must be at least 1, but the size is {size}", size=size)
    if max(shape) > MAX_SIDE:
        return tr("a side may be at most {most:,}, but the size is {size}", most=MAX_SIDE, size=size)
    if cells > MAX_CELLS:
        return tr("a dungeon may have at most {most:,} cells; {size} has more", most=MAX_CELLS, size=size)
    return None
