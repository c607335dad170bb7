"""One window, with its state, its flows and its actions, wired together."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.gui.flows.autosave import Autosave
from dungeon_studio.gui.flows.clipboard import Clipboard
from dungeon_studio.gui.flows.dungeon_commands import DungeonCommands
from dungeon_studio.gui.flows.file_watcher import FileWatcher
from dungeon_studio.gui.flows.files import Files, examples
from dungeon_studio.gui.flows.import_export import ImportExport
from dungeon_studio.gui.flows.waiter import Waiter
from dungeon_studio.gui.shell.actions import Actions
from dungeon_studio.gui.shell.main_window import MainWindow
from dungeon_studio.gui.shell.menus import Table
from dungeon_studio.gui.state.jobs import Job
from dungeon_studio.gui.state.workspace import Workspace

if TYPE_CHECKING:
    from dungeon_studio.gui.flows.pictures import Pictures
    from dungeon_studio.gui.flows.solution_tester import SolutionTester
    from dungeon_studio.gui.shell.application import Application


class WindowController(QObject):
    def __init__(self, application: Application) -> None:
        self.window = window = MainWindow()
        super().__init__(window)
        self.application = application
        self.work = work = Workspace(application.settings, Waiter(window), window)
        self.files, self.import_export, self.commands = (
            Files(window, work),
            ImportExport(window, work),
            DungeonCommands(window, work),
        )
        self.clipboard = Clipboard(window, work, self.import_export, self.commands)
        self.autosave, self.watcher = Autosave(window, work), FileWatcher(window, work)
        self.recent_menu, self.examples_menu = QMenu("Open &Recent", window), QMenu("&Examples", window)
        self.actions = Actions(window, work, Table(self).menus())
        window.furnish(work, self.actions.by_name, self.actions.menus, self.examples_menu)
        self.actions.update_icons()
        perform = self.actions.perform
        for title, path in examples().items():
            self._add_file(self.examples_menu, title, self.files.open_example, path)
        self.recent_menu.aboutToShow.connect(self._list_recent)
        window.dungeons.dragged.connect(lambda source, target: perform(self.commands.move, source, target))
        window.levels.dragged.connect(
            lambda source, target: perform(self.commands.move_level, source, target)
        )
        # Queued, or the program that the drop came from would hang until our questions are answered.
        window.file_dropped.connect(self._open_dropped, Qt.ConnectionType.QueuedConnection)
        window.text_dropped.connect(self._paste_dropped, Qt.ConnectionType.QueuedConnection)
        work.options.changed.connect(self._lock_file_menus)
        window.may_close = self._may_close

    def export_picture(self) -> None:
        self.pictures.export_picture(self.window.viewpoint.camera)

    def copy_picture(self) -> None:
        self.pictures.copy_picture(self.window.viewpoint.camera)

    def test_solution(self) -> None:
        self.tester.dialog.show()
        self.tester.dialog.activateWindow()

    # These two are imported on first use, so that the window opens sooner.

    @cached_property
    def pictures(self) -> Pictures:
        from dungeon_studio.gui.flows.pictures import Pictures

        return Pictures(self.window, self.work)

    @cached_property
    def tester(self) -> SolutionTester:
        from dungeon_studio.gui.flows.solution_tester import SolutionTester

        return SolutionTester(self.window, self.work, self.import_export, self.application.show_failure)

    def stop_work(self) -> None:
        """End every timer and thread that could touch the window."""
        self.watcher.timer.stop()
        self.work.playback.stop()
        self.work.solver.stop()
        for job in self.window.findChildren(Job):
            job.cancel()
            job.join()

    def _may_close(self) -> bool:
        with suppress(Cancelled):
            return not self.work.wait.is_waiting and self.files.may_discard()
        return False

    def _open_dropped(self, path: Path) -> None:
        self.actions.perform(self.files.open, path)

    def _paste_dropped(self, text: str) -> None:
        self.actions.perform(self.clipboard.paste, text)

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in self.files.recent:
            self._add_file(self.recent_menu, f"{path.name}   ({path.parent})", self.files.open, path)
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction("No recent files").setEnabled(False)

    def _add_file(self, menu: QMenu, title: str, opener: Callable[[Path], object], path: Path) -> None:
        action = menu.addAction(title.replace("&", "&&").replace("\t", " "))
        action.triggered.connect(lambda: self.actions.perform(opener, path))

    def _lock_file_menus(self) -> None:
        for menu in (self.recent_menu, self.examples_menu):
            menu.setEnabled(not self.work.options.now.presenting)
