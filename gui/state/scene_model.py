"""Builds the `Scene` that the views paint, from a window's document, options, solution and playback."""

from collections.abc import Callable
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.foresight import Foresight
from dungeon_studio.gui.state.options import Option, Options
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.route_position import RoutePosition
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.signals import connect_all

MAX_MINUTES_TO_POINTER = 50_000  # a longer route could not be traced between two frames


@dataclass
class SceneModel:
    """Gives the views the current `Scene`. It has no signal of its own: use `connect` to hear of changes."""

    document: Document
    options: Options
    gate: AnswerGate
    playback: Playback
    route_position: RoutePosition
    foresight: Foresight
    baseline: Option[Analysis | None]
    """The analysis from before the edits made during a presentation, to compare the new solution with."""

    def connect(self, slot: Callable[[], object]) -> None:
        """Call `slot` whenever the scene may have changed."""
        sources = (
            self.gate,
            self.playback,
            self.route_position,
            self.foresight,
            self.baseline,
            self.playback.lit_cell,
        )
        connect_all([self.document.dungeon_changed, self.document.moved, *self.options.signals], slot)
        connect_all([source.changed for source in sources], slot)

    @property
    def solution(self) -> Analysis | None:
        """The analysis, if the answer may be shown."""
        return self.gate.solution

    def scene(self) -> Scene | None:
        if (dungeon := self.document.dungeon) is None:
            return None
        old = self.solution and self.baseline.value
        return Scene(
            dungeon,
            self.document.level,
            self._playing or self.solution,
            self.playback.moment,
            self.options.display,
            self.gate.is_overdue,
            stretch=self.route_position.stretch,
            is_followed=self.route_position.has_stepped,
            routes=self.foresight.routes
            if self.options.all_routes.value and not self.playback.moment
            else None,
            lit_cell=self.playback.lit_cell.value,
            old_route=old.route if old else None,
        )

    def distance_to(self, cell: Cell | None) -> int | None:
        """The minutes from S to a cell, unless playback has yet to come to it."""
        analysis, moment = self._playing or self.gate.current_solution, self.playback.moment
        if analysis is None or cell is None:
            return None
        if moment and not moment.has_answer and analysis.search.rank[cell] >= moment.found:
            return None
        return analysis.search.distance(cell)

    def route_to(self, cell: Cell | None) -> Route | None:
        """The shortest route from S to a cell; None if it is unreached, or too far to trace quickly."""
        analysis, distance = self._playing or self.gate.current_solution, self.distance_to(cell)
        if not (analysis and cell and distance) or distance > MAX_MINUTES_TO_POINTER:
            return None
        return Route(analysis.search.grid.path_to(cell, distance + 1))

    def step_beyond(self, cell: Cell | None) -> int | None:
        """The route's step at the other end of the stairs that it takes from or to this cell, if any."""
        scene = self.scene()
        return scene.route.step_beyond(cell) if scene and scene.route and cell else None

    @property
    def _playing(self) -> Analysis | None:
        """The analysis that is being played, of which only the present moment may be shown."""
        timeline = self.playback.timeline
        return timeline.analysis if timeline and self.playback.moment else None
