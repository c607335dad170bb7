"""The application: what all windows share, such as the theme, start-up, shutdown and crash handling."""

import gc
import sys
import threading
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QApplication, QWidget

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.text.reader import load
from dungeon_studio.core.translation import ENGLISH, tr
from dungeon_studio.gui.drawing.theme import DARK, LIGHT, THEMES, current_theme
from dungeon_studio.gui.flows.files import examples
from dungeon_studio.gui.flows.recovery_offer import offer_recovery
from dungeon_studio.gui.shell.controller import WindowController
from dungeon_studio.gui.shell.language import (
    SYSTEM,
    has_font,
    install_language,
    missing_font_notice,
    wanted_language,
)
from dungeon_studio.gui.state.options import stored_option
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.views.dialogs.size import last_blank
from dungeon_studio.gui.widgets.dialog import FRAME_SIZE, show_error
from dungeon_studio.gui.widgets.style import app_icon, apply_theme


class Application(QObject):
    def __init__(self, qt: QApplication) -> None:
        super().__init__()
        self._qt = qt
        JIT.ui_thread = threading.current_thread()
        self.settings = Settings()
        language = wanted_language(self.settings.get("language", SYSTEM))
        self._language_without_font = None if has_font(language) else language
        install_language(ENGLISH if self._language_without_font else language, self)
        self.theme = stored_option(self.settings, "theme", "system", self)
        self.controllers: list[WindowController] = []
        self._reported: set[str] = set()
        self._starts_dark = current_theme() is DARK
        qt.setStyle("Fusion")
        qt.setWindowIcon(app_icon())
        connect_all([qt.styleHints().colorSchemeChanged, self.theme.changed], self._apply_theme)
        qt.commitDataRequest.connect(self._prepare_for_logout)
        self._apply_theme()

    def start(self, path: Path | None = None) -> WindowController:
        """Show the first window: with recovered work, the file named, the last one, or else the sample."""
        first = self.new_window(load(next(iter(examples().values()))))
        first.flows.perform(partial(first.flows.files.open, path) if path else first.flows.files.reopen_last)
        if self._language_without_font:
            first.workspace.messages.notice.emit(missing_font_notice(self._language_without_font))
        for index, (copy, snapshot) in enumerate(offer_recovery(first.flows.ui)):
            controller = self.new_window([]) if path or index else first
            controller.flows.autosave.adopt(copy, snapshot)
            controller.workspace.messages.notice.emit(tr("Recovered. It is not saved yet."))
        return first

    def new_window(self, dungeons: list[Dungeon]) -> WindowController:
        controller = WindowController(self.settings, self.theme)
        controller.quit_requested.connect(self.quit)
        controller.new_window_requested.connect(partial(self._open_beside, controller.window))
        controller.flows.files.open_untitled(dungeons)
        controller.closed.connect(partial(self._forget, controller))
        self.controllers.append(controller)
        controller.window.show()
        return controller

    def quit(self) -> None:
        """Close the windows one by one, and stop if the user cancels the closing of one."""
        while self.controllers and self.controllers[-1].window.close():
            pass

    def rescue(self) -> bool:
        """Write every window's unsaved work to its recovery copy. Return whether all were written."""
        outcomes = [controller.flows.autosave.rescue() for controller in self.controllers]
        return all(outcomes)

    def shut_down(self) -> None:
        """End without asking, as after a signal. The next start offers any unsaved work."""
        self.rescue()
        for controller in self.controllers:
            controller.stop_jobs()

    def handle_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Handle an uncaught exception: write the recovery copies, and show an error.

        Each distinct error is shown only once, since one in a painter would recur with every repaint.
        """
        advice = tr("No recovery copy could be written. Please save your work, and restart the program.")
        rescued = tr("Your unsaved work is in a recovery copy. Please save it, and restart the program.")
        with suppress(Exception):
            advice = rescued if self.rescue() else advice
        details = "".join(traceback.format_exception(kind, error, trace))
        if details not in self._reported:
            self._reported.add(details)
            report = partial(self._report_failure, f"{advice}\n\n{kind.__name__}: {error}")
            QTimer.singleShot(0, self, report)  # never in mid-paint
            if sys.stderr is not None:
                sys.stderr.write(details)

    def _open_beside(self, window: QWidget) -> None:
        """Open a window with a blank dungeon, set off from the screen's corner so that both show."""
        shape, is_solid = last_blank(self.settings)
        new = self.new_window([blank(shape, is_solid)]).window
        new.showNormal()
        new.resize(window.size().boundedTo(window.screen().availableSize() - FRAME_SIZE - QSize(40, 40)))
        new.move(window.screen().availableGeometry().topLeft() + QPoint(40, 40))

    def _report_failure(self, details: str) -> None:
        if self.controllers:
            show_error(self.controllers[-1].window, tr("Something went wrong in Dungeon Studio"), details)

    def _prepare_for_logout(self, session: QSessionManager) -> None:
        """Write the recovery copies before the desktop logs out. If that fails, ask the user to save."""
        for controller in self.controllers:
            controller.flows.ui.wait.cancel()
        if not self.rescue() and session.allowsInteraction():
            self.quit()  # it asks about each window's changes
            if self.controllers:
                session.cancel()

    def _forget(self, controller: WindowController) -> None:
        self.controllers.remove(controller)
        # A window's objects refer to one another, so only the collector frees its dungeons.
        controller.window.destroyed.connect(lambda: QTimer.singleShot(0, gc.collect))

    def _apply_theme(self) -> None:
        scheme = self._qt.styleHints().colorScheme()
        dark = self._starts_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
        apply_theme(self._qt, THEMES.get(self.theme.value, DARK if dark else LIGHT))
        for controller in self.controllers:
            controller.actions.refresh()
