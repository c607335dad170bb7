"""The main window: layout only."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QStackedWidget, QToolBar, QWidget

from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.shell.toolbar import ToolBar
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.views.canvas.widget import Canvas
from dungeon_studio.gui.views.lists import DungeonList, LevelList
from dungeon_studio.gui.views.notice_bar import NoticeBar
from dungeon_studio.gui.views.playback_bar import PlaybackBar
from dungeon_studio.gui.views.search.panel import SearchPanel
from dungeon_studio.gui.views.stack import StackView, Viewpoint
from dungeon_studio.gui.views.status_bar import StatusBar
from dungeon_studio.gui.views.welcome import Welcome
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import (
    STRETCH,
    column,
    container,
    row,
    set_tab_order,
    tool_button,
    with_properties,
)
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

FIRST_SIZE = QSize(1340, 820)
LEFT, RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
PANELS = {
    "Dungeons": (LEFT, ("add_dungeon", "generate", "duplicate_dungeon", "delete_dungeon")),
    "Levels": (LEFT, ("insert_below", "duplicate_level", "delete_level")),
    "3D": (RIGHT, ("reset_stack",)),
    "Search": (RIGHT, ("copy_directions",)),
}
ALSO_ON_RIGHT_CLICK = {
    "Dungeons": ("resize", "copy_dungeon", "export_dungeon"),
    "Levels": ("insert_above", "clear_level", "fill_level", "invert_level"),
}


class MainWindow(QMainWindow):
    file_dropped = Signal(Path)
    text_dropped = Signal(str)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        with_properties(
            self, animated=False, acceptDrops=True, contextMenuPolicy=Qt.ContextMenuPolicy.NoContextMenu
        )
        self.may_close: Callable[[], bool] = lambda: True
        self.viewpoint = Viewpoint(self)
        self.docks = {title: with_properties(QDockWidget(title, self), objectName=title) for title in PANELS}
        self._before_presenting: tuple[QByteArray, QByteArray] | None = None

    def furnish(
        self, work: Workspace, actions: Mapping[str, QAction], menus: list[QMenu], examples: QMenu
    ) -> None:
        """Separate from the constructor, since the actions need the window and the views need the actions."""
        self._work = work
        for menu in menus:
            self.menuBar().addMenu(menu)
        self.tools = ToolBar(work.options, actions)
        self.addToolBar(self.tools)
        self.notices = NoticeBar()
        self.canvas, self.large_stack = Canvas(work), StackView(work, self.viewpoint)
        self.welcome, self.centre = Welcome(actions, examples), QStackedWidget()
        for page in (self.canvas, self.large_stack, self.welcome):
            self.centre.addWidget(page)
        middle = column(self.notices, self.centre, spacing=0)
        middle.setStretchFactor(self.centre, 1)
        self.setCentralWidget(container(middle))
        scheduler = RefreshScheduler(self)
        self.dungeons, self.levels = DungeonList(work, scheduler), LevelList(work, scheduler)
        self.stack, self.search = (
            StackView(work, self.viewpoint, scheduler),
            SearchPanel(work, actions, scheduler),
        )
        for title, view in zip(PANELS, (self.dungeons, self.levels, self.stack, self.search), strict=True):
            self._dock(title, view, actions)
        self.playback_bar, self.status = PlaybackBar(work, actions), StatusBar(work, scheduler)
        bottom = with_properties(QToolBar("Playback"), movable=False, objectName="playback")
        bottom.addWidget(self.playback_bar)
        self.addToolBar(Qt.ToolBarArea.BottomToolBarArea, bottom)
        self.setStatusBar(self.status)
        self._restore_layout()
        left, right = list(self.docks.values())[:2], list(self.docks.values())[2:]
        set_tab_order(self.tools, *left, self.notices, self.centre, *right, bottom)
        work.noted.connect(self.notices.tell)
        work.hinted.connect(self.notices.hint)
        work.document.changed.connect(self.notices.drop_hint)
        work.document.switched.connect(self.notices.drop_hint)
        work.confirmed.connect(self.status.confirm)
        work.changed.connect(self._choose_page)
        work.document.changed.connect(self._show_title)
        work.options.changed.connect(self._present)
        self.canvas.setFocus()

    def zoom(self, factor: float) -> None:
        (self.large_stack if self.large_stack.isVisible() else self.canvas).zoom(factor)

    def fit(self) -> None:
        (self.large_stack if self.large_stack.isVisible() else self.canvas).fit()

    def reset_stack(self) -> None:
        self.viewpoint.set(Camera())
        self.stack.fit()
        self.large_stack.fit()

    def reset_layout(self) -> None:
        for title, dock in self.docks.items():
            self.addDockWidget(PANELS[title][0], dock)
            dock.show()
        docks = list(self.docks.values())
        self.resizeDocks(docks, [220, 220, 320, 320], Qt.Orientation.Horizontal)
        self.resizeDocks(docks, [225, 395, 390, 230], Qt.Orientation.Vertical)

    def _dock(self, title: str, view: QWidget, actions: Mapping[str, QAction]) -> None:
        dock, (_, names) = self.docks[title], PANELS[title]
        buttons = [tool_button(actions[name], 16) for name in names]
        bar = row(Label(title, "title"), STRETCH, *buttons, spacing=0)
        bar.setContentsMargins(10, 2, 4, 2)
        dock.setTitleBarWidget(container(bar))
        dock.setFeatures(
            QDockWidget.DockWidgetFeature.DockWidgetMovable | QDockWidget.DockWidgetFeature.DockWidgetClosable
        )
        dock.setWidget(view)
        if view is not self.stack:  # where the right button pans
            view.addActions([actions[name] for name in (*names, *ALSO_ON_RIGHT_CLICK.get(title, ()))])
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def _restore_layout(self) -> None:
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(10, 36)))
        self.reset_layout()
        geometry, panels = (
            self._work.settings.get(name, "").encode(errors="ignore") for name in ("geometry", "panels")
        )
        self.restoreGeometry(QByteArray.fromBase64(geometry))
        self.restoreState(QByteArray.fromBase64(panels))

    def _choose_page(self) -> None:
        flat_or_not = self.large_stack if self._work.options.now.view == "stack" else self.canvas
        self.centre.setCurrentWidget(flat_or_not if self._work.document.dungeons else self.welcome)

    def _show_title(self) -> None:
        name = self._work.document.source.name.replace("[*]", "[*][*]")  # Qt's escape for its own mark
        self.setWindowTitle(f"{name}[*] – Dungeon Studio")
        self.setWindowModified(self._work.document.is_modified)

    def _present(self, option: str) -> None:
        if option != "presenting":
            return
        presenting = self._work.options.now.presenting
        if presenting:
            self._before_presenting = self.saveGeometry(), self.saveState()
            self._work.selection.select(None)
            for part in (*self.docks.values(), self.tools):
                part.hide()
        elif self._before_presenting:
            self.restoreState(self._before_presenting[1])
            self._before_presenting = None
        self.notices.hold_back(presenting)
        self.menuBar().setVisible(not presenting)
        self.status.setVisible(not presenting)
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if presenting else self.windowState() & ~full)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if not self._before_presenting and (data.urls()[0].isLocalFile() if data.urls() else data.hasText()):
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
        if not self.may_close():
            event.ignore()
            return
        layout = self._before_presenting or (self.saveGeometry(), self.saveState())
        for name, value in zip(("geometry", "panels"), layout, strict=True):
            self._work.settings.set(name, bytes(value.toBase64().data()).decode())
        self.closed.emit()
