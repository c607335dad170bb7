"""The open file: its dungeons, their history, and which dungeon and level are in view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.cells import first_changed_cell, markers
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.edit_limits import Editing, require_within_limits
from dungeon_studio.gui.state.history import (
    Checkpoint,
    Dungeons,
    FaultyText,
    History,
    Place,
    Version,
)
from dungeon_studio.gui.state.source_file import SourceFile


class _SetAside(NamedTuple):
    """A document that has made way for an unreadable file."""

    version: Version
    source: SourceFile
    history: History


class Document(QObject):
    """The dungeons that a window edits, with their undo history and the file that they came from.

    A *draft* is the current dungeon as an unfinished drag would leave it. *Faulty text* is text in the text
    pane that does not parse yet.
    """

    changed = Signal()
    """Emitted when the dungeons, the faulty text or the file change, or are saved; not for a draft."""
    loaded = Signal()
    """Emitted when all the dungeons are replaced, as by New, Open or a reload."""
    text_arrived = Signal()
    """Emitted when text with a syntax error has been opened or pasted, so that the text pane shows it."""
    switched = Signal()
    """Emitted when another dungeon comes into view, just before `dungeon_changed`."""
    dungeon_changed = Signal()
    """Emitted when the dungeon in view changes: by an edit, by a draft, or by a switch to another."""
    moved = Signal()
    """Emitted when the index of the current level or of the current dungeon changes."""
    restored = Signal(int, int)
    """Emitted with the row and column of a cell that Undo or Redo has changed on the level in view."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.dungeons: Dungeons = ()
        self.source = SourceFile(dungeons=self.dungeons)
        self.editing = Editing.EVERYTHING
        """What the user may change now. Every edit is checked against it."""
        self.place = Place()
        self.history = History()
        self.faulty_text: FaultyText | None = None
        """The text pane's text while it has a syntax error; None otherwise.

        It is part of each undo step, so it survives edits of the dungeons, and Undo restores it once
        discarded.
        """
        self.checkpoint: Checkpoint | None = None
        """The state that `roll_back` returns to. While there is one, Undo and Redo do not get past it."""
        self._draft: Dungeon | None = None
        self._set_aside: _SetAside | None = None

    @property
    def dungeon(self) -> Dungeon | None:
        """The dungeon in view, with any stroke that is under way; None if the file has no dungeons."""
        return self._draft or (self.dungeons[self.place.dungeon] if self.dungeons else None)

    @property
    def current(self) -> Dungeon:
        """The dungeon in view. Raises EditError if the file has no dungeons."""
        if (dungeon := self.dungeon) is None:
            raise EditError(tr("There is no dungeon yet."))
        return dungeon

    @property
    def level(self) -> int:
        return self.place.level

    @property
    def level_box(self) -> Box:
        """All the cells of the level in view."""
        return Box((self.level, 0, 0), (1, *self.current.shape[1:]))

    @property
    def is_modified(self) -> bool:
        return not self.source.holds(self.dungeons)

    @property
    def has_unsaved_work(self) -> bool:
        return self.is_modified or self.has_unsaved_text

    @property
    def has_unsaved_text(self) -> bool:
        return self.faulty_text not in (None, self.source.text)

    @property
    def is_only_text(self) -> bool:
        """Whether the document has no dungeon, but only text with a syntax error, as from a faulty file."""
        return self.faulty_text is not None and not self.dungeons

    @property
    def has_draft(self) -> bool:
        return self._draft is not None

    @property
    def can_undo(self) -> bool:
        at_checkpoint = self.checkpoint is not None and self.dungeons is self.checkpoint.dungeons
        return bool(self.history.done) and not at_checkpoint

    @property
    def can_redo(self) -> bool:
        undone, earlier = self.history.undone, self.checkpoint.undone if self.checkpoint else []
        return bool(undone) and not (earlier and undone[-1] is earlier[-1])

    @property
    def can_go_back(self) -> bool:
        """Whether this is an unreadable file, whose discarding brings back the document from before."""
        return self._set_aside is not None

    def require_editable(self, editing: Editing = Editing.EVERYTHING) -> None:
        """Raise EditError unless the user may change this much now."""
        if editing > self.editing:
            raise EditError(tr("That cannot be changed during a presentation or an exercise."))

    def with_draft(self) -> Dungeons:
        """All the dungeons, with the current one as an unfinished drag would leave it."""
        return self.dungeons if self._draft is None else self._with_current(self._draft)

    def load(
        self,
        dungeons: Sequence[Dungeon],
        source: SourceFile,
        modified: bool = False,
        faulty_text: FaultyText | None = None,
    ) -> None:
        """Replace all the dungeons, and forget the history."""
        self.require_editable()
        version = Version(tuple(dungeons), place_of_start(dungeons, 0), faulty_text)
        before = self._set_aside or _SetAside(self._version_at(self.place), self.source, self.history)
        self._set_aside = before if faulty_text and not dungeons and not modified else None
        if not modified:
            source = replace(source, dungeons=version.dungeons, text=faulty_text)
        self._begin(version, source, History())

    def reload(self, dungeons: Sequence[Dungeon], source: SourceFile) -> None:
        """Replace the dungeons by the file's new content, as one undo step. This is no edit of the user's."""
        if self.source.text and not self.has_unsaved_text:  # it has been mended elsewhere
            self.faulty_text = None
        after = self._rearranged(tuple(dungeons), self.place)
        self.history.record(tr("Reload"), self._version_at(self.place), after, rearranges=True)
        self._show(after, switch=True)
        self.set_source(replace(source, dungeons=self.dungeons))
        self.loaded.emit()

    def set_source(self, source: SourceFile) -> None:
        """Take note of what the file holds now."""
        self.source = source
        self.changed.emit()

    def go_to_dungeon(self, index: int) -> None:
        """Make the dungeon at `index` the current one. An index out of range is clamped."""
        if (place := place_of_start(self.dungeons, index)).dungeon != self.place.dungeon:
            self._show(self._version_at(place))

    def go_to_level(self, level: int) -> None:
        """Make this level the current one. A level out of range is clamped."""
        self._show(self._version_at(self.place._replace(level=level)), self._draft)

    def preview(self, draft: Dungeon | None) -> None:
        """Show `draft`, the result of an unfinished drag, in place of the current dungeon. None ends that."""
        self._show(self._version_at(self.place), draft)

    def edit(self, label: str, dungeon: Dungeon, level: int | None = None) -> None:
        """Replace the current dungeon as one undo step, or as none if it is no different."""
        before = self.dungeons[self.place.dungeon]
        if dungeon == before:
            self.preview(None)
            return
        place = Place(self.place.dungeon, self.level if level is None else level)
        looked_at = self.place._replace(level=_level_that_differs(before, dungeon, self.level))
        self._record(
            label,
            self._version_at(looked_at),
            Version(self._with_current(dungeon), place, self.faulty_text),
            rearranges=False,
        )

    def rearrange(self, label: str, dungeons: Sequence[Dungeon], place: Place) -> None:
        """Replace the list of dungeons as one undo step."""
        after = self._rearranged(tuple(dungeons), place)
        self._record(label, self._version_at(self.place), after, rearranges=True)

    def reorder(self, label: str, order: Sequence[int], place: Place) -> None:
        """Keep the dungeons of these indices, in this order, as one undo step. An index may repeat."""
        dungeons = tuple(self.dungeons[index] for index in order)
        text = self.faulty_text and self.faulty_text.reordered(order)
        self._record(label, self._version_at(self.place), Version(dungeons, place, text), rearranges=True)

    def append(self, label: str, added: Sequence[Dungeon]) -> None:
        if added:
            self.rearrange(
                label, [*self.dungeons, *added], Place(len(self.dungeons), place_of_start(added, 0).level)
            )

    def enter_text(self, typed: Sequence[Dungeon] | str, extends_step: bool, *, skips: bool = False) -> bool:
        """Apply what was typed: dungeons replace the edited one, and a `str` is kept as faulty text.

        This makes a new undo step or, with `extends_step`, extends the latest. Return False, and record no
        step, if nothing changed. `skips` says that the text had more than these dungeons.
        """
        self.require_editable()
        index = self.faulty_text.dungeon if self.faulty_text else self.place.dungeon
        place = self.place if index == self.place.dungeon else place_of_start(self.dungeons, index)
        before = self.history.done[-1].before if extends_step else self._version_at(place)
        if isinstance(typed, str):
            after = Version(self.dungeons, place, FaultyText(typed, index))
        else:
            dungeons = *self.dungeons[:index], *typed, *self.dungeons[index + 1 :]
            for known in self.dungeons, before.dungeons:  # "modified" goes by identity
                dungeons = known if known == dungeons else dungeons
            after = Version(dungeons, Place(index, place.level))
            require_within_limits(self.dungeons, dungeons, self.source.newline)
        if self.source.text and self.is_only_text and after.dungeons:  # the file's own text is mended
            self.source = replace(self.source, loses_text=skips)
        if extends_step:
            self.history.retract()
        differs = after.dungeons is not before.dungeons or after.faulty_text != before.faulty_text
        if differs:
            self.history.record(
                tr("Typing"), before, after, rearranges=len(after.dungeons) != len(before.dungeons)
            )
        self._show(after)
        return differs

    def append_text(self, label: str, text: str) -> None:
        """Keep text with a syntax error, as one undo step.

        Once corrected, it is added after the last dungeon.
        """
        after = Version(self.dungeons, self.place, FaultyText(text, len(self.dungeons)))
        self._record(label, self._version_at(self.place), after, rearranges=False)
        self.text_arrived.emit()

    def discard_text(self) -> None:
        """Discard the faulty text, as one undo step; or an unreadable file, for the document from before."""
        if before := self._set_aside:
            self._set_aside = None
            self._begin(*before)
            return
        after = Version(self.dungeons, self.place)
        self._record(tr("Discard Text"), self._version_at(self.place), after, rearranges=False)

    def undo(self) -> None:
        self.require_editable(Editing.CELLS)
        step = self.history.undo()
        self._restore(step.before, rearranges=step.rearranges)

    def redo(self) -> None:
        self.require_editable(Editing.CELLS)
        step = self.history.redo()
        self._restore(step.after, rearranges=step.rearranges)

    def set_checkpoint(self) -> None:
        """Remember the present state, so that `roll_back` can return to it."""
        self.checkpoint = Checkpoint(self.dungeons, [*self.history.done], [*self.history.undone])

    def drop_checkpoint(self) -> None:
        """Keep the edits since the checkpoint as ordinary undo steps."""
        self.checkpoint = None

    def roll_back(self) -> None:
        """Go back to the checkpoint, as if the edits since had never been made."""
        checkpoint, self.checkpoint = self.checkpoint, None
        if checkpoint:
            self.history.done, self.history.undone = checkpoint.done, checkpoint.undone
            self._show(Version(checkpoint.dungeons, self.place, self.faulty_text))

    def _begin(self, version: Version, source: SourceFile, history: History) -> None:
        self.source, self.history = source, history
        self._show(version, switch=True)
        self.loaded.emit()
        if self.is_only_text:
            self.text_arrived.emit()

    def _rearranged(self, dungeons: Dungeons, place: Place) -> Version:
        return Version(
            dungeons, place, self.faulty_text and self.faulty_text.rearranged(self.dungeons, dungeons)
        )

    def _restore(self, version: Version, *, rearranges: bool) -> None:
        old = self.dungeons
        self._show(version, switch=rearranges)
        if rearranges or old is self.dungeons:
            return
        if cell := first_changed_cell(old[self.place.dungeon], self.current, self.level):
            self.restored.emit(*cell[1:])

    def _version_at(self, place: Place) -> Version:
        return Version(self.dungeons, place, self.faulty_text)

    def _with_current(self, dungeon: Dungeon) -> Dungeons:
        return *self.dungeons[: self.place.dungeon], dungeon, *self.dungeons[self.place.dungeon + 1 :]

    def _record(self, label: str, before: Version, after: Version, *, rearranges: bool) -> None:
        changes_cells = not rearranges and after.faulty_text is before.faulty_text
        self.require_editable(Editing.CELLS if changes_cells else Editing.EVERYTHING)
        require_within_limits(self.dungeons, after.dungeons, self.source.newline)
        self.history.record(label, before, after, rearranges=rearranges)
        self._show(after, switch=rearranges)

    def _show(self, version: Version, draft: Dungeon | None = None, *, switch: bool = False) -> None:
        """Make a version the present one, and emit the signals for what that changes."""
        dungeons, dungeon, place, text = self.dungeons, self.dungeon, self.place, self.faulty_text
        self.dungeons, self._draft, self.faulty_text = version.dungeons, draft, version.faulty_text
        if self.dungeons:
            self._set_aside = None
        elif self.source.text and not self.source.loses_text:  # Undo has taken back its mending
            self.source = replace(self.source, loses_text=True)
        index = max(0, min(version.place.dungeon, len(self.dungeons) - 1))
        last_level = len(self.dungeons[index].levels) - 1 if self.dungeons else 0
        self.place = Place(index, max(0, min(version.place.level, last_level)))
        if switch := switch or index != place.dungeon:
            self.switched.emit()
        if switch or self.dungeon is not dungeon:
            self.dungeon_changed.emit()
        if self.dungeons is not dungeons or self.faulty_text is not text or not self.dungeons:
            self.changed.emit()
        if self.place != place:
            self.moved.emit()


def place_of_start(dungeons: Sequence[Dungeon], index: int) -> Place:
    """The dungeon at `index` and the level of its S, where it opens. An index out of range is clamped."""
    index = max(0, min(index, len(dungeons) - 1))
    start = dungeons[index].start if dungeons else None
    return Place(index, start[0] if start else 0)


def _level_that_differs(before: Dungeon, after: Dungeon, preferred: int) -> int:
    """The level to show when this edit is undone: one that it changed, if possible `preferred`."""
    if before.shape != after.shape:
        return preferred
    returning = [at[0] for marker, at in markers(before).items() if markers(after).get(marker) != at]
    repainted = [level for level, walls in enumerate(before.levels) if walls is not after.levels[level]]
    levels = returning or repainted
    return levels[0] if levels and preferred not in levels else preferred
