"""Undo and redo. A step holds the dungeons before and after it, which share their unchanged levels."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon

MAX_HISTORY_BYTES = 256 * 2**20
"""The bytes that the history may keep. Beyond them it forgets its oldest steps, but never the newest."""
STEP_OVERHEAD = 1000  # bytes

Dungeons = tuple[Dungeon, ...]


class Place(NamedTuple):
    """A dungeon of the document and one of its levels, as indices."""

    dungeon: int = 0
    level: int = 0


class FaultyText(NamedTuple):
    """Text that was typed for a dungeon and is not valid yet. The dungeon stays as it was."""

    text: str
    dungeon: int
    """The index of the dungeon that the text will replace once valid; one past the last to add a dungeon."""

    def rearranged(self, before: Dungeons, after: Dungeons) -> "FaultyText":
        """This faulty text with its index updated, after the list of dungeons `before` has become `after`.

        The new index is that of the dungeon that the text was typed for (of equal ones, the nearest to the
        old index). If that dungeon is gone, it is the end of the list.
        """
        own = before[self.dungeon : self.dungeon + 1]
        places = [index for index, dungeon in enumerate(after) if dungeon in own]
        return self._replace(dungeon=min(places, key=lambda at: abs(at - self.dungeon), default=len(after)))

    def reordered(self, order: Sequence[int]) -> "FaultyText":
        """This faulty text with its index updated for a new `order` of the dungeons' old indices."""
        return self._replace(dungeon=order.index(self.dungeon) if self.dungeon in order else len(order))


class Version(NamedTuple):
    """The document as it is before or after an undo step."""

    dungeons: Dungeons
    place: Place
    """The dungeon and the level on which the step's change can be seen."""
    faulty_text: FaultyText | None = None


class UndoStep(NamedTuple):
    """One edit, with its name for the Undo menu."""

    label: str
    before: Version
    after: Version
    cost: int
    """The bytes that would be freed by forgetting the step."""
    rearranges: bool
    """Whether the step changes the list of dungeons, and not the cells of one."""


class Checkpoint(NamedTuple):
    """The dungeons and their history at a time to which the document can be rolled back."""

    dungeons: Dungeons
    done: list[UndoStep]
    undone: list[UndoStep]


def only_in(these: Dungeons, those: Dungeons) -> list[Dungeon]:
    """The dungeons of `these` that are not in `those`. Identity decides, since comparing cells is slow."""
    known = set(map(id, those))
    return [dungeon for dungeon in these if id(dungeon) not in known]


class History:
    """The steps that can be undone, and those that can be redone. In both lists the next one is last."""

    def __init__(self) -> None:
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []

    def record(self, label: str, before: Version, after: Version, *, rearranges: bool) -> None:
        """Add a step, and forget the oldest ones if the history has grown too large."""
        self.undone.clear()
        cost = _bytes_kept(before.dungeons, after.dungeons)
        if after.faulty_text:
            cost += sys.getsizeof(after.faulty_text.text)
        self.done.append(UndoStep(label, before, after, cost, rearranges))
        excess = sum(step.cost for step in self.done) - MAX_HISTORY_BYTES
        while excess > 0 and len(self.done) > 1:
            excess -= self.done.pop(0).cost

    def retract(self) -> UndoStep:
        """Remove the latest step without undoing it, so that it can be recorded again with more typing."""
        return self.done.pop()

    def undo(self) -> UndoStep:
        self.undone.append(self.done.pop())
        return self.undone[-1]

    def redo(self) -> UndoStep:
        self.done.append(self.undone.pop())
        return self.done[-1]


def _bytes_kept(before: Dungeons, after: Dungeons) -> int:
    """The bytes that only the history keeps alive once `after` has replaced `before`."""
    gone = only_in(before, after)
    shared = {id(level) for dungeon in only_in(after, before) for level in dungeon.levels} if gone else set()
    sizes = {id(level): level.nbytes for dungeon in gone for level in dungeon.levels}
    tuples = sys.getsizeof(before) + sum(sys.getsizeof(dungeon.levels) for dungeon in gone)
    return STEP_OVERHEAD + tuples + sum(sizes[level] for level in sizes.keys() - shared)
