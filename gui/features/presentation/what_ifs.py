"""What-ifs: trial edits during a presentation ("what if this were a wall?"), kept or discarded at its end."""

from functools import partial

from PySide6.QtCore import QObject

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.analysis import Analysis, analyse
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.state.signals import connect_all


class WhatIfs(QObject):
    """The trial edits made since a presentation began. Closing and recovery treat them as unsaved work.

    While they change the current dungeon, `SceneModel.baseline` is the analysis from before them, so that the
    views can show the old route beside the new.
    """

    def __init__(self, model: SceneModel, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._gate, self._baseline = model.document, model.gate, model.baseline
        self._solved: Analysis | None = None
        self._job = LatestJob(self)
        self._document.changed.connect(self._keep_if_saved)
        self._document.loaded.connect(self._begin_again)
        connect_all([self._document.dungeon_changed, self._gate.changed], self._update_baseline)

    @property
    def exist(self) -> bool:
        checkpoint = self._document.checkpoint
        return checkpoint is not None and self._document.dungeons != checkpoint.dungeons

    def begin(self) -> None:
        self._document.set_checkpoint()
        self._update_baseline()

    def keep(self) -> None:
        """Keep the presentation's edits, as ordinary undo steps."""
        self._document.drop_checkpoint()
        self._update_baseline()

    def discard(self) -> None:
        """Undo all the presentation's edits, and remove them from the history."""
        self._document.roll_back()
        self._update_baseline()

    @property
    def _original(self) -> Dungeon | None:
        """The current dungeon as it was before the presentation's edits; None if it lacked S or E."""
        checkpoint, index = self._document.checkpoint, self._document.place.dungeon
        original = checkpoint.dungeons[index] if checkpoint and index < len(checkpoint.dungeons) else None
        return None if original is None or original.missing else original

    def _keep_if_saved(self) -> None:
        """Keep the what-if edits when the document is saved."""
        if self._document.can_undo and not self._document.is_modified:
            self._begin_again()

    def _begin_again(self) -> None:
        if self._document.checkpoint:
            self.begin()

    def _update_baseline(self) -> None:
        original = self._original
        known = (each for each in (self._solved, self._gate.solution) if each and each.dungeon is original)
        self._solved = next(known, None)
        differs = original is not None and original != self._document.dungeon
        if original and differs and self._solved is None and not self._job.is_running:
            self._job.start(partial(analyse, original), self._take_result)
        self._baseline.set(self._solved if differs else None)

    def _take_result(self, job: Job[Analysis]) -> None:
        self._solved = job.take_result()
        self._update_baseline()
