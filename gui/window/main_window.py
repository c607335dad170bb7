"""The frame of a window: its title, its remembered layout, and its events."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.widgets.dialog import FRAME_SIZE
from dungeon_studio.gui.widgets.layouts import column, container, with_properties
from dungeon_studio.gui.window.panels import Panels

FIRST_SIZE = QSize(1340, 820)


class MainWindow(QMainWindow):
    file_dropped = Signal(Path)
    text_dropped = Signal(str)
    close_requested = Signal(QCloseEvent)
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        with_properties(
            self, animated=False, acceptDrops=True, contextMenuPolicy=Qt.ContextMenuPolicy.NoContextMenu
        )
        self.panels = Panels(self)
        self.bars: list[QWidget] = [self.menuBar()]
        """The bars that a presentation hides."""
        self.middle = column(spacing=0)
        """The layout of the central widget."""
        self.bottom = column(spacing=0)
        """The layout of the bar that runs along the whole bottom of the window."""
        self.setCentralWidget(container(self.middle))
        self._geometry_before: QByteArray | None = None  # while the window fills the screen

    def fill_screen(self, *, on: bool) -> None:
        """Enter or leave full screen, in which the bars and the panels are hidden."""
        self._geometry_before = (self._geometry_before or self.saveGeometry()) if on else None
        for bar in self.bars:
            bar.setVisible(not on)
        self.setAcceptDrops(not on)
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if on else self.windowState() & ~full)
        self.panels.suspend_all(suspended=on)

    def show_title(self, name: str, is_modified: bool) -> None:
        name = name.replace("[*]", "[*][*]")  # Qt's escape for its own mark
        self.setWindowTitle(f"{name}[*] – Dungeon Studio")
        if is_modified != self.isWindowModified():  # Qt would send the title to the desktop with every edit
            self.setWindowModified(is_modified)

    def store_layout(self, settings: Settings) -> None:
        """Save the window's size and panels as the user set them, without full screen or automatic hiding."""
        self.panels.show_chosen()
        geometry = self._geometry_before
        for name, value in ("geometry", geometry or self.saveGeometry()), ("panels", self.saveState()):
            settings.set(name, bytes(value.toBase64().data()).decode())

    def restore_layout(self, settings: Settings) -> None:
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - FRAME_SIZE))
        self.panels.reset()
        geometry, panels = (settings.get(name, "").encode(errors="ignore") for name in ("geometry", "panels"))
        self.restoreGeometry(QByteArray.fromBase64(geometry))
        self.restoreState(QByteArray.fromBase64(panels))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panels.fit_width(event.size().width())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.urls()[0].isLocalFile() if data.urls() else data.hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        if data.urls():
            self.file_dropped.emit(Path(data.urls()[0].toLocalFile()))
        else:
            self.text_dropped.emit(data.text())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_requested.emit(event)
