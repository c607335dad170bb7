"""The sizes that judges allow, and the larger ones that we do."""

JUDGE_SIDE = 30
MAX_SIDE = 4096
MAX_CELLS = 2**24
MAX_DUNGEONS = 100_000
MAX_INPUT_BYTES = 256 * 2**20


def size_text(shape: tuple[int, ...]) -> str:
    """
    >>> size_text((3, 4, 5))
    '3×4×5'
    """
    return "×".join(map(str, shape))


def size_problem(shape: tuple[int, int, int]) -> str | None:
    """Why no dungeon can have this size, or None if one can."""
    levels, rows, columns = shape
    if min(shape) < 1:
        return f"every side must be at least 1, but the size is {size_text(shape)}"
    if max(shape) > MAX_SIDE:
        return f"a side may be at most {MAX_SIDE:,}, but the size is {size_text(shape)}"
    if (cells := levels * rows * columns) > MAX_CELLS:
        return f"a dungeon may have at most {MAX_CELLS:,} cells, but {size_text(shape)} has {cells:,}"
    return None
