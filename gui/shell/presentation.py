"""Presenting: the window fills the screen, without its bars and panels."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from dungeon_studio.gui.shell.main_window import Layout, MainWindow
from dungeon_studio.gui.state.options import Option


class Presentation(QObject):
    def __init__(self, window: MainWindow, presenting: Option[bool], *bars: QWidget) -> None:
        super().__init__(window)
        self._window, self._presenting, self._bars = window, presenting, bars
        self.layout_before: Layout | None = None
        """The layout to go back to; None outside a presentation."""
        presenting.changed.connect(self._switch)
        window.installEventFilter(self)

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange and not self._window.isFullScreen():
            self._presenting.set(False)  # the window manager has left full screen
        return False

    def _switch(self) -> None:
        window, presenting = self._window, self._presenting.value
        if presenting:
            self.layout_before = window.current_layout()
            for dock in window.docks.values():
                dock.hide()
        elif self.layout_before:
            window.restoreState(self.layout_before.panels)
            self.layout_before = None
        for bar in (window.menuBar(), *self._bars):
            bar.setVisible(not presenting)
        window.setAcceptDrops(not presenting)
        full = Qt.WindowState.WindowFullScreen
        window.setWindowState(window.windowState() | full if presenting else window.windowState() & ~full)
