"""The limits on edits: what may be changed now, and how large a document may grow."""

import errno
from collections.abc import Sequence
from enum import IntEnum

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_DUNGEONS, MAX_INPUT_BYTES, size_problem
from dungeon_studio.core.text.writer import fits
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.history import Dungeons, only_in


class Editing(IntEnum):
    """How much of the document the user may change."""

    NOTHING = 0
    CELLS = 1
    """The cells of the dungeons, but not their list, their text or their file."""
    EVERYTHING = 2


def require_fit(dungeons: Sequence[Dungeon], newline: str) -> None:
    """Raise OSError if the dungeons would make a file that is too large to be opened again."""
    if not fits(dungeons, newline, MAX_INPUT_BYTES):
        raise OSError(errno.EFBIG, _too_large())


def _too_large() -> str:
    return tr("A file may hold at most {size} MiB of text", size=MAX_INPUT_BYTES // 2**20)


def require_within_limits(before: Dungeons, after: Dungeons, newline: str) -> None:
    """Refuse an edit that makes the file grow beyond what can be opened again."""
    added, removed = only_in(after, before), only_in(before, after)
    for dungeon in added:
        if problem := size_problem(dungeon.shape):
            raise EditError(tr("That would be too large: {cause}.", cause=problem))
    if len(after) > MAX_DUNGEONS:
        raise EditError(tr("A file may hold at most {count:,} dungeons.", count=MAX_DUNGEONS))
    same_sizes = [each.shape for each in added] == [each.shape for each in removed]
    may_grow = len(after) > len(before) or (added and not same_sizes)  # a stroke need not pay for the sum
    if may_grow and not fits(after, newline, MAX_INPUT_BYTES):
        raise EditError(_too_large())
