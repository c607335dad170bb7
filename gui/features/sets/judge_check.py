"""Check for Judge: the findings of the open file, and the strength of it or of the open set."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.strength import pitfalls_for
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.checking import CheckResult, check_test
from dungeon_studio.core.testsets.reading import TestSet, answers_beside
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.sets.findings_dialog import FindingsDialog
from dungeon_studio.gui.features.sets.strength import Exposure, Strength
from dungeon_studio.gui.flows.file_io import judge_text
from dungeon_studio.gui.flows.files import Files
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.document import Document, EditError
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.source_file import SourceFile, stamp_of


class JudgeCheck(QObject):
    """Its dialog stays open while the user goes from one file of a set to another."""

    def __init__(
        self,
        open_set: OpenSet,
        editor: Editor,
        busy: Busy,
        files: Files,
        ui: UserInterface,
        perform: Callable[..., None],
    ) -> None:
        super().__init__(ui.document)
        self._document, self._set, self._editor, self._busy = ui.document, open_set, editor, busy
        self._files, self._ui, self._perform = files, ui, perform
        self._checked: Dungeons = ()
        self.strength = Strength(ui.document, open_set)
        self.dialog = dialog = FindingsDialog(ui.window, self.strength)
        dialog.finding_chosen.connect(partial(perform, self._go_to_finding))
        dialog.exposure_chosen.connect(partial(perform, self._go_to_exposure))
        dialog.pitfalls_wanted.connect(partial(perform, self._add_pitfalls))
        dialog.check_wanted.connect(partial(perform, self.run))
        dialog.finished.connect(self.strength.cancel)
        # Queued, since a set is opened only after its first file.
        ui.document.loaded.connect(self._on_file_loaded, Qt.ConnectionType.QueuedConnection)

    def run(self) -> None:
        self._list_findings()
        self.strength.measure()
        self.dialog.show()
        self.dialog.raise_()

    def _list_findings(self) -> None:
        document, tests, name = self._document, self._set.tests, self._set.current
        source, dungeons = document.source, document.dungeons
        task = partial(_check, source, dungeons, document.is_modified, tests, name)
        try:
            result, is_stored = self._ui.wait(tr("Checking…"), task)
        except (OSError, FormatError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else str(error)
            self._ui.fail(tr("Cannot check {name}", name=source.name), cause)
        self._checked = dungeons
        self.dialog.show_findings(source.name, is_stored, result)

    def _on_file_loaded(self) -> None:
        if self.dialog.isVisible():
            self._busy.when_idle(partial(self._perform, self._list_findings_or_close))

    def _list_findings_or_close(self) -> None:
        try:
            if self.strength.is_of_open_set:
                self._list_findings()
        finally:
            if self._checked is not self._document.dungeons:
                self.dialog.close()

    def _go_to_finding(self, index: int) -> None:
        _go_to(self._document, self._checked, index)

    def _go_to_exposure(self, exposure: Exposure) -> None:
        if exposure.name is not None and exposure.name != self._set.current:
            self._require_writable()
            if exposure.name not in self._set.names:
                raise EditError(tr("That file is no longer listed. Check again."))
            self._files.open_test(exposure.name)
        _go_to(self._document, exposure.dungeons, exposure.dungeon)

    def _add_pitfalls(self) -> None:
        self._require_writable()
        slipping = self.strength.slipping
        added = self._ui.wait(tr("Choosing pitfalls…"), lambda _: pitfalls_for(slipping))
        self._document.append(tr("Add Pitfalls"), added)
        self._ui.status(tr_count("Added {count} dungeon", "Added {count} dungeons", len(added)))
        self.run()

    def _require_writable(self) -> None:
        if not self._editor.has_tools:
            self._ui.fail(tr("The file cannot change during a presentation"), tr("Press Esc to end it."))


def _check(
    source: SourceFile,
    dungeons: Dungeons,
    is_modified: bool,
    tests: TestSet | None,
    name: str | None,
    progress: Progress,
) -> tuple[CheckResult, bool]:
    """Check the stored file while that is what the window shows (True), and else what Save would write."""
    stored, answers = None, {}
    if source.path:
        answers = answers_beside(source.path)
        if not is_modified and stamp_of(source.path) == source.stamp:
            data = storage.read_bytes(source.path)
            stored = data if stamp_of(source.path) == source.stamp else None
    elif tests and name:
        stored, answers = None if is_modified else tests.read(name), tests.answers(name)
    data = b"".join(judge_text(dungeons, source.newline)(no_progress)) if stored is None else stored
    return check_test(data, answers, in_set=name is not None, progress=progress), stored is not None


def _go_to(document: Document, checked: Sequence[Dungeon], index: int) -> None:
    """Show a dungeon that was checked, which may since have been moved, or edited in its place."""
    places = [place for place, dungeon in enumerate(document.dungeons) if dungeon == checked[index]]
    if not places and len(document.dungeons) != len(checked):
        raise EditError(tr("That dungeon has changed since the check. Check again."))
    document.go_to_dungeon(min(places, key=lambda place: abs(place - index), default=index))
