"""What all windows share: the theme, the start, and the last resort."""

import sys
import threading
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.text.reader import load
from dungeon_studio.gui.drawing.theme import DARK, LIGHT, THEMES, Theme
from dungeon_studio.gui.flows.dialogs import show_error
from dungeon_studio.gui.flows.files import examples
from dungeon_studio.gui.shell.controller import WindowController
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.widgets.style import app_icon, apply_theme


class Application(QObject):
    _failed = Signal(str)

    def __init__(self, qt: QApplication) -> None:
        super().__init__()
        self._qt = qt
        JIT.ui_thread = threading.current_thread()
        self.settings = Settings()
        self.controllers: list[WindowController] = []
        self._theme: Theme | None = None
        self._reported: set[str] = set()
        self._starts_dark = qt.palette().color(QPalette.ColorRole.Window).lightness() < 128
        qt.setStyle("Fusion")
        qt.setWindowIcon(app_icon())
        qt.styleHints().colorSchemeChanged.connect(self._dress)
        self._failed.connect(self._tell_of_failure, Qt.ConnectionType.QueuedConnection)  # never in mid-paint
        self._dress()

    def start(self, path: Path | None = None) -> WindowController:
        """Show the first window: with recovered work, the file named, the last one, or else the sample."""
        controller = self.new_window(load(next(iter(examples().values()))))
        controller.actions.perform(
            partial(controller.files.open, path) if path else controller.files.reopen_last
        )
        window_is_free = path is None
        for copy, work in controller.autosave.offer_abandoned():
            (controller if window_is_free else self.new_window([])).autosave.adopt(copy, work)
            window_is_free = False
        return controller

    def new_window(self, dungeons: list[Dungeon]) -> WindowController:
        controller = WindowController(self)
        controller.files.open_untitled(dungeons)
        controller.work.options.changed.connect(partial(self._share_theme, controller))
        controller.window.closed.connect(partial(self._forget, controller))
        self.controllers.append(controller)
        controller.window.show()
        return controller

    def show_failure(self, dungeons: list[Dungeon], index: int, report: str) -> None:
        work = self.new_window(dungeons).work
        work.document.go(dungeon=index)
        work.options.set("view", "sheet" if len(work.document.current.levels) > 1 else "grid")
        work.solve()
        work.noted.emit(report)

    def quit(self) -> None:
        """Close the windows, until the user stops at one."""
        while self.controllers and self.controllers[-1].window.close():
            pass

    def rescue(self) -> bool:
        """Bring every recovery copy up to date. True if they all are."""
        return all([controller.autosave.rescue() for controller in self.controllers])  # noqa: C419 (none may be skipped)

    def handle_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Rescue the work, then tell the user: once for each fault, since a painter's would recur."""
        try:
            rescued = self.rescue()
        except Exception:
            rescued = False
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in self._reported:
            return
        self._reported.add(details)
        if sys.stderr is not None:
            sys.stderr.write(details)
        safety = (
            "Your unsaved work is in a recovery copy." if rescued else "No recovery copy could be written."
        )
        self._failed.emit(f"{safety} Please save it, and restart the program.\n\n{kind.__name__}: {error}")

    def _tell_of_failure(self, details: str) -> None:
        if self.controllers:
            show_error(self.controllers[-1].window, "Something went wrong in Dungeon Studio", details)

    def _forget(self, controller: WindowController) -> None:
        if controller in self.controllers:
            self.controllers.remove(controller)
            controller.window.hide()  # a solver that is being compiled may take seconds to stop
            controller.stop_work()
            controller.autosave.close()
            controller.window.deleteLater()

    def _share_theme(self, source: WindowController, option: str) -> None:
        if option == "theme":
            for controller in self.controllers:
                controller.work.options.set("theme", source.work.options.now.theme)
            self._dress()

    def _dress(self) -> None:
        scheme = self._qt.styleHints().colorScheme()
        dark = self._starts_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
        chosen = (
            self.controllers[0].work.options.now.theme
            if self.controllers
            else self.settings.get("theme", "system")
        )
        if (theme := THEMES.get(chosen, DARK if dark else LIGHT)) is not self._theme:
            self._theme = theme
            apply_theme(self._qt, theme)
            for controller in self.controllers:
                controller.actions.update_icons()
