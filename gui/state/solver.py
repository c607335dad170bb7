"""Solves in the background: first the dungeon in view, then the rest of the file."""

import weakref
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.analysis import Analysis, analyse
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.search.solution import minutes_of
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Job, LatestJob, Result

DIM_AFTER_MS = 100
MAX_CELLS_MID_STROKE = 2_000_000
"""The largest dungeon whose solving is not restarted by each edit, so that routes appear during a drag."""
SECONDS_FOR_NEW_ROUTE = 0.03
"""How long an edit waits for its new route, so that the two are painted in one frame."""


class Answers:
    """A cache of each solved dungeon's minutes, by identity.

    An entry is dropped when its dungeon is freed.
    """

    def __init__(self) -> None:
        self._minutes: dict[int, int | None] = {}

    def __contains__(self, dungeon: Dungeon) -> bool:
        return id(dungeon) in self._minutes

    def __getitem__(self, dungeon: Dungeon) -> int | None:
        return self._minutes[id(dungeon)]

    def __setitem__(self, dungeon: Dungeon, minutes: int | None) -> None:
        if dungeon not in self:
            weakref.finalize(dungeon, self._minutes.pop, id(dungeon), None).atexit = False
        self._minutes[id(dungeon)] = minutes

    def complete(self, dungeons: list[Dungeon], progress: Progress) -> list[int | None]:
        """Return the minutes of these dungeons, and solve those that need it. Call it on a worker thread."""
        unsolved = [dungeon for dungeon in dungeons if dungeon not in self]
        for dungeon, minutes in zip(unsolved, minutes_of(unsolved, progress), strict=True):
            self[dungeon] = minutes
        return [self[dungeon] for dungeon in dungeons]


class Solver(QObject):
    """Works out answers in the background. Whether they may be shown is for the `AnswerGate` to say."""

    changed = Signal()
    """Emitted when the analysis changes, or when `is_overdue` does."""
    progressed = Signal()
    """Emitted when the fraction done changes, or more answers are known."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.answers = Answers()
        self.analysis: Analysis | None = None
        """The current dungeon's analysis. With Solve as I Draw it may be that of the previous edit."""
        self.is_overdue = False
        """Whether solving has taken long enough for the views to show that their solution is out of date."""
        self.fraction: float | None = None
        self._solves_every_edit = False
        self._asked: Dungeon | None = None
        self._stopped: Dungeon | None = None
        self._rest: list[Dungeon] = []
        self._job, self._compiler = LatestJob(self), LatestJob(self)
        self._solving: Dungeon | None = None
        self._overdue_timer = QTimer(self, singleShot=True, interval=DIM_AFTER_MS)
        self._overdue_timer.timeout.connect(self._become_overdue)
        self._job.progressed.connect(self._report)
        document.switched.connect(self._forget)
        document.dungeon_changed.connect(self.refresh)

    @property
    def is_current(self) -> bool:
        return self.analysis is not None and self.analysis.dungeon is self._document.dungeon

    @property
    def current(self) -> Analysis | None:
        """The analysis, unless it is of an earlier version of the dungeon."""
        return self.analysis if self.is_current else None

    @property
    def is_pending(self) -> bool:
        """Whether the dungeon in view is to be solved, and is not yet."""
        dungeon = self._document.dungeon
        if dungeon is None or dungeon.missing or self.is_current or dungeon is self._stopped:
            return False
        return self._solves_every_edit or dungeon is self._asked or dungeon in self.answers

    def solve(self, others: Sequence[Dungeon] = ()) -> None:
        """Solve the dungeon in view, and then find the answers of these others."""
        self._asked, self._stopped, self._rest = self._document.dungeon, None, list(others)
        self.refresh()

    def solve_every_edit(self, on: bool) -> None:
        if on != self._solves_every_edit:
            self._solves_every_edit = on
            self.refresh()

    def compile_search(self) -> None:
        """Load the compiled search in the background, so that solving keeps up with a stroke."""
        if not (JIT.is_compiled or self._compiler.is_running):
            self._compiler.start(lambda _: JIT.compile(), Job.take_result)

    def accept(self, analysis: Analysis) -> None:
        """Take an analysis of the dungeon in view that was made elsewhere."""
        self._keep(analysis)
        self.refresh()

    def stop(self) -> None:
        self._stopped, self._rest = self._document.dungeon if self.is_pending else None, []
        self.refresh()

    def refresh(self) -> None:
        """Cancel the work and drop the results that are out of date, and start solving what is pending."""
        if self._job.is_running and not self._is_job_wanted:
            self._job.cancel()
            self._report(None)
        if self.analysis and not (self.is_current or self._stands_in(self.analysis.dungeon)):
            self.analysis = None
        if not self._job.is_running and self._keeps_up:
            self._start_solving()
            if self._job.finish_within(SECONDS_FOR_NEW_ROUTE):
                return
        self._advance()

    @property
    def _is_job_wanted(self) -> bool:
        if (solving := self._solving) is None or not self.is_pending:
            return False
        return solving is self._document.dungeon or (
            self._stands_in(solving) and solving.size <= MAX_CELLS_MID_STROKE
        )

    @property
    def _keeps_up(self) -> bool:
        """Whether this edit is worth a short wait for its route: all are solved, by the compiled search."""
        awaits = self._solves_every_edit and JIT.is_compiled and self.is_pending
        return awaits and self._document.current.size <= MAX_CELLS_MID_STROKE

    def _stands_in(self, earlier: Dungeon) -> bool:
        """Whether an earlier version's route may be shown until that of the dungeon in view is ready."""
        return self._solves_every_edit and self.is_pending and earlier.shape == self._document.current.shape

    def _forget(self) -> None:
        self.analysis = self._stopped = self._solving = None

    def _advance(self) -> None:
        """Start the next job if none is running."""
        if not self.is_pending:
            self.is_overdue = False
            self._overdue_timer.stop()
        elif not self._overdue_timer.isActive():
            self._overdue_timer.start()
        if not self._job.is_running and self.is_pending:
            self._start_solving()
        elif not self._job.is_running and self._rest:
            solvable = {id(dungeon) for dungeon in self._document.dungeons if not dungeon.missing}
            self._rest = [each for each in self._rest if id(each) in solvable and each not in self.answers]
            if self._rest:
                self._solving = None
                self._job.start(partial(self.answers.complete, self._rest), self._take_result)
        self.changed.emit()

    def _start_solving(self) -> None:
        self._solving = self._document.current
        self._job.start(partial(analyse, self._solving), self._take_result)

    def _report(self, fraction: float | None) -> None:
        self.fraction = fraction
        self.progressed.emit()

    def _take_result(self, job: Job[Result]) -> None:
        self._solving = None
        try:
            if isinstance(result := job.take_result(), Analysis):
                self._keep(result)
        except Exception:  # such as running out of memory: trying again would only fail again
            self.stop()
            raise
        finally:
            self._report(None)
        self._advance()

    def _keep(self, analysis: Analysis) -> None:
        old, new = self.analysis and self.analysis.route, analysis.route
        if old and new and old is not new and np.array_equal(old.path, new.path):
            analysis = replace(analysis, route=old)  # so that the views keep their pictures of it
        self.analysis, self.is_overdue = analysis, False
        self._overdue_timer.stop()
        self.answers[analysis.dungeon] = analysis.minutes

    def _become_overdue(self) -> None:
        self.is_overdue = True
        self.changed.emit()
