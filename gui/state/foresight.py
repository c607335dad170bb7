"""What is worked out from a known answer: all the shortest routes, and what a click would make of it."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search import narration
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.search.routes import ShortestRoutes, shortest_routes
from dungeon_studio.core.search.solution import minutes_of
from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.signals import connect_all

COUNT_AFTER_MS = 60
"""How long the count of routes waits, so that it does not slow the painting of a new route."""
SECONDS_FOR_A_FORECAST = 0.004
"""How long a move of the pointer waits for its forecast, so that the two are painted in one frame."""


class Foresight(QObject):
    """Adds to the answer that the gate shows, and to no other. All its work is done in the background."""

    changed = Signal()
    """Emitted when `routes` or `earlier` changes."""
    forecast_changed = Signal()

    def __init__(self, document: Document, gate: AnswerGate, playback: Playback, editor: Editor) -> None:
        super().__init__(document)
        self._document, self._gate, self._playback, self._editor = document, gate, playback, editor
        self.forecast = ""
        """What a click at the pointer, or the drag of S or E, would make of the answer; empty if unknown."""
        self._routes: ShortestRoutes | None = None
        self._known: tuple[Dungeon, int | None] | None = None  # the last edit that was solved, and its answer
        self._earlier: tuple[Dungeon, int | None] | None = None  # the one before
        self._counting, self._forecasting = LatestJob(self), LatestJob(self)
        self._count_timer = QTimer(self, singleShot=True, interval=COUNT_AFTER_MS)
        self._count_timer.timeout.connect(self._count)
        document.switched.connect(self._forget)
        connect_all([gate.changed, editor.gesture_ended], self._on_answer_changed)
        connect_all([editor.pointer_moved, editor.footprint_changed], self._update_forecast)

    @property
    def routes(self) -> ShortestRoutes | None:
        """The shortest routes of the dungeon in view, once its answer is shown and they are counted."""
        solution, routes = self._gate.current_solution, self._routes
        return routes if solution and routes and routes.dungeon is solution.dungeon else None

    @property
    def answer_before(self) -> str:
        """A sentence with the answer from before the last edit; empty unless that was another."""
        solution, earlier = self._gate.current_solution, self._earlier
        differs = solution and earlier and earlier[1] != solution.minutes
        return narration.answer_before(earlier[1]) if earlier and differs else ""

    def _forget(self) -> None:
        self._known = self._earlier = self._routes = None

    def _on_answer_changed(self) -> None:
        solution = self._gate.current_solution
        if solution and not self._editor.gesture and not (self._known and self._known[0] is solution.dungeon):
            self._earlier, self._known = self._known, (solution.dungeon, solution.minutes)
            self._counting.cancel()
            self.changed.emit()
        if solution and not (self._editor.gesture or self.routes or self._counting.is_running):
            self._count_timer.start()
        self._update_forecast()

    def _count(self) -> None:
        if (solution := self._gate.current_solution) and solution.route:
            self._counting.start(partial(shortest_routes, solution), self._on_counted)

    def _on_counted(self, job: Job[ShortestRoutes]) -> None:
        self._routes = job.take_result()
        self.changed.emit()

    def _update_forecast(self) -> None:
        document, known = self._document, self._known
        self._forecasting.cancel()
        self._set_forecast("")
        is_known = known and document.dungeons and known[0] is document.dungeons[document.place.dungeon]
        if not (known and is_known) or self._gate.is_held or self._playback.moment:
            return
        if (edit := self._editor.pending_edit()) is None:
            return

        def solve_edited(progress: Progress) -> str:
            edited = edit()
            if edited.missing or edited == known[0]:
                return ""
            return narration.forecast(next(minutes_of([edited], progress)), known[1])

        self._forecasting.start(solve_edited, lambda job: self._set_forecast(job.take_result()))
        if JIT.is_compiled and known[0].size <= JUDGE_SIDE**3:
            self._forecasting.finish_within(SECONDS_FOR_A_FORECAST)

    def _set_forecast(self, text: str) -> None:
        if text != self.forecast:
            self.forecast = text
            self.forecast_changed.emit()
