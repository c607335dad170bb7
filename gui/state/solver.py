"""Solves in the background: first the dungeon in view, then the rest of the file."""

import weakref
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.core.search.analysis import Analysis, analyse
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.search.solution import minutes_of
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Job, Task
from dungeon_studio.gui.state.options import Options

DIM_AFTER_MS = 100
QUICK_CELLS = 30_000
"""The most cells that Live solves on the UI thread: compiled, that is quicker than handing them over."""
LIVE_CELLS = 2_000_000
"""The most cells for which Live finishes a solve of an overtaken version, so that a drag shows routes."""
LIVE_WAIT_SECONDS = 0.03
"""How long an edit waits for Live's new route. A frame with the old one would only hold it up."""


class Answers:
    """The minutes of solved dungeons. An answer belongs to one value and dies with it, so none is stale."""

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
        """The minutes of all these, solving those that need it. For a worker thread."""
        unsolved = [dungeon for dungeon in dungeons if dungeon not in self]
        for dungeon, minutes in zip(unsolved, minutes_of(unsolved, progress), strict=True):
            self[dungeon] = minutes
        return [self[dungeon] for dungeon in dungeons]


class Solver(QObject):
    changed = Signal()
    """The analysis has changed, or has become overdue."""
    progressed = Signal()
    """The fraction done or the answers have changed."""

    def __init__(self, document: Document, options: Options) -> None:
        super().__init__(document)
        self._document, self._options = document, options
        self.answers = Answers()
        self.analysis: Analysis | None = None
        """The solution of the dungeon in view; with Live, perhaps of a version just before."""
        self.is_overdue = False
        """A result has been awaited for so long that the user should see it."""
        self.fraction: float | None = None
        self._asked: Dungeon | None = None
        self._stopped: Dungeon | None = None
        self._rest: list[Dungeon] = []
        self._job: Job[Any] | None = None
        self._solving: Dungeon | None = None
        self._loader: Job[None] | None = None
        self._overdue_timer = QTimer(self, singleShot=True, interval=DIM_AFTER_MS)
        self._overdue_timer.timeout.connect(self._become_overdue)
        document.switched.connect(self._forget)
        document.dungeon_changed.connect(self.refresh)
        options.presenting.changed.connect(self.refresh)
        options.live.changed.connect(self._follow_live)
        options.distances.changed.connect(self._follow_distances)

    @property
    def is_current(self) -> bool:
        return self.analysis is not None and self.analysis.dungeon is self._document.dungeon

    @property
    def current(self) -> Analysis | None:
        """The analysis, unless it is of an earlier version."""
        return self.analysis if self.is_current else None

    @property
    def is_pending(self) -> bool:
        """Whether the dungeon in view is to be solved, and is not yet."""
        dungeon = self._document.dungeon
        if dungeon is None or dungeon.missing or self.is_current or dungeon is self._stopped:
            return False
        return self._options.solves_every_edit or dungeon is self._asked or dungeon in self.answers

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def solve(self) -> None:
        self._asked, self._stopped = self._document.dungeon, None
        self._rest = [] if self._options.presenting.value else list(self._document.dungeons)
        if analysis := self.current:
            self._accept(analysis)
        self._advance()

    def stop(self) -> None:
        self._stopped, self._rest = self._document.dungeon if self.is_pending else None, []
        self.refresh()

    def drop_unasked(self) -> None:
        """Forget a solution that a presentation has worked out ahead, and that nobody has asked for."""
        if self.analysis and self.analysis.dungeon not in self.answers:
            self.analysis = None
            self.refresh()

    def refresh(self) -> None:
        """Drop what is no longer wanted, and start on what is."""
        if self._job and not (
            self._solving and self._stands_in(self._solving) and self._solving.size <= LIVE_CELLS
        ):
            self._job.cancel()
        if self.analysis and not (self.is_current or self._stands_in(self.analysis.dungeon)):
            self.analysis = None
        if self._job is None and self._is_live_within(LIVE_CELLS) and not self._is_live_within(QUICK_CELLS):
            job = self._start_solving()
            if job.join(LIVE_WAIT_SECONDS):
                job.blockSignals(True)  # they would come after its result was taken
                self._take_result()
                return
        self._advance()

    def _is_live_within(self, cells: int) -> bool:
        """Whether Live has a dungeon of at most so many cells to solve, and the compiled search for it."""
        is_live = self._options.solves_every_edit and JIT.is_compiled and self.is_pending
        return is_live and self._document.current.size <= cells

    def _stands_in(self, earlier: Dungeon) -> bool:
        """Whether Live may show this version's solution until that of the dungeon in view is ready."""
        return (
            self._options.solves_every_edit
            and self.is_pending
            and earlier.shape == self._document.current.shape
        )

    def _forget(self) -> None:
        self.analysis = self._stopped = self._solving = None

    def _follow_live(self) -> None:
        if self._options.live.value:
            self.solve()
            self._loader = self._loader or Job(lambda _: JIT.compile(), self)
        else:
            self.refresh()

    def _follow_distances(self) -> None:
        if self._options.distances.value:
            self.solve()

    def _advance(self) -> None:
        if self._is_live_within(QUICK_CELLS):
            self._accept(analyse(self._document.current))
        if not self.is_pending:
            self.is_overdue = False
            self._overdue_timer.stop()
        elif not self._overdue_timer.isActive():
            self._overdue_timer.start()
        if self._job is None and self.is_pending:
            self._start_solving()
        elif self._job is None and self._rest:
            solvable = {id(dungeon) for dungeon in self._document.dungeons if not dungeon.missing}
            self._rest = [each for each in self._rest if id(each) in solvable and each not in self.answers]
            if self._rest:
                self._start(partial(self.answers.complete, self._rest))
        self.changed.emit()

    def _start_solving(self) -> Job[object]:
        self._solving = self._document.current
        return self._start(partial(analyse, self._solving))

    def _start(self, task: Task[object]) -> Job[object]:
        self._job = job = Job(task, self)
        job.progressed.connect(self._report)
        job.ended.connect(self._take_result)
        return job

    def _report(self, fraction: float | None) -> None:
        self.fraction = fraction
        self.progressed.emit()

    def _take_result(self) -> None:
        job, solved, self._job, self._solving = self._job, self._solving, None, None
        try:
            with suppress(Cancelled):
                result = job and job.take_result()
                if (
                    isinstance(result, Analysis)
                    and solved
                    and (solved is self._document.dungeon or self._stands_in(solved))
                ):
                    self._accept(result)
        except Exception:  # such as running out of memory: trying again would only fail again
            self.stop()
            raise
        finally:
            self._report(None)
        self._advance()

    def _accept(self, analysis: Analysis) -> None:
        self.analysis, self.is_overdue = analysis, False
        self._overdue_timer.stop()
        if analysis.dungeon is self._asked or not self._options.presenting.value:
            self.answers[analysis.dungeon] = analysis.minutes

    def _become_overdue(self) -> None:
        self.is_overdue = True
        self.changed.emit()
