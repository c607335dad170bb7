"""Makes the views of one window, connects each to the state that it shows, and lays them out."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar, QWidget

from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.shell.toolbar import ToolBar
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.views.lists.dungeons import DungeonList
from dungeon_studio.gui.views.lists.levels import LevelList
from dungeon_studio.gui.views.notice_bar import NoticeBar
from dungeon_studio.gui.views.playback_bar import PlaybackBar
from dungeon_studio.gui.views.queue_strip import QueueStrip
from dungeon_studio.gui.views.search.panel import SearchPanel
from dungeon_studio.gui.views.stack.view import StackView
from dungeon_studio.gui.views.status_bar import StatusBar
from dungeon_studio.gui.views.welcome import Welcome
from dungeon_studio.gui.widgets.layouts import button_row, column, container, set_tab_order, with_properties
from dungeon_studio.gui.window.central_view import CentralView
from dungeon_studio.gui.window.main_window import MainWindow

PANEL_BUTTONS = {
    "Dungeons": ("add_dungeon", "generate", "duplicate_dungeon", "delete_dungeon"),
    "Levels": ("all_levels", "insert_below", "duplicate_level", "delete_level"),
    "3D": ("reset_stack",),
    "Search": ("previous_stretch", "next_stretch", "copy_directions"),
}
CONTEXT_MENUS = {
    "Dungeons": (
        *PANEL_BUTTONS["Dungeons"],
        *("resize", "dungeon_earlier", "dungeon_later", "copy_dungeon", "export_dungeon"),
    ),
    "Levels": (
        *("insert_above", "insert_below", "duplicate_level", "delete_level", "level_up", "level_down"),
        *("clear_level", "fill_level", "invert_level"),
    ),
    "Search": PANEL_BUTTONS["Search"],
}
TEXTS_IN_CONTEXT_MENUS = {  # for entries whose verb is the title of their submenu
    "copy_dungeon": tr_later("Copy as Judge Text"),
    "export_dungeon": tr_later("Export to a File…"),
    "copy_directions": tr_later("Copy Directions"),
}


def _context_entry(name: str, action: QAction) -> QAction:
    if name not in TEXTS_IN_CONTEXT_MENUS:
        return action
    entry = QAction(tr(TEXTS_IN_CONTEXT_MENUS[name]), action, enabled=action.isEnabled())
    entry.triggered.connect(action.trigger)
    action.enabledChanged.connect(entry.setEnabled)
    return entry


class Views:
    def __init__(
        self,
        window: MainWindow,
        state: Workspace,
        centre: CentralView,
        actions: Mapping[str, QAction],
        examples: QMenu,
    ) -> None:
        model, editor, options = state.model, state.editor, state.options
        self.tools = ToolBar(options, actions)
        self.notices = NoticeBar()
        self.recovery_warning = NoticeBar(dismissible=False)
        self.welcome = Welcome(state.document, actions, examples)
        self.dungeons = DungeonList(model, state.dungeons)
        self.levels = LevelList(model, state.levels, window)
        self.stack = StackView(model, editor, centre.camera)
        self.search = SearchPanel(model, actions["dig_out"])
        self.playback_bar = PlaybackBar(model, editor, actions)
        self.queue = QueueStrip(model, editor)
        self.status = StatusBar(model, editor)

        notices = container(column(self.recovery_warning, self.notices, spacing=0))
        window.bars += [self.tools, notices, self.status]
        window.middle.addWidget(notices)
        window.middle.addWidget(centre, stretch=1)
        window.middle.addWidget(self.welcome, stretch=1)
        window.addToolBar(self.tools)
        bottom = with_properties(QToolBar(), movable=False, objectName="playback")
        playback = container(column(self.queue, self.playback_bar, spacing=0))
        window.bottom.addWidget(playback)
        bottom.addWidget(container(window.bottom))
        window.addToolBar(Qt.ToolBarArea.BottomToolBarArea, bottom)
        editor.mode_changed.connect(lambda: playback.setVisible(editor.allows_playback))
        window.setStatusBar(self.status)
        panels: list[QWidget] = [self.dungeons, self.levels, self.stack, self.search]
        for name, view in zip(window.panels.docks, panels, strict=True):
            window.panels.set_view(name, view, button_row(actions, *PANEL_BUTTONS[name], side=16))
            view.addActions([_context_entry(each, actions[each]) for each in CONTEXT_MENUS.get(name, ())])
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for stack in (self.stack, centre.stack):
            actions["reset_stack"].triggered.connect(stack.fit)
        docks = list(window.panels.docks.values())
        set_tab_order(self.tools, *docks[:2], self.notices, centre, *docks[2:], bottom)

        options.view.changed.connect(
            lambda: window.panels.set_needed("3D", needed=options.view.value != "stack")
        )

        def place_search() -> None:
            window.panels.set_needed("Search", needed=self.search.is_needed)

        self.search.need_changed.connect(lambda: state.busy.when_idle(place_search))
        # Queued, so that it comes after the first layout.
        self.levels.room_wanted.connect(
            window.panels.make_room_for_levels, Qt.ConnectionType.QueuedConnection
        )
        state.messages.notice.connect(self.notices.show_notice)
        state.messages.withdrawn.connect(self.notices.withdraw)
        state.messages.hint.connect(self.notices.show_hint)
        state.messages.status.connect(self.status.show_status)
        connect_all([state.document.changed, state.document.switched], self.notices.drop_hint)
