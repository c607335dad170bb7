"""Playing the search of the dungeon in view."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dungeon_studio.core.search.replay import Moment, Timeline, horizon
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.solver import Solver

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
STEPS_A_SECOND = 3
LONGEST_SPREAD_SECONDS = 20  # at normal speed; a longer search takes larger steps
FRAME_MS = 16


class Playback(QObject):
    changed = Signal()
    playing_changed = Signal()
    stepped = Signal(Moment)
    """Playback has come to this moment. `changed` follows."""
    hiding_changed = Signal()
    """`hides_answer` has changed."""

    def __init__(self, document: Document, options: Options, solver: Solver, busy: Busy) -> None:
        super().__init__(document)
        self._options, self._solver, self._busy = options, solver, busy
        self.timeline: Timeline | None = None
        self.position: int | None = None
        """The index of the step shown. None while stopped, when the views show the whole path and no wave."""
        self.moment: Moment | None = None
        self.furthest = 0
        """The furthest position that has been seen, since playback last began."""
        self._is_revealed = False  # in this presentation, of this dungeon
        self._hid_answer = False
        self._once_solved: Callable[[], None] | None = None
        self._owed_steps, self._last_tick = 0.0, 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        solver.changed.connect(self._follow_solver)
        document.dungeon_changed.connect(self.stop)
        document.switched.connect(self._begin_unsolved)
        options.presenting.changed.connect(self._begin_unsolved)
        options.by_dequeue.changed.connect(self._follow_step_size)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def hides_answer(self) -> bool:
        """Whether the views must keep the answer back, with all from which it could be told."""
        if self.moment:
            return not self.moment.has_answer
        return self._once_solved is not None or (self._options.presenting.value and not self._is_revealed)

    @property
    def knows_length(self) -> bool:
        return self.timeline is not None and self.furthest >= self.timeline.spread_steps - 1

    @property
    def length(self) -> int:
        """The last position on the scrubber: the true one only once the end of the search has been seen."""
        return self.timeline.last if self.timeline and self.knows_length else horizon(self.furthest)

    def reveal_answer(self) -> None:
        self._stop(is_revealed=True)

    def hide_answer(self) -> None:
        """In a presentation, go back to the unsolved dungeon."""
        self._stop(is_revealed=False)

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        elif timeline := self._solved(self.toggle):
            self._owed_steps, self._last_tick = 0.0, time.monotonic()
            self._timer.start()
            self.playing_changed.emit()
            self._show(0 if self.position in (None, timeline.last) else self.position)

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.playing_changed.emit()

    def stop(self) -> None:
        if self.position is not None or self._once_solved:
            self._stop(self._is_revealed)

    def step(self, by: int) -> None:
        """Move by some steps. From a stop, forward leads to the beginning and back to the end, if it may."""
        if self.position is not None:
            self.seek(max(0, self.position + by))
        else:
            self.seek(0 if by > 0 or self.hides_answer else -1)

    def seek(self, position: int) -> None:
        """Pause at a position; -1 is the end."""
        if timeline := self._solved(lambda: self.seek(position)):
            self.pause()
            self._show(timeline.last if position < 0 else min(position, timeline.last))

    def seek_minute(self, minute: int) -> None:
        if self.timeline:
            self.seek(self.timeline.position_of(minute))

    def _stop(self, is_revealed: bool) -> None:
        self._once_solved, self._is_revealed = None, is_revealed
        self.pause()
        self._show(None)

    def _begin_unsolved(self) -> None:
        if self._options.presenting.value:
            self.hide_answer()
        elif self.position is None:
            self.hide_answer()
            self._solver.drop_unasked()

    def _solved(self, then: Callable[[], None]) -> Timeline | None:
        """The timeline, if the dungeon is solved. If not, solve it, and call `then` when that is done."""
        if not self._solver.is_current:
            self._solver.solve()
        if self._solver.is_current:  # Live can be that quick
            return self.timeline
        self._once_solved = then if self._solver.is_pending else None
        return None

    def _follow_solver(self) -> None:
        analysis = self._solver.analysis
        if self._once_solved and not (self._solver.is_pending or self._solver.is_current):
            self.stop()
        if analysis is not (self.timeline and self.timeline.analysis):
            self.timeline = None if analysis is None else Timeline(analysis, self._options.by_dequeue.value)
            self.pause()
            self._show(None)
            self._busy.when_idle(self._resume)

    def _resume(self) -> None:
        if self._solver.is_current and (then := self._once_solved):
            self._once_solved = None
            then()

    def _follow_step_size(self) -> None:
        if (old := self.timeline) is None:
            return
        knew_length, self.timeline = self.knows_length, Timeline(old.analysis, self._options.by_dequeue.value)
        self.furthest = self.timeline.last if knew_length else 0
        if self.position is None or self.moment is None:
            self._show(None)
        elif self.position < old.spread_steps:
            self._show(self.timeline.position_of(self.moment.minute))
        else:
            self._show(self.position - old.spread_steps + self.timeline.spread_steps)

    def _tick(self) -> None:
        before, self._last_tick = self._last_tick, time.monotonic()
        if self.timeline is None or self.position is None or self._busy.is_active:
            return
        spreading = self.position < self.timeline.spread_steps
        steps = self.timeline.spread_steps if spreading else self.timeline.last_minute
        rate = max(STEPS_A_SECOND, steps / LONGEST_SPREAD_SECONDS) * self._options.speed.value
        self._owed_steps += (self._last_tick - before) * rate * (1 if spreading else 2)
        whole, self._owed_steps = divmod(self._owed_steps, 1)
        position = min(self.position + int(whole), self.timeline.last)
        if position == self.timeline.last:
            self.pause()
        if whole or not self.is_playing:
            self._show(position)

    def _show(self, position: int | None) -> None:
        begins = self.position is None and position == 0
        self.position = position
        self.moment = None if self.timeline is None or position is None else self.timeline.moment(position)
        if position is None:
            self.furthest = self.timeline.last if self.timeline and not self.hides_answer else 0
        else:
            self.furthest = 0 if begins else max(self.furthest, position)
        if self.moment:
            if self.moment.has_answer and not self._is_revealed and self._options.presenting.value:
                self._solver.solve()  # so that it stays solved after the presentation
            self._is_revealed = self.moment.has_answer
            self.stepped.emit(self.moment)
        self.changed.emit()
        if self.hides_answer != self._hid_answer:
            self._hid_answer = self.hides_answer
            self.hiding_changed.emit()
