"""The frame of a window: its title, its docks and their remembered layout, and its events."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDockWidget, QLayout, QMainWindow, QWidget

from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.state.settings import Settings
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, row, with_properties

FIRST_SIZE = QSize(1340, 820)
LEFT, RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
TESTS, TESTS_HEIGHT = "Tests", 190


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
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        with_properties(
            self, animated=False, acceptDrops=True, contextMenuPolicy=Qt.ContextMenuPolicy.NoContextMenu
        )
        self.docks = {panel.title: QDockWidget(tr(panel.title), self) for panel in PANELS}
        self.bars: list[QWidget] = [self.menuBar()]
        """The bars that a presentation hides."""
        self.middle = column(spacing=0)
        """The layout of the central widget."""
        self.setCentralWidget(container(self.middle))
        self._needless: Collection[str] = ()
        self._geometry_before: QByteArray | None = None  # while the window fills the screen
        self._suspended: set[str] = set()
        self._heights: dict[QDockWidget, int] = {}  # from before any was suspended
        self._height_for_levels = 0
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

    def show_tests(self, dock: QDockWidget | None) -> None:
        """Put the panel of a set of tests above the dungeons, or take it away. No stored layout holds it."""
        if dock is self.docks.get(TESTS):
            return
        if dock is None:
            self._suspended.discard(TESTS)
            self.removeDockWidget(self.docks.pop(TESTS))
            return
        self.docks[TESTS] = dock
        dock.setObjectName(TESTS)
        self._place_tests()

    def suspend_panels(self, names: Collection[str]) -> None:
        """Hide these panels while they have nothing to say, and bring back those hidden so before."""
        self._needless = names
        self._suspend(names if self._geometry_before is None else self.docks)

    def fill_screen(self, on: bool) -> None:
        """Show the central views alone on the whole screen, or go back."""
        self._geometry_before = (self._geometry_before or self.saveGeometry()) if on else None
        for bar in self.bars:
            bar.setVisible(not on)
        self.setAcceptDrops(not on)
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if on else self.windowState() & ~full)
        self.suspend_panels(self._needless)

    def _suspend(self, names: Collection[str]) -> None:
        if not self._suspended:
            self._heights = {dock: dock.height() for dock in self.docks.values()}
        changed_areas = set()
        for name, dock in self.docks.items():
            if name in names and not dock.isHidden():
                self._suspended.add(name)
                dock.hide()
            elif name not in names and name in self._suspended:
                self._suspended.remove(name)
                changed_areas.add(self.dockWidgetArea(dock))
                dock.show()
        for area in changed_areas:
            QTimer.singleShot(0, self, partial(self._restore_heights, area))  # once laid out

    def make_room_for_levels(self, height: int) -> None:
        """Let the level selector have at least this height, if its neighbours can spare it."""
        self._height_for_levels, dock = height, self.docks["Levels"]
        area = self.dockWidgetArea(dock)
        shown = [each for each in self.docks.values() if each is not dock and each.isVisible()]
        others = [each for each in shown if self.dockWidgetArea(each) == area]
        if others and (lacking := height - dock.widget().height()) > 0:
            room = sum(each.height() for each in others)
            shares = (max(1, each.height() * (room - lacking) // room) for each in others)
            heights = [dock.height() + lacking, *shares]
            self.resizeDocks([dock, *others], heights, Qt.Orientation.Vertical)

    def show_title(self, name: str, is_modified: bool) -> None:
        name = name.replace("[*]", "[*][*]")  # Qt's escape for its own mark
        self.setWindowTitle(f"{name}[*] – Dungeon Studio")
        if is_modified != self.isWindowModified():  # Qt would send the title to the desktop with every edit
            self.setWindowModified(is_modified)

    def reset_layout(self) -> None:
        docks, suspended = [self.docks[panel.title] for panel in PANELS], list(self._suspended)
        for panel, dock in zip(PANELS, docks, strict=True):
            self.addDockWidget(panel.area, dock)
            dock.show()
        self.resizeDocks(docks, [panel.size.width() for panel in PANELS], Qt.Orientation.Horizontal)
        self.resizeDocks(docks, [panel.size.height() for panel in PANELS], Qt.Orientation.Vertical)
        if TESTS in self.docks:
            self._place_tests()
        self._suspend(suspended)

    def store_layout(self, settings: Settings) -> None:
        """Remember the layout as the user chose it: not full screen, and with no panel suspended."""
        self._suspend(())
        geometry = self._geometry_before
        for name, value in ("geometry", geometry or self.saveGeometry()), ("panels", self.saveState()):
            settings.set(name, bytes(value.toBase64().data()).decode())

    def restore_layout(self, settings: Settings) -> None:
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(10, 36)))
        self.reset_layout()
        geometry, panels = (settings.get(name, "").encode(errors="ignore") for name in ("geometry", "panels"))
        self.restoreGeometry(QByteArray.fromBase64(geometry))
        self.restoreState(QByteArray.fromBase64(panels))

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

    def _restore_heights(self, area: Qt.DockWidgetArea) -> None:
        """Share out an area as before. Qt would take any room that is lacking from the topmost panel."""
        docks = [dock for dock in self._heights if dock.isVisible() and self.dockWidgetArea(dock) == area]
        room, before = sum(dock.height() for dock in docks), sum(self._heights[dock] for dock in docks)
        heights = [max(1, self._heights[dock] * room // max(before, 1)) for dock in docks]
        self.resizeDocks(docks, heights, Qt.Orientation.Vertical)

    def _place_tests(self) -> None:
        tests, dungeons = self.docks[TESTS], self.docks["Dungeons"]
        self.addDockWidget(self.dockWidgetArea(dungeons), tests)
        if not self.tabifiedDockWidgets(dungeons):  # Qt can only put one dock below another
            self.splitDockWidget(dungeons, tests, Qt.Orientation.Vertical)
            self.splitDockWidget(tests, dungeons, Qt.Orientation.Vertical)
        tests.show()
        self.resizeDocks([tests, dungeons], [TESTS_HEIGHT, TESTS_HEIGHT], Qt.Orientation.Vertical)
        QTimer.singleShot(
            0, self, lambda: self.make_room_for_levels(self._height_for_levels)
        )  # once laid out
