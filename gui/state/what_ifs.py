"""The edits that are made during a presentation."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.analysis import Analysis, analyse
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.history import Dungeons, Step
from dungeon_studio.gui.state.jobs import Job
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.solver import Solver


class Checkpoint(NamedTuple):
    """The dungeons and their history before the first what-if."""

    dungeons: Dungeons
    done: list[Step]
    undone: list[Step]


class WhatIfs(QObject):
    """They are ordinary edits after a checkpoint, so closing and recovery treat them as any unsaved work."""

    changed = Signal()
    """The checkpoint or the old solution has changed."""
    left_undecided = Signal()
    """The presentation has ended with some, which are still to be kept or discarded."""

    def __init__(self, document: Document, presenting: Option[bool], solver: Solver) -> None:
        super().__init__(document)
        self._document, self._presenting, self._solver = document, presenting, solver
        self._checkpoint: Checkpoint | None = None
        self._old: Analysis | None = None
        self._job: Job[Analysis] | None = None
        document.changed.connect(self._follow_saving)
        document.loaded.connect(self._renew)
        presenting.changed.connect(self._follow_presenting)
        solver.changed.connect(self._solve_original)

    @property
    def exist(self) -> bool:
        return self._checkpoint is not None and self._document.dungeons != self._checkpoint.dungeons

    @property
    def old(self) -> Analysis | None:
        """The solution from before the what-ifs, if they have changed the dungeon in view."""
        original = self._original
        is_ready = self._old is not None and self._old.dungeon is original
        return self._old if is_ready and original != self._document.dungeon else None

    @property
    def allow_undo(self) -> bool:
        """Undo stops at the checkpoint."""
        return self._checkpoint is None or self._document.dungeons is not self._checkpoint.dungeons

    @property
    def allow_redo(self) -> bool:
        """Redo brings back only what-ifs."""
        earlier = self._checkpoint.undone[-1:] if self._checkpoint else []
        return not any(step is other for step in self._document.history.undone[-1:] for other in earlier)

    def keep(self) -> None:
        """End, and leave them as undo steps."""
        self._checkpoint = self._old = None
        self.changed.emit()

    def discard(self) -> None:
        """End, and go back to the checkpoint."""
        checkpoint, self._checkpoint, self._old, document = self._checkpoint, None, None, self._document
        if checkpoint:
            place = document.place
            while document.dungeons is not checkpoint.dungeons and document.history.done:
                document.undo()
            if document.dungeons is not checkpoint.dungeons:  # the history has forgotten its oldest steps
                document.rearrange(tr("Discard"), checkpoint.dungeons, place)
            document.go_to_dungeon(place.dungeon)
            document.history.done, document.history.undone = checkpoint.done, checkpoint.undone
        self.changed.emit()

    @property
    def _original(self) -> Dungeon | None:
        dungeons, index = self._checkpoint.dungeons if self._checkpoint else (), self._document.place.dungeon
        return dungeons[index] if index < len(dungeons) else None

    def _follow_presenting(self) -> None:
        if self._presenting.value:
            self._begin()
        elif self.exist:
            self.left_undecided.emit()
        else:
            self.discard()

    def _begin(self) -> None:
        """Set the checkpoint, unless there is one."""
        document, history = self._document, self._document.history
        self._checkpoint = self._checkpoint or Checkpoint(
            document.dungeons, [*history.done], [*history.undone]
        )
        self._solve_original()
        self.changed.emit()

    def _follow_saving(self) -> None:
        """To save them is to keep them."""
        if self.allow_undo and not self._document.is_modified:
            self._renew()

    def _renew(self) -> None:
        if self._checkpoint:
            self.keep()
        if self._presenting.value:
            self._begin()

    def _solve_original(self) -> None:
        original, analysis = self._original, self._solver.analysis
        if original is None or original.missing or (self._old and self._old.dungeon is original):
            return
        if analysis and analysis.dungeon is original:
            self._old = analysis
        elif self._job is None and original is not self._document.dungeon:  # the solver has passed it by
            self._job = Job(partial(analyse, original), self)
            self._job.ended.connect(self._take_result)

    def _take_result(self) -> None:
        job, self._job = self._job, None
        if job and not job.cancelled:
            self._old = job.take_result()
            self._solve_original()
            self.changed.emit()
