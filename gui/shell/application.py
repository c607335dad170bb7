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
from dungeon_studio.gui.flows.files import examples
from dungeon_studio.gui.flows.flow import complain
from dungeon_studio.gui.shell.studio import Studio
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.widgets.style import app_icon, apply_theme


class Application(QObject):
    _failed = Signal(str)

    def __init__(self, qt: QApplication) -> None:
        super().__init__()
        self._qt = qt
        JIT.ui_thread = threading.current_thread()
        self.settings = Settings()
        self.studios: list[Studio] = []
        self._theme: Theme | None = None
        self._reported: set[str] = set()
        self._starts_dark = qt.palette().color(QPalette.ColorRole.Window).lightness() < 128
        qt.setStyle("Fusion")
        qt.setWindowIcon(app_icon())
        qt.styleHints().colorSchemeChanged.connect(self._dress)
        self._failed.connect(self._tell_of_failure, Qt.ConnectionType.QueuedConnection)  # never in mid-paint
        self._dress()

    def start(self, path: Path | None = None) -> Studio:
        """Show the first window: with recovered work, the file named, the last one, or else the sample."""
        studio = self.new_window(load(next(iter(examples().values()))))
        studio.actions.perform(partial(studio.files.open, path) if path else studio.files.reopen_last)
        window_is_free = path is None
        for copy, work in studio.recovery.offer_abandoned():
            (studio if window_is_free else self.new_window([])).recovery.adopt(copy, work)
            window_is_free = False
        return studio

    def new_window(self, dungeons: list[Dungeon]) -> Studio:
        studio = Studio(self)
        studio.files.open_untitled(dungeons)
        studio.work.options.changed.connect(partial(self._share_theme, studio))
        studio.window.closed.connect(partial(self._forget, studio))
        self.studios.append(studio)
        studio.window.show()
        return studio

    def show_failure(self, dungeons: list[Dungeon], index: int, report: str) -> None:
        work = self.new_window(dungeons).work
        work.document.go(dungeon=index)
        work.options.set("view", "sheet" if len(work.document.current.levels) > 1 else "grid")
        work.solve()
        work.noted.emit(report)

    def quit(self) -> None:
        """Close the windows, until the user stops at one."""
        while self.studios and self.studios[-1].window.close():
            pass

    def rescue(self) -> bool:
        """Bring every recovery copy up to date. True if they all are."""
        return all([studio.recovery.rescue() for studio in self.studios])  # noqa: C419 (none may be skipped)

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
        if self.studios:
            complain(self.studios[-1].window, "Something went wrong in Dungeon Studio", details)

    def _forget(self, studio: Studio) -> None:
        if studio in self.studios:
            self.studios.remove(studio)
            studio.window.hide()  # a solver that is being compiled may take seconds to stop
            studio.stop_work()
            studio.recovery.close()
            studio.window.deleteLater()

    def _share_theme(self, source: Studio, option: str) -> None:
        if option == "theme":
            for studio in self.studios:
                studio.work.options.set("theme", source.work.options.now.theme)
            self._dress()

    def _dress(self) -> None:
        scheme = self._qt.styleHints().colorScheme()
        dark = self._starts_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
        chosen = (
            self.studios[0].work.options.now.theme if self.studios else self.settings.get("theme", "system")
        )
        if (theme := THEMES.get(chosen, DARK if dark else LIGHT)) is not self._theme:
            self._theme = theme
            apply_theme(self._qt, theme)
            for studio in self.studios:
                studio.actions.dress()
