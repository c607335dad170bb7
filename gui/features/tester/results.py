"""The results of the latest test, which fill in while it runs in the background."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from dungeon_studio.core.progress import Progress
from dungeon_studio.core.tester.batch import ProgramResult, result_of, run_batch
from dungeon_studio.core.tester.command_line import Submission, submission_of
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.tester.session import run_tests
from dungeon_studio.core.tester.students import Student
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.source_file import Stamp, stamp_of


@dataclass(eq=False)
class Row:
    """One program that is being tested, and its result so far."""

    name: str = ""
    stamps: dict[Path, Stamp] = field(default_factory=dict)
    """The versions (see `stamp_of`) of the program's files when the test began."""
    submission: Submission | None = None
    """What was run; None for pasted output."""
    result: ProgramResult | None = None
    is_stale: bool = False
    """Whether the program or the tests have changed since the test began, so that its verdict is outdated."""


class Results(QObject):
    """Runs programs on the tests in the background, and holds a `Row` with the result of each."""

    reset = Signal()
    """Emitted when the rows are replaced."""
    row_changed = Signal(int)
    ended = Signal()
    """Emitted when the test finishes or is cancelled."""
    _found = Signal(object, object)  # a Row and its ProgramResult, from the job's thread

    def __init__(self, subject: Callable[[], object], parent: QObject) -> None:
        """`subject` gives a value that stays equal for as long as a new run would have the same tests."""
        super().__init__(parent)
        self._subject_now = subject
        self._subject: object = None
        self.rows: list[Row] = []
        self.is_table = False
        self.note = ""
        """A sentence that names the files of the folder that were skipped, as they are not source code."""
        self._job = LatestJob(self)
        self.progressed = self._job.progressed
        self._found.connect(self._on_found, Qt.ConnectionType.QueuedConnection)

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    def test_one(self, words: list[str], inputs: Sequence[Input], time_limit: float) -> None:
        """Test a program. If it fails, its row gets the verdict first, and the explanation later."""
        submission = submission_of(words)
        stamps = {Path(word): stamp_of(Path(word)) for word in words if os.path.isfile(word)}  # noqa: PTH113
        row = Row("", stamps, submission)

        def show_verdict(first: Report) -> None:
            self._found.emit(row, ProgramResult(row.name, first))

        def test(progress: Progress) -> None:
            run = partial(run_tests, submission, inputs, time_limit, progress, show_verdict)
            self._found.emit(row, result_of(row.name, run))

        self._replace([row], test)

    def test_many(
        self, students: Sequence[Student], inputs: Sequence[Input], time_limit: float, note: str
    ) -> None:
        self.note = note
        rows = [
            Row(each.name, {path: stamp_of(path) for path in each.paths}, each.source) for each in students
        ]

        def test(progress: Progress) -> None:
            with closing(run_batch(students, inputs, time_limit, progress)) as finished:
                for index, result in finished:
                    self._found.emit(rows[index], result)

        self._replace(rows, test, is_table=True)

    def set_result(self, result: ProgramResult) -> None:
        """Show a result for which no program is run: that of pasted output, or why testing cannot begin."""
        self._replace([Row(result=result)])

    def clear(self) -> None:
        self._replace([])

    def cancel(self) -> None:
        """Stop testing, and end the running programs. The results so far are kept."""
        self._job.cancel()
        self.ended.emit()

    def mark_stale_rows(self) -> None:
        has_other_tests = bool(self.rows) and self._subject_now() != self._subject
        for index, row in enumerate(self.rows):
            is_stale = has_other_tests or any(stamp_of(path) != stamp for path, stamp in row.stamps.items())
            if is_stale != row.is_stale:
                row.is_stale = is_stale
                self.row_changed.emit(index)

    def _replace(
        self, rows: list[Row], test: Callable[[Progress], None] | None = None, *, is_table: bool = False
    ) -> None:
        self.rows, self.is_table, self._subject = rows, is_table, self._subject_now()
        self._job.cancel()
        if test:
            self._job.start(test, self._on_ended)
        self.reset.emit()

    def _on_found(self, row: Row, result: ProgramResult) -> None:
        if row in self.rows:
            row.result = result
            self.row_changed.emit(self.rows.index(row))

    def _on_ended(self, job: Job[None]) -> None:
        self.ended.emit()
        job.take_result()  # or a fault of ours would pass in silence
