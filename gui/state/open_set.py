"""The set of tests that is open in a window, and the status of each of its tests."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.progress import Progress, stages
from dungeon_studio.core.testsets.checking import Cure, Status, check_stored
from dungeon_studio.core.testsets.reading import TestSet, open_test_set
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.source_file import Stamp, stamp_of


class CheckedTest(NamedTuple):
    """The result of checking one test, with its files' versions (stamps), to tell when to check again."""

    status: Status
    cures: frozenset[Cure]
    stamps: dict[str, Stamp]


class OpenSet(QObject):
    """The folder or zip of tests that is open in the window. Its tests are checked in the background.

    The set closes when a document that is not one of its files is loaded.
    """

    changed = Signal()
    """Emitted when the set, its list of files or the current file changes."""
    progressed = Signal()
    """Emitted when more tests have been checked."""
    refreshed = Signal()
    """Emitted when files on disk may have changed, whether or not a set is open."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.tests: TestSet | None = None
        self.failed_to_open: str | None = None
        """The input that last failed to open. Next File goes on from it, and does not try it again."""
        self._document, self._source = document, document.source
        self._checked: dict[str, CheckedTest] = {}
        self._could_go_back = False
        self._job = LatestJob(self)
        self._job.progressed.connect(self.progressed)
        document.changed.connect(self._on_document_changed)
        document.loaded.connect(self._on_document_loaded)

    @property
    def names(self) -> list[str]:
        """The names of the set's input files; empty if no set is open."""
        return self.tests.inputs if self.tests else []

    @property
    def lone_answers(self) -> list[str]:
        """The names of the set's answer files that have no input."""
        return self.tests.lone_answers if self.tests else []

    @property
    def current(self) -> str | None:
        """The name of the document's file in the set, if it is one of them."""
        path = self._document.source.location
        if self.tests and path and path.is_relative_to(self.tests.path):
            name = path.relative_to(self.tests.path).as_posix()
            return name if name in self.tests.pairs else None
        return None

    @property
    def is_checking(self) -> bool:
        """Whether the folder is being listed or its tests checked, so that a status may be out of date."""
        return self._job.is_running

    def neighbour(self, by: int) -> str | None:
        """The name of the input after (1) or before (-1) the open one; None at either end of the set.

        An input that has just failed to open is skipped, so that it does not block Next File.
        """
        places = [
            self.names.index(name)
            for name in (self.current, self.failed_to_open)
            if name and name in self.names
        ]
        index = (max if by > 0 else min)(places, default=-1) + by
        return self.names[index] if 0 <= index < len(self.names) else None

    def status(self, name: str) -> Status | None:
        """The status of a test; None until it has been checked."""
        checked = self._checked.get(name)
        return checked.status if checked else None

    def counts(self) -> Counter[Status | None]:
        """How many tests have each status."""
        return Counter(map(self.status, self.names))

    def needing(self, cure: Cure) -> list[str]:
        """The names of the inputs whose tests have a fault that this automatic fix (`Cure`) repairs."""
        return [name for name in self.names if name in self._checked and cure in self._checked[name].cures]

    def input_stamps(self) -> dict[str, Stamp]:
        """The version (see `stamp_of`) that each input file had when it was last checked."""
        return {name: self._checked[name].stamps[name] for name in self.names if name in self._checked}

    def open(self, tests: TestSet) -> None:
        """Make `tests` the open set, and check it in the background. Unchanged files keep their results."""
        is_same_folder = self.tests and self.tests.path == tests.path and not tests.is_zip
        # A copy, since a cancelled job may yet write a result that is out of date.
        self.tests, self._checked = tests, dict(self._checked) if is_same_folder else {}
        self.changed.emit()  # first, so that the views do not share the interpreter with the job
        self._job.start(partial(_check_changed, tests, self._checked), self._on_checked)

    def close(self) -> None:
        if self.tests:
            self._job.cancel()
            self.tests, self._checked = None, {}
            self.changed.emit()

    def refresh(self) -> None:
        """List a folder again, and check the tests that have changed. A zip stays as it was read."""
        if (tests := self.tests) and not tests.is_zip:
            self._job.start(partial(_list_again, tests), lambda job: self.open(job.take_result()))
        self.refreshed.emit()

    def _on_checked(self, job: Job[None]) -> None:
        self.progressed.emit()
        job.take_result()  # or a fault of ours would pass in silence

    def _on_document_changed(self) -> None:
        before, self._source = self._source, self._document.source
        could_go_back, self._could_go_back = self._could_go_back, self._document.can_go_back
        if could_go_back and not self._could_go_back:  # an unreadable file is mended, and so open at last
            self._on_document_loaded()
        if self.tests and self._source is not before:
            self.refresh()
            self.changed.emit()

    def _on_document_loaded(self) -> None:
        self.failed_to_open = None
        if self.current is None and not self._document.can_go_back:
            self.close()


def _list_again(tests: TestSet, _: Progress) -> TestSet:
    with suppress(OSError):  # the files of a folder that is gone turn faulty
        return open_test_set(tests.path)
    return tests


def _check_changed(tests: TestSet, checked: dict[str, CheckedTest], progress: Progress) -> None:
    for name, stage in stages(tests.inputs, progress):
        stamps = stamps_of_test(tests, name)
        if name not in checked or checked[name].stamps != stamps:
            result = check_stored(tests, name, stage)
            checked[name] = CheckedTest(result.status, result.cures, stamps)


def stamps_of_test(tests: TestSet, name: str) -> dict[str, Stamp]:
    """The current versions (see `stamp_of`) of a test's input file and answer files, by file name."""
    return {each: stamp_of(tests.path / each) for each in (name, *tests.pairs[name])}
