"""Enters and leaves a presentation, and decides what a click on the grid does during one."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeySequence

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.cells import marker_at
from dungeon_studio.core.editing.footprints import Brush
from dungeon_studio.core.exercises.walk import is_open
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search import narration
from dungeon_studio.core.search.replay import Moment, Phase
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.features.presentation.bar import PresentationBar
from dungeon_studio.gui.features.presentation.clicker import Clicker
from dungeon_studio.gui.features.presentation.what_ifs import WhatIfs
from dungeon_studio.gui.state.gestures import Gesture, marker_drag, stroke
from dungeon_studio.gui.state.mode import Mode
from dungeon_studio.gui.state.options import View
from dungeon_studio.gui.state.tools import BRUSH
from dungeon_studio.gui.widgets.dialog import ask
from dungeon_studio.gui.window.actions import Action, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup

TEXT_SCALE = 5 / 3
"""The factor by which presenting enlarges text on a 1366×768 screen."""
MAX_FONT_SIZE = 23
"""The largest text, in pixels, with which the bars still fit on a screen of 1366×768."""
MAX_CELLS_OF_ALL_LEVELS = 700
"""The largest dungeon whose levels can all be read at once from the back of a room."""


class Presentation(Feature):
    def __init__(self, context: Context, guess: Callable[[Cell], object] = lambda cell: None) -> None:
        """`guess` is called with a cell that is clicked during the search, as a guess at what comes next."""
        super().__init__(context)
        self._window, self._state, self._guess = context.window, context.state, guess
        self._what_ifs = WhatIfs(self._state.model, self)
        self._mode = Mode(self._press, self._prompt, self.leave, drags_markers=lambda: not self._is_searching)
        self._chosen_view: View | None = None
        """The view that the presentation chose; None once the teacher has chosen one."""
        self._state.playback.stepped.connect(self._on_stepped)
        self._state.document.switched.connect(self._choose_view)
        self._state.document.loaded.connect(self._on_loaded)

    @property
    def is_on(self) -> bool:
        return self._state.options.presenting.value

    @cached_property
    def bar(self) -> PresentationBar:
        bar = PresentationBar(self._state.document, self._state.options.text_scale, self.actions)
        self._window.middle.insertWidget(0, bar)
        return bar

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        can, state = Conditions(self._state), self._state
        stack = self.context.centre.stack
        clicker = Clicker(state.document, state.gate, state.playback, state.route_position, stack)

        def has_clicker() -> bool:
            return state.editor.mode is self._mode and can.any_dungeon()

        return {MenuGroup.VIEW: [
            Action("present", tr("&Present on the Full Screen"),
                   lambda: self.leave() if self.is_on else self.enter(),
                   [QKeySequence.StandardKey.FullScreen, "F11"], "present", can.any_dungeon,
                   tr("Fill the screen for a projector, with the answer hidden. Esc comes back."),
                   checked=lambda: self.is_on, button_text=tr("Present"), bar="playback"),
            Menu(tr("While Presenting"), [
                Action("go_on", tr("Go &On"), clicker.go_on, ["PgDown"], when=has_clicker,
                       takes_keys=True, in_menu=False),
                Action("go_back", tr("Go &Back"), clicker.go_back, ["PgUp"], when=has_clicker,
                       takes_keys=True, in_menu=False),
            ]),
        ]}
    # fmt: on

    def enter(self) -> None:
        self._state.editor.end_modes()
        self._state.options.presenting.set(True)
        self._state.gate.hold()
        self._state.editor.enter_mode(self._mode)
        self._what_ifs.begin()
        self._chosen_view = "grid"
        self._choose_view()
        self._fill_screen()

    def leave(self) -> None:
        """End the presentation. If dungeons were edited during it, first ask whether to keep the edits."""
        if not self.is_on:
            return
        self._state.editor.finish()
        if not self._what_ifs.exist:
            self._what_ifs.discard()
        elif (answer := self._ask_to_keep()) is None:
            self._fill_screen()
            return
        elif answer == 0:
            self._what_ifs.keep()
        else:
            self._what_ifs.discard()
        if self._state.options.view.value == self._chosen_view:
            self._state.options.view.set("grid")
        self._chosen_view = None
        self._state.options.presenting.set(False)
        self._window.removeEventFilter(self)
        self.bar.hide()
        self._state.options.text_scale.set(1)
        self._window.fill_screen(on=False)
        self._state.editor.end_modes(after=self._mode)
        self._state.editor.leave_mode(self._mode)
        self._state.gate.release()

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange and not self._window.isFullScreen():
            QTimer.singleShot(0, self, self._leave_if_not_full_screen)
        elif event.type() == QEvent.Type.Resize:
            self._fit_text_to_screen()
        return False

    def _leave_if_not_full_screen(self) -> None:
        """End the presentation if the window manager has taken the window out of full screen."""
        if self.is_on and not self._window.isFullScreen():
            self._state.editor.finish()
            self._state.busy.when_idle(self.leave)

    def _ask_to_keep(self) -> int | None:
        """Ask about the presentation's edits. Return 0 to keep them, 1 to discard, None to go on presenting.

        Esc gives None, since Esc also opened the question, and a double press must not decide it.
        """
        question = tr("Keep the changes that you made while presenting?")
        details = tr("If you discard them, the dungeons are as they were before.")
        answers = tr("Keep"), tr("Discard")
        return ask(self._window, question, details, *answers, dismiss=tr("Go On Presenting"), default=-1)

    def _choose_view(self) -> None:
        """Show all the levels of a small dungeon, unless the teacher has chosen a view."""
        view, dungeon = self._state.options.view, self._state.document.dungeon
        if view.value != self._chosen_view:
            self._chosen_view = None
        elif dungeon:
            is_small = len(dungeon.levels) > 1 and dungeon.size <= MAX_CELLS_OF_ALL_LEVELS
            self._chosen_view = "sheet" if is_small else "grid"
            view.set(self._chosen_view)

    def _fill_screen(self) -> None:
        self._window.fill_screen(on=True)
        self._fit_text_to_screen()
        self.bar.show()
        self._window.installEventFilter(self)

    def _fit_text_to_screen(self) -> None:
        size = self._window.screen().size()
        scale = min(TEXT_SCALE, MAX_FONT_SIZE / system_font_size())
        scale *= min(size.width() / 1366, size.height() / 768)
        self._state.options.text_scale.set(max(scale, 1))

    @property
    def _is_searching(self) -> bool:
        """Whether playback is in the middle of the search, as opposed to stopped or showing the route."""
        playback, moment = self._state.playback, self._state.playback.moment
        return moment is not None and moment.phase is Phase.SPREAD and playback.position < playback.last

    def _press(self, cell: Cell, plane: Plane) -> Gesture | None:
        """Begin an edit at the clicked cell.

        During the search, which an edit would reset, take it as a guess.
        """
        if self._is_searching:
            self._guess(cell)
            return None
        dungeon = self._state.document.current
        if marker := marker_at(dungeon, cell):
            return marker_drag(dungeon, marker)
        return stroke(dungeon, plane, cell, BRUSH, Brush(), wall=is_open(dungeon, cell))

    def _prompt(self) -> str:
        if self._state.document.current.missing:
            return ""
        if (solution := self._state.gate.solution) is None:
            return tr("Can you get from S to E? In how many minutes?")
        if solution.trap and self._state.options.explain_trapped.value:
            return narration.summary(solution)
        return tr("What if a wall were changed, or S or E moved? Click or drag to see.")

    def _on_loaded(self) -> None:
        """Leave when a reload has left nothing to present."""
        if not self._state.document.dungeons:
            self._state.busy.when_idle(self.leave)

    def _on_stepped(self, moment: Moment) -> None:
        """Scroll to the cell being played, even with following turned off: no menu is there to turn it on."""
        if self.is_on:
            self._state.cursor.reveal(moment.focus)
