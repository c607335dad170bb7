"""Measures in the background the strength of the open file or set: which known mistakes it exposes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.pitfalls import missing_pitfalls
from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS
from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.progress import Progress, stages, sub_progress
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import read
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.history import Dungeons
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.open_set import OpenSet


class Exposure(NamedTuple):
    """The first dungeon on which a program with a known mistake gives a wrong answer, and so is exposed."""

    name: str | None
    """The name of the dungeon's file in the set; None if a single file was measured."""
    dungeons: Sequence[Dungeon]
    dungeon: int


class StrengthReport(NamedTuple):
    """For each known mistake, the first dungeon that exposes it, if any does."""

    exposures: dict[Mistake, Exposure | None]
    is_of_set: bool
    is_partial: bool
    """Whether anything was skipped: an unreadable file, or a dungeon that is unfinished or too large."""
    missing_pitfalls: list[Dungeon]

    @property
    def slipping(self) -> list[Mistake]:
        """The mistakes that no dungeon exposes, so that a program with one would be accepted."""
        return [mistake for mistake, exposure in self.exposures.items() if exposure is None]


class Strength(QObject):
    """Tries the known mistakes on the open set, or else on the open file. Unsaved edits count."""

    changed = Signal()
    progressed = Signal(float)

    def __init__(self, document: Document, open_set: OpenSet) -> None:
        super().__init__(document)
        self._document, self._set = document, open_set
        self.report: StrengthReport | None = None
        """The latest measurement; None from any change of the dungeons until they are measured again."""
        self._subject: object = None  # what the report, or the running job, is of
        self._job = LatestJob(self)
        self._job.progressed.connect(self.progressed)

    def drop_if_outdated(self) -> None:
        if self._subject not in (None, self._subject_now()):
            self._job.cancel()
            self._subject = self.report = None
            self.changed.emit()

    def update(self) -> None:
        self.drop_if_outdated()
        if self.report is None and not self._job.is_running:
            self._subject, name, document = self._subject_now(), self._set.current, self._document
            edited = {name: document.dungeons} if document.is_modified or name is None else {}
            self._job.start(partial(_measure, self._set.tests if name else None, edited), self._on_measured)

    def cancel(self) -> None:
        self._job.cancel()

    def _subject_now(self) -> object:
        """A key for the dungeons to measure, to tell when the report is stale. Switching files keeps it."""
        document, tests, name = self._document, self._set.tests, self._set.current
        if tests is None or name is None:
            return document.dungeons
        stored = tests if tests.is_zip else (tests.path, self._set.input_stamps())
        return stored, document.is_modified and (name, document.dungeons)

    def _on_measured(self, job: Job[StrengthReport]) -> None:
        self.report = job.take_result()
        self.changed.emit()


def _measure(tests: TestSet | None, edited: dict[str | None, Dungeons], progress: Progress) -> StrengthReport:
    """Find the first dungeon that exposes each known mistake.

    `edited` maps a file's name to unsaved dungeons to use in its place. Without a set, the key is None.
    """
    names: list[str | None] = [*tests.inputs] if tests else [None]
    files: list[Sequence[Dungeon]] = []
    is_partial = False
    for name, stage in stages(names, sub_progress(progress, 0, 0.1)):
        try:
            files.append(
                read(tests.read(name), stage).dungeons
                if tests and name and name not in edited
                else edited[name]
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
    return StrengthReport(exposures, tests is not None, is_partial, missing_pitfalls(files))
