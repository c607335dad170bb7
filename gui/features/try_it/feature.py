"""Try It Yourself: entering and leaving it, beginning an exercise, and its actions."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.search.solution import missing_sentence, start_and_exit
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.try_it.bar import TryItBar
from dungeon_studio.gui.features.try_it.be_the_search import BeTheSearch
from dungeon_studio.gui.features.try_it.exercise import Exercise
from dungeon_studio.gui.features.try_it.find_the_way import MOVE_DOWN, MOVE_UP, FindTheWay
from dungeon_studio.gui.features.try_it.guesses import PlaybackGuesses
from dungeon_studio.gui.state.edit_limits import Editing
from dungeon_studio.gui.state.gestures import Gesture
from dungeon_studio.gui.state.mode import Mode
from dungeon_studio.gui.window.actions import Action, Key, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup


class TryIt(Feature):
    """The feature Try It Yourself, which hides the answer while the user does an exercise."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._state = state = context.state
        self.is_on = False
        self.exercise: Exercise | None = None
        """The current exercise; None while Try It Yourself is off, or the dungeon lacks S or E."""
        self._kind: type[Exercise] = FindTheWay
        self._mode = Mode(
            self._press,
            self._prompt,
            self.leave,
            editing=Editing.NOTHING,
            allows_answers=False,
            allows_playback=False,
        )
        self.playback_guesses = PlaybackGuesses(state.playback)
        context.centre.layers.add(self.playback_guesses)
        state.document.dungeon_changed.connect(self._on_dungeon_changed)
        state.options.by_dequeue.changed.connect(self._on_step_size_changed)
        state.gate.changed.connect(self._on_gate_changed)
        state.options.view.changed.connect(self._on_view_changed)

    @cached_property
    def bar(self) -> TryItBar:
        bar = TryItBar(self.actions, self._state.options.text_scale)
        self.context.window.bottom.addWidget(bar)
        return bar

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        can = Conditions(self._state)

        def choice(name: str, text: str, kind: type[Exercise], tip: str) -> Action:
            return Action(name, text, partial(self._begin, kind), when=lambda: self.is_on, tip=tip,
                          checked=lambda: self._kind is kind, in_menu=False)

        def answer(name: str, text: str, act: Callable[[Exercise], object], tip: str) -> Action:
            return Action(name, text, lambda: self._running and act(self._running),
                          when=lambda: self._running, tip=tip, in_menu=False)

        def key(name: str, text: str, act: Callable[[Exercise], object], *keys: Key,
                kind: type[Exercise] = Exercise) -> Action:
            return Action(name, text, lambda: self._running and act(self._running), keys,
                          when=lambda: isinstance(self._running, kind), mid_stroke=True, takes_keys=True,
                          in_menu=False)

        def move(name: str, text: str, by: Cell, pressed: Key) -> Action:
            return key(name, text, lambda exercise: exercise.step(by), pressed)

        return {MenuGroup.SOLVE: [
            Action("try_it", tr("&Try It Yourself"), lambda: self.leave() if self.is_on else self.enter(),
                   ["T"], "try", lambda: self.is_on or can.solvable(),
                   tr("Find the way or do the search yourself, with the answer hidden until the end."),
                   checked=lambda: self.is_on, bar="playback"),
            Menu(tr("Try It Yourself"), [
                choice("try_find_the_way", tr("Find the Way"), FindTheWay,
                       tr("Walk from S to E in as few minutes as you can.")),
                choice("try_be_the_search", tr("Be the Search"), BeTheSearch,
                       tr("Click the cells that each minute of the search reaches.")),
                answer("try_trapped", tr("Trapped!"), lambda exercise: exercise.answer_none(),
                       tr("Answer that there is no way out.")
                       )._replace(text_now=lambda: self.exercise.none_text if self.exercise else None),
                answer("try_show_me", tr("Show Me"), lambda exercise: exercise.show_me(),
                       tr("Show a shortest route, or the rest of this minute of the search.")),
                Action("try_again", tr("Start Again"), self._begin_again, when=lambda: self.exercise,
                       tip=tr("Go back to S, and hide the answer."), in_menu=False),
                Action("try_leave", tr("Leave"), self.leave, when=lambda: self.is_on,
                       tip=tr("Stop trying it yourself. Esc does the same."), in_menu=False),
                move("try_north", tr("Walk North"), (0, -1, 0), "Up"),
                move("try_south", tr("Walk South"), (0, 1, 0), "Down"),
                move("try_west", tr("Walk West"), (0, 0, -1), "Left"),
                move("try_east", tr("Walk East"), (0, 0, 1), "Right"),
                move("try_up", tr("Take the Stairs Up"), MOVE_UP, "PgUp"),
                move("try_down", tr("Take the Stairs Down"), MOVE_DOWN, "PgDown"),
                key("try_step_back", tr("Take a Step Back"), lambda walk: cast(FindTheWay, walk).step_back(),
                    "Backspace", QKeySequence.StandardKey.Undo, kind=FindTheWay),
                key("try_click", tr("Click"), lambda own: own.press(self._state.cursor.cell, Plane.LEVEL),
                    "Return", "Enter", kind=BeTheSearch),
            ]),
        ]}
    # fmt: on

    def enter(self) -> None:
        self.is_on = True
        self._state.gate.hold()
        self._state.editor.enter_mode(self._mode)
        self.context.window.panels.suspend_tasks(suspended=True)  # their reports hold answers
        self.bar.show()
        self._begin(self._kind)

    def leave(self) -> None:
        if self.is_on:
            self.is_on = False
            self._state.editor.leave_mode(self._mode)
            self._set_exercise(None)
            self.bar.hide()
            self.context.window.panels.suspend_tasks(suspended=False)
            self._state.gate.release()

    @property
    def _running(self) -> Exercise | None:
        """The exercise, unless it is over."""
        return None if self.exercise is None or self.exercise.is_over else self.exercise

    @property
    def _is_out_of_sight(self) -> bool:
        """Whether an exercise is running behind the 3D view, which shows nothing of it."""
        return self._running is not None and self._state.options.view.value == "stack"

    def _begin(self, kind: type[Exercise]) -> None:
        self._kind = kind
        self._set_exercise(None)
        self._state.gate.hide()
        if Conditions(self._state).solvable():
            try:
                self._set_exercise(self._new_exercise())
            except Cancelled:
                self.leave()

    def _begin_again(self) -> None:
        if not self._state.document.dungeons:  # after a reload
            self.leave()
        elif self.is_on:
            self._begin(self._kind)

    def _new_exercise(self) -> Exercise:
        analysis, cursor = self._state.gate.solve_unseen(), self._state.cursor
        if self._kind is BeTheSearch:
            options = self._state.options
            return BeTheSearch(Timeline(analysis, options.by_dequeue.value), cursor, options.index_base)
        dungeon = analysis.dungeon
        from_exit = self.context.flows.ui.wait(
            tr("Solving…"), partial(search, dungeon, start_and_exit(dungeon)[1], None)
        )
        return FindTheWay(analysis, from_exit, cursor, self.context.centre.canvas.points_above)

    def _set_exercise(self, exercise: Exercise | None) -> None:
        if self.exercise:
            self.context.centre.layers.remove(self.exercise)
            self.exercise.deleteLater()
        self.exercise = exercise
        if exercise:
            exercise.setParent(self)
            exercise.changed.connect(self._on_progressed)
            exercise.ended.connect(self._on_ended)
            self.context.centre.layers.add(exercise)
        self._on_progressed()
        self.changed.emit()

    def _press(self, cell: Cell, plane: Plane) -> Gesture | None:
        return self._running.press(cell, plane) if self._running else None

    def _prompt(self) -> str:
        return tr("The dungeon is not changed. Esc leaves Try It Yourself.")

    def _show_progress(self) -> None:
        dungeon, exercise = self._state.document.dungeon, self.exercise
        self.bar.headline.setText(exercise.headline if exercise else "")
        if self._is_out_of_sight:
            sentence = tr("The 3D view does not show your moves. Press F4 to go back to the grid.")
        else:
            sentence = exercise.sentence if exercise else (dungeon and missing_sentence(dungeon)) or ""
        self.bar.sentence.setText(sentence)

    def _on_progressed(self) -> None:
        if self._is_out_of_sight:
            view = self._state.options.view
            view.set(view.previous)
        self._show_progress()

    def _on_step_size_changed(self) -> None:
        if isinstance(self.exercise, BeTheSearch):
            self._begin_again()

    def _on_view_changed(self) -> None:
        if self.is_on:
            self._show_progress()

    def _on_ended(self) -> None:
        if self._state.gate.is_hidden:
            self._state.gate.reveal()
        self.changed.emit()

    def _on_gate_changed(self) -> None:
        """End the exercise if the user has revealed the answer with Solve, which counts as giving up."""
        if self._running and not self._state.gate.is_hidden:
            self._running.end()

    def _on_dungeon_changed(self) -> None:
        if self.is_on:
            self._set_exercise(None)
            # Later, since beginning may have to wait for a search, and the document is in mid-change.
            QTimer.singleShot(0, self, partial(self._state.busy.when_idle, self._begin_again))
