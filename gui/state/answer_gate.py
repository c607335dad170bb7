"""Decides whether a dungeon's solution may be shown, and is the only way for views to get one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search.analysis import Analysis, analyse
from dungeon_studio.core.search.replay import Moment
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.options import Option, Options
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.state.solver import Answers, Solver


class AnswerGate(QObject):
    """Stands between the solver and everything that shows a solution, to keep answers from showing early.

    The answer is hidden while playback has not come to it. It is also hidden during a *hold*, which a
    presentation or an exercise begins with `hold` and ends with `release`, until the user asks for it. The
    solver is not asked for a hidden answer, so it has none to show when the hold ends.
    """

    changed = Signal()
    """Emitted when the solution changes, is hidden, or is shown."""

    def __init__(
        self, document: Document, options: Options, solver: Solver, playback: Playback, wait: Wait
    ) -> None:
        super().__init__(document)
        self._document, self._options, self._wait = document, options, wait
        self._solver, self._playback = solver, playback
        self._holds = 0
        self._is_revealed = False  # since the hold began, and of the dungeon in view
        self._was_hidden = False
        self.progressed = solver.progressed
        document.switched.connect(self.hide)
        connect_all([solver.changed, playback.stopped], self._update)
        playback.stepped.connect(self._on_stepped)
        playback.analysis_needed.connect(self._load_playback)
        options.solve_as_i_draw.changed.connect(self._on_solve_as_i_draw_changed)
        for option in options.distances, options.all_routes:
            option.changed.connect(partial(self._solve_if_on, option))

    @property
    def is_held(self) -> bool:
        return self._holds > 0

    @property
    def is_hidden(self) -> bool:
        """Whether the current dungeon's answer must be hidden now, with anything that would give it away."""
        if moment := self._playback.moment:
            return not moment.has_answer
        return self.is_held and not self._is_revealed

    @property
    def solution(self) -> Analysis | None:
        """The current dungeon's analysis; None if it is unsolved or hidden.

        With Solve as I Draw it may be that of the previous edit, until the new one is ready.
        """
        return None if self.is_hidden else self._solver.analysis

    @property
    def current_solution(self) -> Analysis | None:
        """Like `solution`, but None if that belongs to an earlier version of the dungeon."""
        return None if self.is_hidden else self._solver.current

    @property
    def is_pending(self) -> bool:
        """Whether the solver is working on the current dungeon, or is about to."""
        return self._solver.is_pending

    @property
    def is_overdue(self) -> bool:
        """Whether solving has taken long enough for the views to show that their solution is out of date."""
        return self._solver.is_overdue and not self.is_hidden

    @property
    def fraction(self) -> float | None:
        """The solver's progress, from 0 to 1; None while it is idle."""
        return self._solver.fraction

    def shows_minutes(self, dungeon: Dungeon) -> bool:
        """Whether this dungeon of the document has an answer that may be shown."""
        is_hidden = self.is_hidden if dungeon is self._document.dungeon else self.is_held
        return not is_hidden and dungeon in self._solver.answers

    def minutes(self, dungeon: Dungeon) -> int | None:
        """The answer of a dungeon for which `shows_minutes` is true; None if it is trapped."""
        return self._solver.answers[dungeon]

    def hold(self) -> None:
        """Begin hiding answers, as for a presentation, until `release`.

        `reveal` shows one dungeon's at a time.
        """
        self._holds += 1
        self.hide()

    def release(self) -> None:
        self._holds -= 1
        self._update()

    def hide(self) -> None:
        """Stop playback. In a presentation or an exercise, also hide an answer that was revealed."""
        self._is_revealed = False
        self._playback.stop()
        self._update()

    def reveal(self) -> None:
        """Stop playback, solve the current dungeon and show its answer.

        The file's other dungeons are solved too, unless a presentation or an exercise holds answers back.
        """
        self._is_revealed = True
        self._playback.stop()
        self._solver.solve(() if self.is_held else self._document.dungeons)

    def stop_solving(self) -> None:
        self._solver.stop()

    def solve_unseen(self) -> Analysis:
        """Solve the current dungeon for the caller alone, as for playback or an export, and wait for it.

        The views still show the dungeon as unsolved. Raises Cancelled if the user will not wait.
        """
        return self._solver.current or self._wait(tr("Solving…"), partial(analyse, self._document.current))

    def all_minutes(self, dungeons: Sequence[Dungeon]) -> list[int | None]:
        """Solve these dungeons, as for an answer file, and return each one's minutes; None if it is trapped.

        While a presentation or an exercise holds answers back, the results are not cached, since the list of
        dungeons would show them afterwards.
        """
        answers = Answers() if self.is_held else self._solver.answers
        minutes = self._wait(tr("Solving…"), partial(answers.complete, list(dungeons)))
        self._solver.refresh()
        return minutes

    def _load_playback(self) -> None:
        if self._document.dungeon and not self._document.dungeon.missing:
            with suppress(Cancelled):
                self._playback.load(self.solve_unseen())

    def _on_stepped(self, moment: Moment) -> None:
        self._is_revealed = moment.has_answer
        if moment.has_answer and not self._solver.is_current and (timeline := self._playback.timeline):
            self._solver.accept(timeline.analysis)
        elif self.is_hidden != self._was_hidden:
            self._update()

    def _on_solve_as_i_draw_changed(self) -> None:
        self._update()
        if self._options.solve_as_i_draw.value:
            self._solver.compile_search()
            self._solve_unless_held()

    def _solve_if_on(self, option: Option[bool]) -> None:
        if option.value:
            self._solve_unless_held()

    def _solve_unless_held(self) -> None:
        if not self.is_held:
            self._solver.solve(self._document.dungeons)

    def _update(self) -> None:
        # Once a held answer is revealed, every what-if gets its answer too.
        self._solver.solve_every_edit(
            self._is_revealed if self.is_held else self._options.solve_as_i_draw.value
        )
        if self._playback.moment is None:
            self._playback.load(self.solution)
        self._was_hidden = self.is_hidden
        self.changed.emit()
