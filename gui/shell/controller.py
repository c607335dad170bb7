"""One window: makes its state, flows, actions and views, connects them, and closes them."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.waiter import Waiter
from dungeon_studio.gui.shell.actions import Actions
from dungeon_studio.gui.shell.central_view import CentralView
from dungeon_studio.gui.shell.flows import Flows
from dungeon_studio.gui.shell.main_window import MainWindow
from dungeon_studio.gui.shell.menus.dungeon import dungeon_menu, level_menu
from dungeon_studio.gui.shell.menus.edit import edit_menu
from dungeon_studio.gui.shell.menus.file import examples_menu, file_menu
from dungeon_studio.gui.shell.menus.help import help_menu
from dungeon_studio.gui.shell.menus.solve import solve_menu
from dungeon_studio.gui.shell.menus.tools import tools_menu
from dungeon_studio.gui.shell.menus.view import view_menu
from dungeon_studio.gui.shell.presentation import Presentation
from dungeon_studio.gui.shell.views import Views
from dungeon_studio.gui.state.busy import Busy
from dungeon_studio.gui.state.jobs import Job
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

if TYPE_CHECKING:
    from dungeon_studio.gui.views.set_panel import SetPanel


class WindowController(QObject):
    closed = Signal()
    quit_requested = Signal()
    failure_found = Signal(object)  # a Failure

    def __init__(self, settings: Settings, theme: Option[str]) -> None:
        self.window = window = MainWindow()
        super().__init__(window)
        busy = Busy(window)
        wait = Waiter(window, busy)
        self.workspace = state = Workspace(settings, busy, wait, window)
        self.flows = flows = Flows(window, state, wait, self.failure_found.emit)
        scheduler = RefreshScheduler(window)
        self.centre = CentralView(state.model, state.editor, scheduler)
        examples = examples_menu(flows)
        bar = [
            file_menu(state, flows, examples, self.centre.camera, self.quit_requested.emit),
            edit_menu(state, flows, self.centre.camera),
            tools_menu(state, self.centre),
            dungeon_menu(state, flows.commands),
            level_menu(state, flows.level_commands),
            view_menu(window, state, self.centre, theme),
            solve_menu(state, flows),
        ]
        self.actions = Actions(window, state, flows, [*bar, help_menu(window, bar)], scheduler)
        self.views = views = Views(window, state, self.centre, self.actions.by_name, examples, scheduler)
        self._presentation = Presentation(window, state.options.presenting, views.tools, views.status)
        window.restore_layout(settings)
        self.centre.canvas.setFocus()

        state.document.changed.connect(self._show_title)
        flows.autosave.warning_changed.connect(views.recovery_warning.show_notice)
        state.open_set.changed.connect(self._show_set)
        window.activated.connect(state.open_set.refresh)  # another program may have changed its files
        views.dungeons.picked.connect(self._pick_dungeons)
        views.levels.picked.connect(self._pick_levels)
        views.dungeons.dropped.connect(partial(flows.perform, flows.commands.move))
        views.levels.dropped.connect(partial(flows.perform, flows.level_commands.move))
        # Queued, or the program that the drop came from would hang until our questions are answered.
        window.file_dropped.connect(self.open_when_idle, Qt.ConnectionType.QueuedConnection)
        window.text_dropped.connect(self._paste_when_idle, Qt.ConnectionType.QueuedConnection)
        window.close_requested.connect(self._ask_to_close)

    def open_when_idle(self, path: Path) -> None:
        self.workspace.options.presenting.set(False)
        self.workspace.busy.when_idle(partial(self.flows.perform, self.flows.files.open, path))

    @cached_property
    def set_panel(self) -> SetPanel:
        """Built when the first set is opened."""
        from dungeon_studio.gui.views.set_panel import SetPanel

        panel = SetPanel(self.workspace.open_set, self.actions.by_name["close_set"], self.window)
        panel.list.picked.connect(partial(self.flows.perform, self.flows.files.open_test))
        return panel

    def stop_jobs(self) -> None:
        """End every timer and thread that could touch the window."""
        self.flows.watcher.timer.stop()
        self.workspace.open_set.close()
        self.workspace.playback.stop()
        self.workspace.solver.stop()
        for job in self.window.findChildren(Job):
            job.stop()

    def close(self) -> None:
        """Close the window without asking, and give up any unsaved work."""
        self.window.hide()  # first, since a job may take seconds to stop
        self.window.store_layout(self.workspace.settings, self._presentation.geometry_before)
        self.stop_jobs()
        self.flows.autosave.close()
        self.window.deleteLater()
        self.closed.emit()

    def _show_title(self) -> None:
        document = self.workspace.document
        name = document.source.name
        title = tr("{name} (read-only)", name=name) if document.source.member else name
        self.window.show_title(title, document.has_unsaved_work)

    def _show_set(self) -> None:
        self.window.show_tests(self.set_panel if self.workspace.open_set.tests else None)
        self.actions.refresh()

    def _pick_dungeons(self, current: int, rows: list[int]) -> None:
        self.flows.perform(self.workspace.document.go_to_dungeon, current)
        self.workspace.dungeons.choose(rows)

    def _pick_levels(self, current: int, rows: list[int]) -> None:
        self.workspace.editor.go_to_level(current)
        self.workspace.levels.choose(rows)

    def _paste_when_idle(self, text: str) -> None:
        self.workspace.busy.when_idle(partial(self.flows.perform, self.flows.clipboard.paste, text))

    def _ask_to_close(self, event: QCloseEvent) -> None:
        def close_unless_cancelled() -> None:
            self.flows.files.confirm_discard()
            event.accept()
            self.close()

        event.ignore()
        if not self.workspace.busy.is_active:
            self.flows.perform(close_unless_cancelled)
