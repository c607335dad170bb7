"""The views of one window, each given the state that it shows, and put in its place."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar

from dungeon_studio.gui.shell.central_view import CentralView
from dungeon_studio.gui.shell.main_window import MainWindow
from dungeon_studio.gui.shell.toolbar import ToolBar
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.views.lists import DungeonList, LevelList
from dungeon_studio.gui.views.notice_bar import NoticeBar
from dungeon_studio.gui.views.playback_bar import PlaybackBar
from dungeon_studio.gui.views.search.panel import SearchPanel
from dungeon_studio.gui.views.stack import StackView
from dungeon_studio.gui.views.status_bar import StatusBar
from dungeon_studio.gui.views.welcome import Welcome
from dungeon_studio.gui.widgets.layouts import button_row, column, container, set_tab_order, with_properties
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

PANEL_BUTTONS = {
    "Dungeons": ("add_dungeon", "generate", "duplicate_dungeon", "delete_dungeon"),
    "Levels": ("insert_below", "duplicate_level", "delete_level"),
    "3D": ("reset_stack",),
    "Search": ("copy_directions",),
}
CONTEXT_MENUS = {
    "Dungeons": (*PANEL_BUTTONS["Dungeons"], "resize", "copy_dungeon", "export_dungeon"),
    "Levels": (*PANEL_BUTTONS["Levels"], "insert_above", "clear_level", "fill_level", "invert_level"),
    "Search": PANEL_BUTTONS["Search"],
}


class Views:
    def __init__(
        self,
        window: MainWindow,
        state: Workspace,
        centre: CentralView,
        actions: Mapping[str, QAction],
        examples: QMenu,
    ) -> None:
        model, editor, options, scheduler = state.model, state.editor, state.options, RefreshScheduler(window)
        self.tools = ToolBar(options.brush_size, actions)
        self.notices = NoticeBar(options.presenting)
        self.recovery_warning = NoticeBar(options.presenting, dismissible=False)
        self.welcome = Welcome(state.document, actions, examples)
        self.dungeons = DungeonList(state.document, state.solver, scheduler)
        self.levels = LevelList(model, scheduler)
        self.stack = StackView(model, editor, centre.camera, scheduler)
        self.search = SearchPanel(state.playback, actions["dig_out"], scheduler)
        self.playback_bar = PlaybackBar(model, editor, actions)
        self.status = StatusBar(model, editor, state.selection)

        middle = column(self.recovery_warning, self.notices, spacing=0)
        middle.addWidget(centre, stretch=1)
        middle.addWidget(self.welcome, stretch=1)
        window.setCentralWidget(container(middle))
        window.addToolBar(self.tools)
        bottom = with_properties(QToolBar(), movable=False, objectName="playback")
        bottom.addWidget(self.playback_bar)
        window.addToolBar(Qt.ToolBarArea.BottomToolBarArea, bottom)
        window.setStatusBar(self.status)
        for name, view in zip(
            window.docks, (self.dungeons, self.levels, self.stack, self.search), strict=True
        ):
            window.set_panel(name, view, button_row(actions, *PANEL_BUTTONS[name], side=16))
            view.addActions([actions[each] for each in CONTEXT_MENUS.get(name, ())])
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for stack in (self.stack, centre.stack):
            actions["reset_stack"].triggered.connect(stack.fit)
        docks = list(window.docks.values())
        set_tab_order(self.tools, *docks[:2], self.notices, centre, *docks[2:], bottom)

        state.messages.notice.connect(self.notices.show_notice)
        state.messages.hint.connect(self.notices.show_hint)
        state.messages.status.connect(self.status.show_status)
        connect_all([state.document.changed, state.document.switched], self.notices.drop_hint)
