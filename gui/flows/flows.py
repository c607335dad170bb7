"""All the flows of one window. A flow is a command of several steps, which may ask the user something."""

from collections.abc import Callable
from contextlib import suppress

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
from dungeon_studio.gui.flows.text_export import TextExport
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.flows.waiter import Waiter
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.workspace import Workspace


class Flows:
    """Makes a window's flows, and runs the user's commands."""

    def __init__(self, window: QWidget, state: Workspace, wait: Waiter) -> None:
        self._state = state
        document, options, selection = state.document, state.options, state.selection
        self.ui = ui = UserInterface(window, document, state.open_set, state.settings, state.messages, wait)
        self.io = io = FileIO(ui, state.open_set.refresh)
        answer_files = AnswerFiles(io, ui)
        self.files = Files(document, state.open_set, answer_files, io, ui)
        self.import_export = ImportExport(document, state.gate, answer_files, io, ui)
        self.text_export = TextExport(document, state.chosen_dungeons, self.files, self.import_export, io, ui)
        self.commands = DungeonCommands(
            document, state.chosen_dungeons, options, selection, state.gate, state.route_position, ui
        )
        self.level_commands = LevelCommands(document, state.chosen_levels, options, ui)
        self.clipboard = Clipboard(
            document, selection, state.editor, self.commands, self.level_commands, self.import_export, ui
        )
        self.autosave = Autosave(document)
        self.watcher = FileWatcher(document, options, state.busy, ui)

    def perform(self, command: Callable[..., object], *arguments: object) -> None:
        """Finish any stroke of the mouse, and run a command. An EditError is shown to the user as a hint."""
        self._state.editor.finish()
        try:
            with suppress(Cancelled):
                command(*arguments)
        except EditError as error:
            self._state.messages.hint.emit(str(error))
