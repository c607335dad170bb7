"""What there is to see, as a plain value: all that a painter needs."""

from dataclasses import dataclass, field

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.search.analysis import Analysis, Trap
from dungeon_studio.core.search.replay import Moment, Phase
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.state.options import Choices


@dataclass(frozen=True, eq=False)
class Scene:
    dungeon: Dungeon
    level: int = 0
    analysis: Analysis | None = None
    moment: Moment | None = None
    """None outside playback."""
    choices: Choices = field(default_factory=Choices)
    dimmed: bool = False
    """The analysis is of an earlier version of the dungeon."""
    probe: Route | None = None
    """From S to the cell under the pointer."""

    @property
    def route(self) -> Route | None:
        """The solution, unless playback has not come to it yet."""
        spreading = self.moment is not None and self.moment.phase is Phase.SPREAD
        return None if self.analysis is None or spreading else self.analysis.route

    @property
    def first_step(self) -> int:
        """The route is shown from this step to E."""
        return (self.moment and self.moment.traced_from) or 0

    @property
    def found(self) -> int:
        """The cells of a lower rank than this have been found."""
        if self.moment is not None:
            return self.moment.found
        return 0 if self.analysis is None else len(self.analysis.record.order)

    @property
    def trap(self) -> Trap | None:
        explain = self.choices.explain_trapped and self.moment is None
        return self.analysis.trap if self.analysis and explain else None

    @property
    def shows_distances(self) -> bool:
        return self.choices.distances and self.analysis is not None

    @property
    def shows_links(self) -> bool:
        return self.choices.links and not self.shows_distances

    @property
    def spotlight(self) -> Cell | None:
        """The cell that is being expanded, traced or walked on."""
        if self.moment is None:
            return None
        return self.moment.expanding if self.moment.phase is Phase.SPREAD else self.moment.focus
