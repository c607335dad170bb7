"""Checks the open file in the background, for findings: faults and remarks, each with its line."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.testsets.checking import CheckResult, Cure, check_test, unreadable
from dungeon_studio.core.testsets.reading import TestSet, answers_beside
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.gui.flows.file_io import judge_text
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.source_file import SourceFile, stamp_of


class FileReport(NamedTuple):
    """What the check of the open file found."""

    source: SourceFile
    dungeons: Dungeons
    """The dungeons as they were checked. Each finding refers to one of them by its index."""
    result: CheckResult
    is_stored: bool
    """Whether the file on disk was checked. With unsaved edits, what Save would write is checked."""


class Findings(QObject):
    """Checks the open file together with its answer files."""

    changed = Signal()

    def __init__(self, document: Document, open_set: OpenSet) -> None:
        super().__init__(document)
        self._document, self._set = document, open_set
        self.report: FileReport | None = None
        self._job = LatestJob(self)

    def needing(self, cure: Cure) -> list[str]:
        """The names of the inputs that need this automatic fix, counting the open file's unsaved edits."""
        names = self._set.needing(cure)
        own = self._set.current if self._set.tests else self._document.source.name
        report = self.report
        if own and own not in names and report and report.source == self._document.source:
            names += [own] if cure in report.result.cures else []
        return names

    def update(self) -> None:
        document, name = self._document, self._set.current
        tests = self._set.tests if name else None
        task = partial(
            _check, document.source, document.dungeons, tests, name, is_modified=document.is_modified
        )
        self._job.start(task, self._on_checked)

    def cancel(self) -> None:
        self._job.cancel()

    def _on_checked(self, job: Job[FileReport]) -> None:
        if (report := job.take_result()) != self.report:
            self.report = report
            self.changed.emit()


def _check(
    source: SourceFile,
    dungeons: Dungeons,
    tests: TestSet | None,
    name: str | None,
    progress: Progress,
    *,
    is_modified: bool,
) -> FileReport:
    """Check the file on disk if the window shows just that, and otherwise what Save would write."""
    stored, answers = None, {}
    try:
        if tests and name:
            answers = tests.answers(name)
            stored = tests.read(name) if tests.is_zip and not is_modified else None
        elif source.path:
            answers = answers_beside(source.path)
        if source.path and not is_modified and stamp_of(source.path) == source.stamp:
            data = storage.read_bytes(source.path)
            stored = data if stamp_of(source.path) == source.stamp else None
        data = b"".join(judge_text(dungeons, source.newline)(no_progress)) if stored is None else stored
        result = check_test(data, answers, in_set=tests is not None, progress=progress)
    except (OSError, FormatError) as error:
        return FileReport(source, dungeons, unreadable(error), is_stored=True)
    return FileReport(source, dungeons, result, is_stored=stored is not None)
