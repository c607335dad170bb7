"""Playing a comparison of two searches."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from dungeon_studio.core.mistakes.comparison import Comparison
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.playback import FRAME_MS, LONGEST_SPREAD_SECONDS, STEPS_A_SECOND


class ComparisonPlayer(QObject):
    changed = Signal()
    loaded = Signal()
    """There is another comparison. `changed` follows."""

    def __init__(self, comparison: Comparison, speed: Option[float], busy: Busy, parent: QObject) -> None:
        super().__init__(parent)
        self.comparison, self.speed, self._busy = comparison, speed, busy
        self.position = 0
        self._owed_steps, self._last_tick = 0.0, 0.0
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._tick)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def load(self, comparison: Comparison) -> None:
        self.comparison, self.position = comparison, 0
        self.loaded.emit()
        self.pause()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
            return
        self._owed_steps, self._last_tick = 0.0, time.monotonic()
        self._timer.start()
        self._show(0 if self.position == self.comparison.last else self.position)

    def pause(self) -> None:
        self.seek(self.position)

    def step(self, by: int) -> None:
        self.seek(self.position + by)

    def seek(self, position: int) -> None:
        """Pause at a position, or at the nearest one that exists."""
        self._timer.stop()
        self._show(max(0, min(position, self.comparison.last)))

    def advance(self, seconds: float) -> None:
        """Go on for so long. The shorter search sets the pace while it runs, so that it can be followed."""
        first_end, last = self.comparison.first_end, self.comparison.last
        steps = first_end if self.position < first_end else 2 * (last - first_end)
        self._owed_steps += seconds * max(STEPS_A_SECOND, steps / LONGEST_SPREAD_SECONDS) * self.speed.value
        whole, self._owed_steps = divmod(self._owed_steps, 1)
        if self.position + whole >= last:
            self.seek(last)
        elif whole:
            self._show(self.position + int(whole))

    def _tick(self) -> None:
        before, self._last_tick = self._last_tick, time.monotonic()
        if not self._busy.is_active:
            self.advance(self._last_tick - before)

    def _show(self, position: int) -> None:
        self.position = position
        self.changed.emit()
