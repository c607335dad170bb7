"""The controller of one window, which makes and connects its state, commands, actions and views."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMenu

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.flows.waiter import Waiter
from dungeon_studio.gui.shell.action_list import choose_and_run
from dungeon_studio.gui.shell.features import create_features
from dungeon_studio.gui.shell.menus.draw import draw_menu
from dungeon_studio.gui.shell.menus.dungeon import dungeon_menu, level_menu
from dungeon_studio.gui.shell.menus.edit import edit_menu
from dungeon_studio.gui.shell.menus.file import examples_menu, file_menu
from dungeon_studio.gui.shell.menus.help import help_menu
from dungeon_studio.gui.shell.menus.solve import solve_menu
from dungeon_studio.gui.shell.menus.view import view_menu
from dungeon_studio.gui.shell.space_key import SpaceKey
from dungeon_studio.gui.shell.views import Views
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.jobs import Job
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.idle import IdleCall
from dungeon_studio.gui.window.action_set import ActionSet
from dungeon_studio.gui.window.actions import Menu
from dungeon_studio.gui.window.central_view import CentralView
from dungeon_studio.gui.window.feature import Context, MenuGroup
from dungeon_studio.gui.window.main_window import MainWindow


class WindowController(QObject):
    closed = Signal()
    quit_requested = Signal()
    new_window_requested = Signal()

    def __init__(self, settings: Settings, theme: Option[str]) -> None:
        self.window = window = MainWindow()
        super().__init__(window)
        busy = Busy(window)
        wait = Waiter(window, busy)
        self.workspace = state = Workspace(settings, busy, wait, window)
        self.flows = flows = Flows(window, state, wait)
        self.centre = CentralView(state.model, state.editor)
        self.features = create_features(Context(window, self.centre, state, flows))
        examples = examples_menu(flows)
        self.actions = self._create_actions(examples, theme)
        self.views = views = Views(window, state, self.centre, self.actions, examples)
        for feature in self.features:
            feature.set_up(self.actions.by_name)
        SpaceKey(window, state.editor, self.actions.by_name["play"])
        window.restore_layout(settings)
        window.panels.set_needed("Search", needed=False)
        self.centre.canvas.setFocus()

        state.document.changed.connect(self._show_title)
        flows.autosave.warning_changed.connect(views.recovery_warning.show_notice)
        views.dungeons.picked.connect(self._pick_dungeons)
        views.levels.picked.connect(self._pick_levels)
        views.dungeons.dropped.connect(partial(flows.perform, flows.commands.move))
        views.levels.dropped.connect(partial(flows.perform, flows.level_commands.move))
        # Queued, or the program that the drop came from would hang until our questions are answered.
        window.file_dropped.connect(self.open_when_idle, Qt.ConnectionType.QueuedConnection)
        window.text_dropped.connect(self._paste_when_idle, Qt.ConnectionType.QueuedConnection)
        window.close_requested.connect(self._ask_to_close)

    def open_when_idle(self, path: Path) -> None:
        def open_file() -> None:
            self.workspace.editor.end_modes()
            self.flows.files.open(path)

        self.workspace.busy.when_idle(partial(self.flows.perform, open_file))

    def stop_jobs(self) -> None:
        """End every timer and thread that could touch the window."""
        self.flows.watcher.stop()
        self.workspace.open_set.close()
        self.workspace.lock.release()
        self.workspace.playback.stop()
        self.workspace.solver.stop()
        for job in self.window.findChildren(Job):
            job.stop()

    def close(self) -> None:
        """Close the window without asking, and give up any unsaved work."""
        self.window.hide()  # first, since a job may take seconds to stop
        self.window.store_layout(self.workspace.settings)
        self.stop_jobs()
        self.flows.autosave.close()
        self.window.deleteLater()
        self.closed.emit()

    def _create_actions(self, examples: QMenu, theme: Option[str]) -> ActionSet:
        """Fill the menu bar, and keep its actions in step with the state."""
        window, state, flows = self.window, self.workspace, self.flows
        tables = [feature.menu_entries() for feature in self.features]
        added = {group: [row for table in tables for row in table.get(group, ())] for group in MenuGroup}

        def list_actions() -> None:
            choose_and_run(window, menus, self.actions.by_name)

        menus: list[Menu] = [
            file_menu(
                state, flows, examples, added, self.new_window_requested.emit, self.quit_requested.emit
            ),
            edit_menu(state, flows, added),
            draw_menu(state, self.centre),
            dungeon_menu(state, flows.commands),
            level_menu(state, flows.level_commands),
            view_menu(window, state, self.centre, theme, added),
            solve_menu(state, flows, self.centre, added),
            Menu(tr("&Test"), added[MenuGroup.TEST]),
            help_menu(window, state.options.text_scale, list_actions),
        ]
        table = [row for menu in menus for _, row in menu.actions()]
        actions = ActionSet(window, table, flows.perform, lambda: state.options.is_large)
        for menu in menus:
            if menu.entries:
                window.menuBar().addMenu(actions.menu(menu))
        sources = state.document, state.selection, state.chosen_levels, state.chosen_dungeons
        editor = state.editor
        signals = editor.gesture_ended, editor.mode_changed, state.playback.playing_changed
        connect_all([*(each.changed for each in sources), *signals, *state.options.signals], actions.refresh)
        connect_all([state.document.loaded, *(each.changed for each in self.features)], actions.refresh)
        connect_all([state.gate.changed, state.document.moved], IdleCall(self, actions.refresh).request)
        return actions

    def _show_title(self) -> None:
        document = self.workspace.document
        name = document.source.name
        title = tr("{name} (read-only)", name=name) if document.source.member else name
        self.window.show_title(title, document.has_unsaved_work)

    def _pick_dungeons(self, current: int, rows: list[int]) -> None:
        self.flows.perform(self.workspace.document.go_to_dungeon, current)
        self.workspace.chosen_dungeons.choose(rows)

    def _pick_levels(self, current: int, rows: list[int]) -> None:
        self.workspace.editor.go_to_level(current)
        self.workspace.chosen_levels.choose(rows)

    def _paste_when_idle(self, text: str) -> None:
        self.workspace.busy.when_idle(partial(self.flows.perform, self.flows.clipboard.paste, text))

    def _ask_to_close(self, event: QCloseEvent) -> None:
        def close_unless_cancelled() -> None:
            self.flows.files.confirm_discard()
            event.accept()
            self.close()

        event.ignore()
        self.workspace.editor.finish()
        if not self.workspace.busy.is_active:
            self.flows.perform(close_unless_cancelled)
