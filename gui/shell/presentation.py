"""Presenting: the window fills the screen, without its bars and panels."""

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from dungeon_studio.gui.shell.main_window import MainWindow
from dungeon_studio.gui.state.options import Option


class Presentation(QObject):
    def __init__(self, window: MainWindow, presenting: Option[bool], *bars: QWidget) -> None:
        super().__init__(window)
        self._window, self._presenting, self._bars = window, presenting, bars
        self.geometry_before: QByteArray | None = None
        """The geometry that the window goes back to; None outside a presentation."""
        presenting.changed.connect(self._switch)
        window.installEventFilter(self)

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange and not self._window.isFullScreen():
            self._presenting.set(False)  # the window manager has left full screen
        return False

    def _switch(self) -> None:
        window, presenting = self._window, self._presenting.value
        self.geometry_before = window.saveGeometry() if presenting else None
        for bar in (window.menuBar(), *self._bars):
            bar.setVisible(not presenting)
        window.setAcceptDrops(not presenting)
        full = Qt.WindowState.WindowFullScreen
        window.setWindowState(window.windowState() | full if presenting else window.windowState() & ~full)
