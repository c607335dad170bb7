"""The state of one window, and the scene that it adds up to."""

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.search.route import Route
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.editor import Editor
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.state.solver import Solver

LONGEST_PROBE = 50_000  # a longer route could not be traced between two frames


class Workspace(QObject):
    changed = Signal()
    """The scene."""
    noted = Signal(str)
    """Something for the user to read, without being stopped."""
    hinted = Signal(str)
    """The same, but it holds only until the next edit."""
    confirmed = Signal(str)
    """A passing word that a command has worked."""

    def __init__(self, settings: Settings, wait: Wait, parent: QObject) -> None:
        super().__init__(parent)
        self.settings, self.wait = settings, wait
        self.options = Options(settings, self)
        self.document = Document(self)
        self.selection = Selection(self.document, self.options)
        self.editor = Editor(self.document, self.options, self.selection, wait)
        self.solver = Solver(self.document, self.options)
        self.playback = Playback(self.document, self.options, self.solver, wait)
        self.document.moved.connect(self._announce_move)
        self.playback.changed.connect(self.changed)
        self.options.changed.connect(self.changed)
        self.editor.began.connect(self.playback.pause)  # or it could change the level under the stroke
        self.selection.overhung.connect(self.hinted)
        self.options.changed.connect(self._solve_for_distances)

    def scene(self) -> Scene | None:
        if (dungeon := self.document.dungeon) is None:
            return None
        solver = self.solver
        return Scene(
            dungeon,
            self.document.level,
            solver.analysis,
            self.playback.moment,
            self.options.now.display,
            solver.is_overdue,
        )

    def distance_to_pointer(self) -> int | None:
        analysis, cell = self.solver.current, self.editor.hover
        return analysis.search.distance(cell) if analysis and cell else None

    def probe(self) -> Route | None:
        """The route from S to the cell under the pointer."""
        analysis, cell, distance = self.solver.analysis, self.editor.hover, self.distance_to_pointer()
        if not (analysis and cell and distance) or distance > LONGEST_PROBE or self.editor.gesture:
            return None
        return Route(analysis.search.grid.path_to(cell, distance + 1))

    def verdict(self) -> str:
        """The judge's line, or why there is none."""
        dungeon, solver = self.document.dungeon, self.solver
        if dungeon is None:
            return ""
        if dungeon.missing:
            return f"The dungeon has {dungeon.missing}."
        if solver.is_overdue:
            return "Solving…"
        return "Not solved yet" if solver.analysis is None else answer_line(solver.analysis.minutes)

    def solve(self) -> None:
        """Show the whole path at once."""
        self.playback.stop()
        self.solver.solve()
        if missing := self.document.current.missing:
            self.hinted.emit(f"This dungeon has {missing}. Choose Start or Exit, and click a cell.")

    def select_all(self) -> None:
        self.options.set("tool", "select")
        self.selection.select(self.document.level_box)

    def follow_path(self) -> None:
        """Go to the level that the path leads to from the cell under the pointer."""
        if (level := self.level_beyond_pointer()) is not None:
            self.editor.go_to_level(level)

    def level_beyond_pointer(self) -> int | None:
        scene, cell = self.scene(), self.editor.hover
        return scene.route.level_beyond(cell) if scene and scene.route and cell else None

    def escape(self) -> None:
        """Cancel the innermost thing that is going on."""
        if self.editor.gesture:
            self.editor.cancel()
        elif self.selection.box:
            self.selection.select(None)
        elif self.playback.position is not None:
            self.playback.stop()
        elif self.solver.fraction is not None:
            self.solver.stop()
        else:
            self.options.set("presenting", False)

    def _announce_move(self) -> None:
        if not self.playback.is_leading:
            self.changed.emit()

    def _solve_for_distances(self, option: str) -> None:
        if option == "distances" and self.options.now.distances:
            self.solver.solve()
