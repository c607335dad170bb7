"""The set of tests that is open in a window, and the state of each of its files."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.testsets.checking import Status, check_stored
from dungeon_studio.core.testsets.reading import TestSet, open_test_set
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.source_file import Stamp, stamp_of


class Checked(NamedTuple):
    """The state of a test, and the stamps that its files had just before the check."""

    state: Status
    stamps: dict[str, Stamp]


class OpenSet(QObject):
    """Checks the files in the background. It closes when the document is replaced by one from elsewhere."""

    changed = Signal()
    """The set, its files, or the one in view are others."""
    progressed = Signal()
    """More states are known."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.tests: TestSet | None = None
        self._document, self._source = document, document.source
        self._checked: dict[str, Checked] = {}
        self._job = LatestJob(self)
        self._job.progressed.connect(self.progressed)
        document.changed.connect(self._on_document_changed)
        document.loaded.connect(self._close_if_left)
        self.tried: str | None = None
        """A file that the user asked for and that has not opened, so that Next File can get past it."""
        document.loaded.connect(self._forget_tried)

    @property
    def names(self) -> list[str]:
        return self.tests.inputs if self.tests else []

    @property
    def current(self) -> str | None:
        """The name of the document's file in the set, if it is one of them."""
        path = self._document.source.location
        if self.tests and path and path.is_relative_to(self.tests.path):
            name = path.relative_to(self.tests.path).as_posix()
            return name if name in self.names else None
        return None

    @property
    def is_checking(self) -> bool:
        return self._job.is_running

    def neighbour(self, by: int) -> str | None:
        """The next (1) or previous (-1) name, past any that was just tried. Next of none is the first."""
        places = [
            self.names.index(name) for name in (self.current, self.tried) if name and name in self.names
        ]
        index = (max if by > 0 else min)(places, default=-1) + by
        return self.names[index] if 0 <= index < len(self.names) else None

    def state(self, name: str) -> Status | None:
        """None until the file has been checked."""
        checked = self._checked.get(name)
        return checked.state if checked else None

    def counts(self) -> Counter[Status | None]:
        return Counter(map(self.state, self.names))

    def open(self, tests: TestSet) -> None:
        self._checked = {}
        self._check(tests)

    def close(self) -> None:
        if self.tests:
            self._job.cancel()
            self.tests, self._checked = None, {}
            self.changed.emit()

    def refresh(self) -> None:
        """List a folder again, and check the files that have changed. A zip stays as it was read."""
        if (tests := self.tests) and not tests.is_zip:
            self._job.start(partial(_list_again, tests), lambda job: self._check(job.take_result()))

    def _check(self, tests: TestSet) -> None:
        # A copy, since a cancelled job may yet write a result that is out of date.
        self.tests, self._checked = tests, dict(self._checked)
        self.changed.emit()  # first, so that the views do not share the interpreter with the job
        self._job.start(partial(_check_changed, tests, self._checked), self._finish)

    def _finish(self, job: Job[None]) -> None:
        self.progressed.emit()
        job.take_result()  # or a fault of ours would pass in silence

    def _on_document_changed(self) -> None:
        before, self._source = self._source, self._document.source
        if self.tests and self._source is not before:
            self.refresh()
            self.changed.emit()

    def _forget_tried(self) -> None:
        self.tried = None

    def _close_if_left(self) -> None:
        if self.current is None:
            self.close()


def _list_again(tests: TestSet, _: Progress) -> TestSet:
    with suppress(OSError):  # the files of a folder that is gone turn faulty
        return open_test_set(tests.path)
    return tests


def _check_changed(tests: TestSet, checked: dict[str, Checked], progress: Progress) -> None:
    for done, name in enumerate(tests.inputs):
        stage = sub_progress(progress, done / len(tests.inputs), (done + 1) / len(tests.inputs))
        stage(0)
        stamps = {each: stamp_of(tests.path / each) for each in (name, *tests.pairs[name])}
        if name not in checked or checked[name].stamps != stamps:
            checked[name] = Checked(check_stored(tests, name, stage).status, stamps)
