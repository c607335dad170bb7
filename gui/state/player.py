"""The base class of playback, which the main window's search and the comparison of two searches share."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.options import Option

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
STEPS_A_SECOND = 3
MAX_SEARCH_SECONDS = 20
FRAME_MS = 16


def pace(steps: int) -> float:
    """The steps per second for a search of this many steps: slow, unless that would take too long."""
    return max(STEPS_A_SECOND, steps / MAX_SEARCH_SECONDS)


class Player(QObject):
    """A position from 0 to `last` that can be played, paused and stepped. A subclass says what is played."""

    changed = Signal()
    playing_changed = Signal()

    def __init__(self, speed: Option[float], busy: Busy, parent: QObject) -> None:
        super().__init__(parent)
        self.speed, self._busy = speed, busy
        self.position = 0
        self._owed_steps, self._last_tick = 0.0, 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def last(self) -> int:
        """The last position."""
        raise NotImplementedError

    @property
    def steps_a_second(self) -> float:
        """The steps per second at the present position, before the user's choice of speed is applied."""
        raise NotImplementedError

    @property
    def knows_length(self) -> bool:
        """Whether the user may know the last position."""
        return True

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def toggle(self) -> None:
        """Pause, or else play on. At the end, play from the beginning."""
        if self.is_playing:
            self.pause()
            return
        self._owed_steps, self._last_tick = 0.0, time.monotonic()
        self._timer.start()
        self._show(0 if self.position == self.last else self.position)
        self.playing_changed.emit()

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.playing_changed.emit()

    def step(self, by: int) -> None:
        self.seek(max(0, self.position + by))

    def seek(self, position: int) -> None:
        """Pause at a position; -1 is the end."""
        self.pause()
        self._show(self.last if position < 0 else min(position, self.last))

    def advance(self, seconds: float) -> None:
        """Move the position on by as many steps as are played in `seconds`."""
        self._owed_steps += seconds * self.steps_a_second * self.speed.value
        whole, self._owed_steps = divmod(self._owed_steps, 1)
        if self.position + whole >= self.last:
            self.seek(-1)
        elif whole:
            self._show(self.position + int(whole))

    def _tick(self) -> None:
        before, self._last_tick = self._last_tick, time.monotonic()
        if not self._busy.is_active:
            self.advance(self._last_tick - before)

    def _show(self, position: int) -> None:
        self.position = position
        self.changed.emit()
