"""The strength of the open file or set, measured in the background."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS
from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import read
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.open_set import OpenSet


class Exposure(NamedTuple):
    """The first dungeon that exposes a mistake."""

    name: str | None
    """The name of its file in the set; None if a lone file was measured."""
    dungeons: Sequence[Dungeon]
    dungeon: int


class Measure(NamedTuple):
    exposures: dict[Mistake, Exposure | None]
    is_partial: bool
    """Some files or dungeons were passed over."""


class Strength(QObject):
    changed = Signal()
    progressed = Signal(float)

    def __init__(self, document: Document, open_set: OpenSet) -> None:
        super().__init__(document)
        self._document, self._set = document, open_set
        self.tests: TestSet | None = None
        """The set that is measured, if the document is one of its files."""
        self.result: Measure | None = None
        self.is_outdated = False
        """The dungeons have been edited since, or the edits that were measured have been given up."""
        self._source, self._dungeons, self._was_modified = (
            document.source,
            document.dungeons,
            document.is_modified,
        )
        self._job = LatestJob(self)
        self._job.progressed.connect(self.progressed)
        document.changed.connect(self._notice_edits)

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    @property
    def is_of_open_set(self) -> bool:
        return bool(self.tests and self._set.tests and self.tests.path == self._set.tests.path)

    @property
    def slipping(self) -> list[Mistake]:
        """The mistakes that no dungeon exposes."""
        return [each for each, at in self.result.exposures.items() if at is None] if self.result else []

    def measure(self) -> None:
        """Begin afresh. The open file counts with its edits, saved or not."""
        name = self._set.current
        self.tests, self.result = self._set.tests if name else None, None
        self.is_outdated = False
        self._job.start(partial(_measure, self.tests, name, self._document.dungeons), self._finish)
        self.changed.emit()

    def cancel(self) -> None:
        self._job.cancel()
        self.changed.emit()

    def _notice_edits(self) -> None:
        document = self._document
        is_other_file = document.source.location != self._source.location
        if document.dungeons is not self._dungeons and (self._was_modified or not is_other_file):
            self.is_outdated = True
            self.changed.emit()
        self._source, self._dungeons, self._was_modified = (
            document.source,
            document.dungeons,
            document.is_modified,
        )

    def _finish(self, job: Job[Measure]) -> None:
        self.result = job.take_result()
        self.changed.emit()


def _measure(tests: TestSet | None, current: str | None, dungeons: Dungeons, progress: Progress) -> Measure:
    names: list[str | None] = [*tests.inputs] if tests else [None]
    files: list[Sequence[Dungeon]] = []
    is_partial = False
    for done, name in enumerate(names):
        stage = sub_progress(progress, done / len(names) / 10, (done + 1) / len(names) / 10)
        stage(0)
        try:
            files.append(
                read(tests.read(name), stage).dungeons if tests and name and name != current else dungeons
            )
        except (OSError, FormatError):
            files.append([])
            is_partial = True
    is_partial |= any(each.missing or each.size > MAX_SIMULATED_CELLS for file in files for each in file)
    places = strength(files, sub_progress(progress, 0.1, 1))
    exposures = {
        mistake: place and Exposure(names[place.file], files[place.file], place.dungeon)
        for mistake, place in places.items()
    }
    return Measure(exposures, is_partial)
