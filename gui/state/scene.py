"""The scene: an immutable value with all that a painter needs to draw a dungeon and its search."""

from dataclasses import dataclass, field

from dungeon_studio.core.dungeon import Cell, Dungeon
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.analysis import Analysis, Trap
from dungeon_studio.core.search.replay import Moment, Phase
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.search.routes import ShortestRoutes

MAX_CELLS_OF_A_SMALL_DUNGEON = 1000


@dataclass(frozen=True)
class Display:
    """The options that change how a scene is drawn."""

    index_base: int = 1
    """The number shown for the first level, row and column."""
    stairs: bool = False
    """Mark the open cells from which one can go up or down."""
    calm_stairs: bool = False
    """Where stairs are the rule, mark only those near the pointer or the walker, as suits a screen."""
    stairs_if_dug: bool = False
    """Mark the walls near the pointer too, where digging would make stairs."""
    neighbours: bool = False
    """Show the open cells of the levels above and below."""
    distances: bool = False
    numbers: bool = False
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
    """The current level, which is drawn emphasised; None in a picture that treats all levels alike."""
    analysis: Analysis | None = None
    moment: Moment | None = None
    """The point that playback has come to; None outside playback."""
    display: Display = field(default_factory=Display)
    dimmed: bool = False
    """Whether to draw the solution faded, because it is out of date and the new one is slow to come."""
    route_to_pointer: Route | None = None
    """The route from S to the cell under the pointer."""
    plane: Plane = Plane.LEVEL
    """The direction in which 2D painters cut the dungeon. Cells in other fields stay (level, row, column)."""
    stretch: int | None = None
    """The index of the route's current stretch, which is one stay of the route on a level."""
    is_followed: bool = False
    """Whether the user is stepping along the route, so that its current stretch must always show."""
    routes: ShortestRoutes | None = None
    """All the shortest routes, if they are to be shown."""
    walker: Cell | None = None
    """The cell to which the user has walked in an exercise."""
    pointer: Cell | None = None
    """The cell under the pointer."""
    lit_cell: Cell | None = None
    """The queued cell to highlight, because the pointer is over it on the grid or over its card in the queue.
    """
    old_route: Route | None = None
    """The route from before the edits made during a presentation, drawn for comparison with the new one."""

    @property
    def route(self) -> Route | None:
        """The shortest route; None if there is none, or playback has not found it yet."""
        spreading = self.moment is not None and self.moment.phase is Phase.SPREAD
        return None if self.analysis is None or spreading else self.analysis.route

    @property
    def first_step(self) -> int:
        """The step from which the route is shown. It is 0, except while playback traces back from E."""
        return (self.moment and self.moment.traced_from) or 0

    @property
    def is_small(self) -> bool:
        """Whether the dungeon is so small that its route is easy to follow without extra marks."""
        return self.dungeon.size <= MAX_CELLS_OF_A_SMALL_DUNGEON

    @property
    def highlighted_steps(self) -> range:
        """The route's steps to emphasise: its current stay on one level, and the stairs by which it leaves.

        A small dungeon and a route on one level need no emphasis, until the user steps along the route.
        """
        count = len(self.route.stretches) if self.route else 0
        is_plain = (self.is_small or count < 2) and not self.is_followed
        if self.route is None or self.stretch is None or is_plain or self.stretch >= count:
            return range(0)
        steps = self.route.steps_of(self.stretch)
        return range(max(steps.start, self.first_step), steps.stop)

    @property
    def found(self) -> int:
        """The number of cells that the search has found so far. They are the first in its visiting order."""
        if self.moment is not None:
            return self.moment.found
        return 0 if self.analysis is None else len(self.analysis.search.order)

    @property
    def shows_minutes(self) -> bool:
        """Whether the cells that have been found show their minutes from S, where they have room."""
        return self.shows_distances or (self.display.numbers and self.moment is not None)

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
        """The cell that playback is at: the one being expanded, traced back or walked on."""
        if self.moment is None:
            return None
        return self.moment.expanding if self.moment.phase is Phase.SPREAD else self.moment.focus
