"""The QApplication, which is where macOS hands over the files that the user opens."""

import ctypes
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class QtApplication(QApplication):
    """A QApplication that passes on the files which macOS asks it to open.

    It is a subclass, since an event filter would slow down the events of every widget.
    """

    def __init__(self) -> None:
        self._waiting: list[Path] = []
        self._open: Callable[[Path], None] = self._waiting.append
        super().__init__(["dungeon-studio"])
        self.setDesktopFileName("dungeon-studio")  # by which a Wayland desktop finds the icon
        if sys.platform == "win32":  # or the taskbar would group the window with Python, and show its icon
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("DungeonStudio.Editor")

    def open_files_with(self, open_file: Callable[[Path], None]) -> None:
        """Pass on the files that have come while the program started, and all later ones."""
        self._open = open_file
        while self._waiting:
            open_file(self._waiting.pop(0))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if event.file() not in ("", sys.argv[0]):  # macOS may take Python's script for a document
            self._open(Path(event.file()))
        return True
