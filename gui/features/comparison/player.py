"""The playback of a comparison, which steps the correct and the wrong search together."""

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.mistakes.comparison import Comparison
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.player import Player, pace


class ComparisonPlayer(Player):
    loaded = Signal()
    """Emitted when the player is given another comparison, just before `changed`."""

    def __init__(self, comparison: Comparison, speed: Option[float], busy: Busy, parent: QObject) -> None:
        super().__init__(speed, busy, parent)
        self.comparison = comparison

    @property
    def last(self) -> int:
        return self.comparison.last

    @property
    def steps_a_second(self) -> float:
        """The base speed. It suits the shorter search until that ends, and then the rest of the longer."""
        first_end = self.comparison.first_end
        return pace(first_end if self.position < first_end else 2 * (self.last - first_end))

    def load(self, comparison: Comparison) -> None:
        self.comparison, self.position = comparison, 0
        self.loaded.emit()
        self.seek(0)
