"""Playing the search of the dungeon in view."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dungeon_studio.core.search.replay import Moment, Timeline
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.solver import Solver

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
STEPS_A_SECOND = 3
LONGEST_SPREAD_SECONDS = 20  # at normal speed; a longer search takes larger steps
FRAME_MS = 16


class Playback(QObject):
    changed = Signal()
    """Also passes on each change of the solver, which passes on each new dungeon in view."""

    def __init__(self, document: Document, options: Options, solver: Solver, wait: Wait) -> None:
        super().__init__(document)
        self._document, self._options, self._solver, self._wait = document, options, solver, wait
        self.timeline: Timeline | None = None
        self.position: int | None = None
        """None while stopped, when the views show the whole path and no wave."""
        self.moment: Moment | None = None
        self.is_leading = False
        """True while it takes the document to another level, which `changed` is about to announce anyway."""
        self._once_solved: Callable[[], None] | None = None
        self._owed_steps, self._last_tick = 0.0, 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        solver.changed.connect(self._follow_solver)
        document.shown.connect(self.stop)
        options.changed.connect(self._follow_options)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        elif timeline := self._solved(self.toggle):
            self._owed_steps, self._last_tick = 0.0, time.monotonic()
            self._timer.start()
            self._show(0 if self.position in (None, timeline.last) else self.position)

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.changed.emit()

    def stop(self) -> None:
        self._once_solved = None
        if self.position is not None:
            self._timer.stop()
            self._show(None)

    def step(self, by: int) -> None:
        """From a stop, forward is the beginning and back is the end."""
        self.seek((0 if by > 0 else -1) if self.position is None else max(0, self.position + by))

    def seek(self, position: int) -> None:
        """Pause there; -1 is the end."""
        if timeline := self._solved(lambda: self.seek(position)):
            self._timer.stop()
            self._show(timeline.last if position < 0 else min(position, timeline.last))

    def seek_minute(self, minute: int) -> None:
        if self.timeline:
            self.seek(self.timeline.position_of(minute))

    def change_speed(self, steps: int) -> None:
        index = SPEEDS.index(self._options.now.speed) + steps
        self._options.set("speed", SPEEDS[max(0, min(index, len(SPEEDS) - 1))])

    def _solved(self, then: Callable[[], None]) -> Timeline | None:
        """The timeline; or else None now, and `then` is called once there is one."""
        if self._solver.is_current:
            return self.timeline
        self._solver.solve()
        if self._solver.is_current:  # Live can be that quick
            return self.timeline
        self._once_solved = then if self._solver.is_pending else None
        return None

    def _follow_solver(self) -> None:
        analysis = self._solver.analysis
        if not (self._solver.is_pending or self._solver.is_current):
            self._once_solved = None
        if analysis is (self.timeline and self.timeline.analysis):
            self.changed.emit()
            return
        self.timeline = None if analysis is None else Timeline(analysis, self._options.now.by_dequeue)
        self._timer.stop()
        self._show(None)
        if self._solver.is_current and (then := self._once_solved):
            self._once_solved = None
            then()

    def _follow_options(self, name: str) -> None:
        if name == "by_dequeue" and self.timeline:
            old, self.timeline = self.timeline, Timeline(self.timeline.analysis, self._options.now.by_dequeue)
            if self.position is None or self.moment is None:
                self._show(None)
            elif self.position < old.spread_steps:
                self._show(self.timeline.position_of(self.moment.minute))
            else:
                self._show(self.position - old.spread_steps + self.timeline.spread_steps)

    def _tick(self) -> None:
        if self.timeline is None or self.position is None:
            return
        spreading = self.position < self.timeline.spread_steps
        steps = self.timeline.spread_steps if spreading else self.timeline.last_minute
        rate = max(STEPS_A_SECOND, steps / LONGEST_SPREAD_SECONDS) * self._options.now.speed
        now = time.monotonic()
        self._owed_steps += (now - self._last_tick) * rate * (1 if spreading else 2)
        whole, self._owed_steps = divmod(self._owed_steps, 1)
        self._last_tick = now
        position = min(self.position + int(whole), self.timeline.last)
        if position == self.timeline.last:
            self._timer.stop()
        if whole or not self.is_playing:
            self._show(position)

    def _show(self, position: int | None) -> None:
        self.position = position
        self.moment = None if self.timeline is None or position is None else self.timeline.moment(position)
        follows = self._options.now.follow or self._options.now.presenting
        if self.moment and follows and not self._wait.is_waiting:  # a command that waits relies on its level
            self.is_leading = True
            self._document.go(level=self.moment.focus[0])
            self.is_leading = False
        self.changed.emit()
