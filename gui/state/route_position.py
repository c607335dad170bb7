"""Where the user is along the route: the current step, and its stretch (one stay on a level)."""

from PySide6.QtCore import QObject, Signal

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.search.route import Route
from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.cursor import Cursor
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.playback import Playback


class RoutePosition(QObject):
    """The current step of the route. It follows playback, and moves to the level that the user turns to."""

    changed = Signal()
    stepped = Signal()
    """Emitted when the user has moved along the route, by key or by mouse."""

    def __init__(
        self, document: Document, cursor: Cursor, gate: AnswerGate, playback: Playback, busy: Busy
    ) -> None:
        super().__init__(document)
        self._document, self._cursor, self._gate, self._playback = document, cursor, gate, playback
        self._busy = busy
        self._step = 0
        self.is_marked = False
        """Whether the views mark the current step's cell, as they do when the user picked that very step."""
        self._stepped_along: Route | None = None
        self._to_show: Dungeon | None = None  # the dungeon whose route is to come into view once solved
        document.switched.connect(self.forget)
        document.moved.connect(self._keep_to_level)
        gate.changed.connect(self._on_solution_changed)

    @property
    def route(self) -> Route | None:
        solution = self._gate.solution
        return solution.route if solution else None

    @property
    def has_stepped(self) -> bool:
        """Whether the user has moved along this route."""
        return self.route is not None and self.route is self._stepped_along

    @property
    def step(self) -> int:
        moment, route = self._playback.moment, self.route
        return min(moment.minute if moment else self._step, route.minutes if route else 0)

    @property
    def stretch(self) -> int | None:
        return int(self.route.stretch_at(self.step)) if self.route else None

    @property
    def is_at_end(self) -> bool:
        """Whether the user has followed the route to its last stretch."""
        return self.has_stepped and self.route is not None and self.stretch == len(self.route.stretches) - 1

    def go_by_stretch(self, offset: int) -> None:
        """Go to the next (1) or previous (-1) stretch of the route, that is, its next stay on one level.

        The first call goes to S. If the level in view has none of the route, it goes back to the current
        stretch.
        """
        if (route := self.route) and (stretch := self.stretch) is not None:
            if not (self.has_stepped or self._playback.moment):
                stretch = 0
            elif len(route.steps_on([self._document.level])):
                stretch = max(0, min(stretch + offset, len(route.stretches) - 1))
            first, last = route.stretches[stretch].tolist()
            cells = route.path[first : last + 1]
            around = Box.between(tuple(cells.min(axis=0).tolist()), tuple(cells.max(axis=0).tolist()))
            self._stepped_along = route
            self._go(first, around)
            self.stepped.emit()

    def go_to_step(self, step: int, *, is_marked: bool = False) -> None:
        if route := self.route:
            self._stepped_along = route
            self._go(max(0, min(step, route.minutes)), is_marked=is_marked)
            self.stepped.emit()

    def show_once_solved(self) -> None:
        """Bring some of the route into view, as soon as there is one."""
        self._to_show = self._document.dungeon
        self._on_solution_changed()

    def _go(self, step: int, around: Box | None = None, *, is_marked: bool = False) -> None:
        if route := self.route:
            self._playback.stop()
            self._step = step
            self._cursor.reveal(route.cell(step), around)
            self.is_marked = is_marked
            self.changed.emit()

    def forget(self) -> None:
        """Stop following the route."""
        self._step, self.is_marked, self._stepped_along = 0, False, None
        self.changed.emit()

    def _keep_to_level(self) -> None:
        """Move the current step to the route's nearest step on the level in view, if the route visits it."""
        self.is_marked = False
        if (route := self.route) and len(steps := route.steps_on([self._document.level])):
            self._step = int(steps[abs(steps - self._step).argmin()])

    def _on_solution_changed(self) -> None:
        self._keep_to_level()
        if self._to_show is not None and not self._gate.is_pending:
            self._busy.when_idle(self._show_route)

    def _show_route(self) -> None:
        wanted, self._to_show = self._to_show, None
        if wanted is self._document.dungeon and self._playback.moment is None and (route := self.route):
            self._go(self._step if route.cell(self.step)[0] == self._document.level else 0)
