"""The open file: its dungeons, their history, and the place in view."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.cells import first_changed_cell, markers
from dungeon_studio.core.limits import MAX_DUNGEONS, MAX_INPUT_BYTES, size_problem
from dungeon_studio.core.text.writer import fits
from dungeon_studio.gui.state.history import Dungeons, History, Place, Version, only_in
from dungeon_studio.gui.state.source_file import SourceFile


class EditError(Exception):
    """An edit that cannot be made. The message is for the user."""


class Document(QObject):
    changed = Signal()
    """The dungeons, the file or the saved mark. A draft is not yet a change."""
    shown = Signal()
    """The dungeon in view is another value: by a change, by a draft, or by going to another."""
    switched = Signal()
    """It is another dungeon altogether, not an edit of the same. This comes first."""
    moved = Signal()
    """The place."""
    restored = Signal(int, int)
    """Undo or redo has changed this row and column of the level in view."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.dungeons: Dungeons = ()
        self.saved: Dungeons | None = self.dungeons
        self.source = SourceFile()
        self.place = Place()
        self.history = History()
        self._draft: Dungeon | None = None

    @property
    def dungeon(self) -> Dungeon | None:
        """The one in view, with any stroke that is under way."""
        return self._draft or (self.dungeons[self.place.dungeon] if self.dungeons else None)

    @property
    def current(self) -> Dungeon:
        if (dungeon := self.dungeon) is None:
            raise EditError("There is no dungeon yet.")
        return dungeon

    @property
    def level(self) -> int:
        return self.place.level

    @property
    def level_box(self) -> Box:
        return Box((self.level, 0, 0), (1, *self.current.shape[1:]))

    @property
    def is_modified(self) -> bool:
        return self.dungeons is not self.saved

    def with_draft(self) -> Dungeons:
        return self.dungeons if self._draft is None else self._with(self._draft)

    def load(self, dungeons: Sequence[Dungeon], source: SourceFile, modified: bool = False) -> None:
        """Start afresh, without a history."""
        version = Version(tuple(dungeons), Place())
        self.history, self.source = History(), source
        self.saved = None if modified else version.dungeons
        self._show(version, afresh=True)

    def mark_saved(self, dungeons: Dungeons | None, source: SourceFile) -> None:
        """Say what the file now holds: None if it is nothing that we know."""
        self.saved, self.source = dungeons, source
        self.changed.emit()

    def go(self, dungeon: int | None = None, level: int | None = None) -> None:
        """Look at another place, or at the nearest one that exists."""
        if dungeon in (None, self.place.dungeon):
            place = Place(self.place.dungeon, self.level if level is None else level)
            self._show(Version(self.dungeons, place), self._draft)
        elif dungeon is not None:
            self._show(Version(self.dungeons, Place(dungeon, level or 0)))

    def preview(self, draft: Dungeon | None) -> None:
        """Show a stroke in progress in place of the current dungeon, or stop doing so."""
        self._show(Version(self.dungeons, self.place), draft)

    def edit(self, label: str, dungeon: Dungeon, level: int | None = None) -> None:
        """Replace the current dungeon as one undo step, or as none if it is no different."""
        before = self.dungeons[self.place.dungeon]
        if dungeon == before:
            self.preview(None)
            return
        place = Place(self.place.dungeon, self.level if level is None else level)
        looked_at = self.place._replace(level=_level_that_differs(before, dungeon, self.level))
        self._step(label, looked_at, Version(self._with(dungeon), place))

    def rearrange(self, label: str, dungeons: Sequence[Dungeon], place: Place) -> None:
        """Replace the list of dungeons as one undo step."""
        self._step(label, self.place, Version(tuple(dungeons), place))

    def append(self, label: str, added: Sequence[Dungeon]) -> None:
        if added:
            self.rearrange(label, [*self.dungeons, *added], Place(len(self.dungeons)))

    def undo(self) -> None:
        self._restore(self.history.undo())

    def redo(self) -> None:
        self._restore(self.history.redo())

    def _restore(self, version: Version) -> None:
        others = self.dungeons
        self._show(version)
        if len(others) == len(self.dungeons) and (
            cell := first_changed_cell(others[self.place.dungeon], self.current, self.level)
        ):
            self.restored.emit(*cell[1:])

    def _with(self, dungeon: Dungeon) -> Dungeons:
        return *self.dungeons[: self.place.dungeon], dungeon, *self.dungeons[self.place.dungeon + 1 :]

    def _step(self, label: str, looked_at: Place, after: Version) -> None:
        _keep_within_limits(self.dungeons, after.dungeons, self.source.newline)
        self.history.record(label, Version(self.dungeons, looked_at), after)
        self._show(after)

    def _show(self, version: Version, draft: Dungeon | None = None, afresh: bool = False) -> None:
        dungeons, dungeon, place = self.dungeons, self.dungeon, self.place
        self.dungeons, self._draft = version.dungeons, draft
        index = max(0, min(version.place.dungeon, len(self.dungeons) - 1))
        last_level = len(self.dungeons[index].levels) - 1 if self.dungeons else 0
        self.place = Place(index, max(0, min(version.place.level, last_level)))
        if self.dungeon is not dungeon:
            reordered = self.dungeons is not dungeons and id(self.dungeon) in map(id, dungeons)
            if afresh or reordered or (index, len(self.dungeons)) != (place.dungeon, len(dungeons)):
                self.switched.emit()
            self.shown.emit()
        if self.dungeons is not dungeons or not self.dungeons:
            self.changed.emit()
        if self.place != place:
            self.moved.emit()


def _level_that_differs(before: Dungeon, after: Dungeon, preferred: int) -> int:
    """A level of `before` on which undoing the edit can be seen."""
    if before.shape != after.shape:
        return preferred
    returning = [at[0] for marker, at in markers(before).items() if markers(after).get(marker) != at]
    repainted = [level for level, walls in enumerate(before.levels) if walls is not after.levels[level]]
    levels = returning or repainted
    return levels[0] if levels and preferred not in levels else preferred


def _keep_within_limits(before: Dungeons, after: Dungeons, newline: str) -> None:
    """What we save must open again."""
    added = only_in(after, before)
    for dungeon in added:
        if problem := size_problem(dungeon.shape):
            raise EditError(f"That would be too large: {problem}.")
    if len(after) > MAX_DUNGEONS:
        raise EditError(f"A file may hold at most {MAX_DUNGEONS:,} dungeons.")
    same_sizes = [each.shape for each in added] == [each.shape for each in only_in(before, after)]
    if same_sizes and len(after) <= len(before):
        return  # a stroke need not pay for the sum
    if not fits(after, newline, MAX_INPUT_BYTES):
        raise EditError(f"A file may hold at most {MAX_INPUT_BYTES // 2**20} MiB of text.")
