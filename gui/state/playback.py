"""Playing the search of the dungeon in view."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dungeon_studio.core.search.replay import Moment, Timeline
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

    def __init__(self, document: Document, options: Options, solver: Solver, busy: Busy) -> None:
        super().__init__(document)
        self._options, self._solver, self._busy = options, solver, busy
        self.timeline: Timeline | None = None
        self.position: int | None = None
        """The index of the step shown. None while stopped, when the views show the whole path and no wave."""
        self.moment: Moment | None = None
        self._once_solved: Callable[[], None] | None = None
        self._owed_steps, self._last_tick = 0.0, 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        solver.changed.connect(self._follow_solver)
        document.dungeon_changed.connect(self.stop)
        options.by_dequeue.changed.connect(self._follow_step_size)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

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
        self._once_solved = None
        if self.position is not None:
            self.pause()
            self._show(None)

    def step(self, by: int) -> None:
        """Move by some steps. From a stop, forward leads to the beginning and back to the end."""
        self.seek((0 if by > 0 else -1) if self.position is None else max(0, self.position + by))

    def seek(self, position: int) -> None:
        """Pause at a position; -1 is the end."""
        if timeline := self._solved(lambda: self.seek(position)):
            self.pause()
            self._show(timeline.last if position < 0 else min(position, timeline.last))

    def seek_minute(self, minute: int) -> None:
        if self.timeline:
            self.seek(self.timeline.position_of(minute))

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
        if not (self._solver.is_pending or self._solver.is_current):
            self._once_solved = None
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
        self.timeline = Timeline(old.analysis, self._options.by_dequeue.value)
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
        self.position = position
        self.moment = None if self.timeline is None or position is None else self.timeline.moment(position)
        if self.moment:
            self.stepped.emit(self.moment)
        self.changed.emit()
