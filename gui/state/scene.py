"""What there is to see, as a plain value: all that a painter needs."""

from dataclasses import dataclass, field

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.analysis import Analysis, Trap
from dungeon_studio.core.search.replay import Moment, Phase
from dungeon_studio.core.search.route import Route

MAX_CELLS_OF_A_SMALL_DUNGEON = 1000


@dataclass(frozen=True)
class Display:
    """The options that change how a scene is drawn."""

    index_base: int = 1
    """The number shown for the first level, row and column."""
    stairs: bool = False
    """Mark the open cells from which one can go up or down."""
    stairs_if_dug: bool = False
    """Mark the walls near the pointer too, where digging would make stairs."""
    neighbours: bool = False
    """Show the open cells of the levels above and below."""
    distances: bool = False
    minutes: bool = False
    """During playback, write its minutes from S into each cell that has been found."""
    queue: bool = False
    """During playback, mark the cell at the front of the queue."""
    parents: bool = False
    """Give each cell an arrow to the one from which it was found."""
    explain_trapped: bool = True
    large: bool = False
    """Use bolder lines and marks, to be seen from afar."""


@dataclass(frozen=True, eq=False)
class Scene:
    """A dungeon, what is known of its search, and how both are to be shown."""

    dungeon: Dungeon
    level: int | None = None
    """The current level, which stands out among the others; None in a picture that has no such level."""
    analysis: Analysis | None = None
    moment: Moment | None = None
    """The point that playback has come to; None outside playback."""
    display: Display = field(default_factory=Display)
    dimmed: bool = False
    """Whether the analysis is of an earlier version of the dungeon."""
    route_to_pointer: Route | None = None
    """The route from S to the cell under the pointer."""
    plane: Plane = Plane.LEVEL
    """The flat painters draw sections of this plane. The other fields keep the dungeon's axes."""
    stretch: int | None = None
    """The current stretch, as an index into the route's stretches."""
    pointer: Cell | None = None
    """The cell under the pointer."""
    lit_cell: Cell | None = None
    """The cell of the queue that the user points at, on its card or on the grid."""
    old_route: Route | None = None
    """The route from before the what-ifs."""

    @property
    def route(self) -> Route | None:
        """The solution, unless playback has not come to it yet."""
        spreading = self.moment is not None and self.moment.phase is Phase.SPREAD
        return None if self.analysis is None or spreading else self.analysis.route

    @property
    def first_step(self) -> int:
        """The step from which the route is shown. It is 0, except while playback traces back from E."""
        return (self.moment and self.moment.traced_from) or 0

    @property
    def is_small(self) -> bool:
        """Whether a route through the dungeon can be followed with no help but the minutes at its stairs."""
        return self.dungeon.size <= MAX_CELLS_OF_A_SMALL_DUNGEON

    @property
    def highlighted_steps(self) -> range:
        """The steps of the current stretch and its shaft. A small dungeon, or a flat route, has none."""
        count = len(self.route.stretches) if self.route and not self.is_small else 0
        if self.route is None or self.stretch is None or count < 2 or self.stretch >= count:
            return range(0)
        steps = self.route.steps_of(self.stretch)
        return range(max(steps.start, self.first_step), steps.stop)

    @property
    def found(self) -> int:
        """The number of cells found so far: those of a lower rank than this."""
        if self.moment is not None:
            return self.moment.found
        return 0 if self.analysis is None else len(self.analysis.search.order)

    @property
    def shows_minutes(self) -> bool:
        """Whether the cells that have been found show their minutes from S, where they have room."""
        return self.shows_distances or (self.display.minutes and self.moment is not None)

    @property
    def front_cell(self) -> Cell | None:
        """The cell that leaves the queue next, if it is to be marked."""
        moment = self.moment
        if self.analysis and self.display.queue and moment and moment.phase is Phase.SPREAD:
            return self.analysis.search.cell(moment.visited) if moment.visited < moment.found else None
        return None

    @property
    def trap(self) -> Trap | None:
        explain = self.display.explain_trapped and self.moment is None
        return self.analysis.trap if self.analysis and explain else None

    @property
    def shows_distances(self) -> bool:
        return self.display.distances and self.analysis is not None

    @property
    def spotlight(self) -> Cell | None:
        """The cell that is being expanded, traced or walked on."""
        if self.moment is None:
            return None
        return self.moment.expanding if self.moment.phase is Phase.SPREAD else self.moment.focus
