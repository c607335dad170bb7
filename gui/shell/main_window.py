"""The frame of a window: its title, its docks and their remembered layout, and its events."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDockWidget, QLayout, QMainWindow, QWidget

from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, container, row, with_properties

FIRST_SIZE = QSize(1340, 820)
LEFT, RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class Panel(NamedTuple):
    title: str
    """Untranslated, it also names the dock in stored layouts, so it must not change."""
    area: Qt.DockWidgetArea
    size: QSize


PANELS = (
    Panel(tr_later("Dungeons"), LEFT, QSize(220, 196)),
    Panel(tr_later("Levels"), LEFT, QSize(220, 424)),
    Panel(tr_later("3D"), RIGHT, QSize(300, 350)),
    Panel(tr_later("Search"), RIGHT, QSize(300, 270)),
)


class MainWindow(QMainWindow):
    file_dropped = Signal(Path)
    text_dropped = Signal(str)
    close_requested = Signal(QCloseEvent)

    def __init__(self) -> None:
        super().__init__()
        with_properties(
            self, animated=False, acceptDrops=True, contextMenuPolicy=Qt.ContextMenuPolicy.NoContextMenu
        )
        self.docks = {panel.title: QDockWidget(tr(panel.title), self) for panel in PANELS}
        self._suspended: set[str] = set()
        for name, dock in self.docks.items():
            dock.setObjectName(name)
            dock.setFeatures(dock.features() & ~QDockWidget.DockWidgetFeature.DockWidgetFloatable)

    def set_panel(self, name: str, view: QWidget, buttons: QLayout) -> None:
        """Put a view into a dock, under a title bar with these buttons."""
        dock = self.docks[name]
        bar = row(Label(dock.windowTitle(), "title"), STRETCH, buttons, spacing=0)
        bar.setContentsMargins(10, 2, 4, 2)
        dock.setTitleBarWidget(container(bar))
        dock.setWidget(view)

    def suspend_panels(self, names: Collection[str]) -> None:
        """Hide these panels for the time being, and bring back those that were hidden so before."""
        for name, dock in self.docks.items():
            if name in names and not dock.isHidden():
                self._suspended.add(name)
                dock.hide()
            elif name not in names and name in self._suspended:
                self._suspended.remove(name)
                dock.show()

    def make_room_for_levels(self, height: int) -> None:
        """Let the level selector have at least this height, if its neighbours can spare it."""
        dock = self.docks["Levels"]
        area = self.dockWidgetArea(dock)
        others = [
            each for each in self.docks.values() if each is not dock and self.dockWidgetArea(each) == area
        ]
        if others and (lacking := height - dock.widget().height()) > 0:
            heights = [dock.height() + lacking, *(max(1, each.height() - lacking) for each in others)]
            self.resizeDocks([dock, *others], heights, Qt.Orientation.Vertical)

    def show_title(self, name: str, is_modified: bool) -> None:
        name = name.replace("[*]", "[*][*]")  # Qt's escape for its own mark
        self.setWindowTitle(f"{name}[*] – Dungeon Studio")
        self.setWindowModified(is_modified)

    def reset_layout(self) -> None:
        docks, suspended = list(self.docks.values()), list(self._suspended)
        for panel, dock in zip(PANELS, docks, strict=True):
            self.addDockWidget(panel.area, dock)
            dock.show()
        self.resizeDocks(docks, [panel.size.width() for panel in PANELS], Qt.Orientation.Horizontal)
        self.resizeDocks(docks, [panel.size.height() for panel in PANELS], Qt.Orientation.Vertical)
        self.suspend_panels(suspended)

    def store_layout(self, settings: Settings, geometry: QByteArray | None) -> None:
        """Remember the layout as the user chose it. `geometry` stands in for that of a full screen."""
        self.suspend_panels(())
        for name, value in ("geometry", geometry or self.saveGeometry()), ("panels", self.saveState()):
            settings.set(name, bytes(value.toBase64().data()).decode())

    def restore_layout(self, settings: Settings) -> None:
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(10, 36)))
        self.reset_layout()
        geometry, panels = (settings.get(name, "").encode(errors="ignore") for name in ("geometry", "panels"))
        self.restoreGeometry(QByteArray.fromBase64(geometry))
        self.restoreState(QByteArray.fromBase64(panels))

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
