"""The playback of the search of the dungeon in view."""

from PySide6.QtCore import Signal

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Moment, Phase, Timeline
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.options import Option, Options
from dungeon_studio.gui.state.player import Player, pace
from dungeon_studio.gui.state.signals import connect_all


class Playback(Player):
    """Animates the search of the current dungeon step by step, from the analysis that `load` gives it.

    While it is stopped, as opposed to paused, its position is the end and `moment` is None.
    """

    stepped = Signal(Moment)
    """Emitted with the search's new state whenever playback moves, just before `changed`."""
    stopped = Signal()
    """Emitted when playback stops, just before `changed`."""
    analysis_needed = Signal()
    """Emitted when the user wants to play a dungeon whose analysis has not been loaded."""

    def __init__(self, document: Document, options: Options, busy: Busy) -> None:
        super().__init__(options.speed, busy, document)
        self._document, self._by_dequeue = document, options.by_dequeue
        self._view = options.view
        self.timeline: Timeline | None = None
        self.moment: Moment | None = None
        """The state of the search at the present position; None while playback is stopped."""
        self.furthest = 0
        """The furthest position that has been seen since playback last began."""
        self.lit_cell: Option[Cell | None] = Option(None, self)
        """The queued cell to highlight, since the pointer is on it, in the grid or in the queue."""
        connect_all([document.switched, document.dungeon_changed], self.stop)
        options.by_dequeue.changed.connect(self._on_step_size_changed)

    @property
    def last(self) -> int:
        return self.timeline.last if self.timeline else 0

    @property
    def steps_a_second(self) -> float:
        if self.timeline is None:
            return 0
        if self.position < self.timeline.spread_steps:
            return pace(self.timeline.spread_steps)
        if self._view.value == "stack" and self.moment and self.moment.phase is Phase.WALK:
            return pace(self.timeline.last_minute // 3)  # each close-up of the 3D view needs time to be read
        return 2 * pace(self.timeline.last_minute)

    @property
    def knows_length(self) -> bool:
        """Whether playback has reached the search's end."""
        return self.timeline is None or self.furthest >= self.timeline.spread_steps - 1

    def load(self, analysis: Analysis | None) -> None:
        """Set the solved search that is to be played, or None. Playback must be stopped."""
        if analysis is not (self.timeline and self.timeline.analysis):
            self.timeline = Timeline(analysis, self._by_dequeue.value) if analysis else None
            self._rest()

    def toggle(self) -> None:
        if self._prepare():
            super().toggle()

    def step(self, by: int) -> None:
        """Move by `by` steps.

        If stopped, go to the beginning or, stepping back in a solved dungeon, the end.
        """
        if self.moment:
            super().step(by)
        else:
            self.seek(-1 if by < 0 and self.timeline else 0)

    def seek(self, position: int) -> None:
        if self._prepare():
            super().seek(position)

    def seek_minute(self, minute: int) -> None:
        if self.timeline:
            self.seek(self.timeline.position_of(minute))

    def stop(self) -> None:
        if self.moment:
            self.moment = None
            self.pause()
            self.stopped.emit()
            self._rest()

    def _prepare(self) -> bool:
        """Ask for the analysis of the dungeon in view if it is lacking. Return whether it is there now."""
        if not self._has_current_analysis:
            self.analysis_needed.emit()
        return self._has_current_analysis

    @property
    def _has_current_analysis(self) -> bool:
        return self.timeline is not None and self.timeline.analysis.dungeon is self._document.dungeon

    def _on_step_size_changed(self) -> None:
        if (old := self.timeline) is None:
            return
        knew_length, self.timeline = self.knows_length, Timeline(old.analysis, self._by_dequeue.value)
        self.furthest = self.last if knew_length else 0
        if self.moment is None:
            self._rest()
        elif self.position < old.spread_steps:
            self._show(self.timeline.position_like(old, self.position))
        else:
            self._show(self.position - old.spread_steps + self.timeline.spread_steps)

    def _rest(self) -> None:
        self.position = self.furthest = self.last
        self.changed.emit()

    def _show(self, position: int) -> None:
        if self.timeline:
            begins = self.moment is None and position == 0
            self.furthest = 0 if begins else max(self.furthest, position)
            self.position, self.moment = position, self.timeline.moment(position)
            self.stepped.emit(self.moment)
            self.changed.emit()
