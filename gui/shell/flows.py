"""The flows of one window, each given the state that it works on."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.gui.flows.answer_files import AnswerFiles
from dungeon_studio.gui.flows.autosave import Autosave
from dungeon_studio.gui.flows.clipboard import Clipboard
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands
from dungeon_studio.gui.flows.file_io import FileIO
from dungeon_studio.gui.flows.file_watcher import FileWatcher
from dungeon_studio.gui.flows.files import Files
from dungeon_studio.gui.flows.import_export import ImportExport
from dungeon_studio.gui.flows.level_commands import LevelCommands
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.flows.waiter import Waiter
from dungeon_studio.gui.state.document import EditError
from dungeon_studio.gui.state.workspace import Workspace

if TYPE_CHECKING:
    from dungeon_studio.gui.flows.judge_check import JudgeCheck
    from dungeon_studio.gui.flows.pictures import Pictures
    from dungeon_studio.gui.flows.printing import Printing
    from dungeon_studio.gui.flows.solution_tester import ShowFailure, SolutionTester
    from dungeon_studio.gui.flows.wrong_searches import WrongSearches


class Flows:
    def __init__(self, window: QWidget, state: Workspace, wait: Waiter, show_failure: ShowFailure) -> None:
        self._state, self._show_failure = state, show_failure
        document, options, selection, solver = state.document, state.options, state.selection, state.solver
        self.ui = ui = UserInterface(window, document, state.settings, state.messages, wait)
        self.io = io = FileIO(ui, state.open_set.refresh)
        answer_files = AnswerFiles(io, ui)
        self.files = Files(document, state.open_set, answer_files, io, ui)
        self.import_export = ImportExport(document, solver, self.files, answer_files, io, ui)
        self.commands = DungeonCommands(
            document, state.dungeons, options, selection, solver, state.playback, state.position, ui
        )
        self.level_commands = LevelCommands(document, state.levels, options, ui)
        self.clipboard = Clipboard(
            document, selection, state.editor, self.commands, self.level_commands, self.import_export, io, ui
        )
        self.autosave = Autosave(document)
        self.watcher = FileWatcher(document, state.busy, ui)

    def perform(self, command: Callable[..., object], *arguments: object) -> None:
        """Run a command of the user's, once any stroke has been finished."""
        self._state.editor.finish()
        try:
            with suppress(Cancelled):
                command(*arguments)
        except EditError as error:
            self._state.messages.hint.emit(str(error))

    # These are imported on first use, so that the window opens sooner.

    @cached_property
    def judge_check(self) -> JudgeCheck:
        from dungeon_studio.gui.flows.judge_check import JudgeCheck

        presenting, busy = self._state.options.presenting, self._state.busy
        return JudgeCheck(self._state.open_set, presenting, busy, self.files, self.ui, self.perform)

    @cached_property
    def pictures(self) -> Pictures:
        from dungeon_studio.gui.flows.pictures import Pictures

        return Pictures(self._state.model, self.io, self.ui)

    @cached_property
    def printing(self) -> Printing:
        from dungeon_studio.gui.flows.printing import Printing

        return Printing(self._state.document, self._state.dungeons, self._state.options, self.io, self.ui)

    @cached_property
    def wrong_searches(self) -> WrongSearches:
        from dungeon_studio.gui.flows.wrong_searches import WrongSearches

        state = self._state
        return WrongSearches(state.document, state.options, state.playback, state.busy, self.ui)

    @cached_property
    def tester(self) -> SolutionTester:
        from dungeon_studio.gui.flows.solution_tester import SolutionTester

        document = self._state.document
        return SolutionTester(document, self.commands, self.import_export, self.ui, self._show_failure)
