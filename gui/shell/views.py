"""Makes the views of one window, connects each to the state that it shows, and lays them out."""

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
from dungeon_studio.gui.views.queue_strip import PseudocodeView, QueueStrip
from dungeon_studio.gui.views.search.panel import SearchPanel
from dungeon_studio.gui.views.stack.view import StackView
from dungeon_studio.gui.views.status_bar import StatusBar
from dungeon_studio.gui.views.welcome import Welcome
from dungeon_studio.gui.widgets.layouts import (
    button_row,
    column,
    container,
    row,
    set_tab_order,
    with_properties,
)
from dungeon_studio.gui.window.action_set import ActionSet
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
        action_set: ActionSet,
        examples: QMenu,
    ) -> None:
        actions = action_set.by_name
        model, editor, options = state.model, state.editor, state.options
        self.tools = ToolBar(options, action_set)
        self.notices = NoticeBar()
        self.recovery_warning = NoticeBar(dismissible=False)
        self.welcome = Welcome(state.document, actions, examples)
        self.dungeons = DungeonList(model, state.chosen_dungeons)
        self.levels = LevelList(model, state.chosen_levels, window)
        self.stack = StackView(model, editor, centre.camera)
        self.search = SearchPanel(model, actions["dig_out"])
        modes = [actions[name] for name in ("by_dequeue", "distances", "all_routes")]
        self.playback_bar = PlaybackBar(model, editor, actions, [*modes, *action_set.on_bar("playback")])
        self.queue, self.pseudocode = QueueStrip(model, editor), PseudocodeView(model)
        self.status = StatusBar(model, editor)

        notices = container(row(self.recovery_warning, self.notices, spacing=0))
        legend_line = row(centre.legend_bar, notices, spacing=0)
        legend_line.setStretch(0, 1)
        window.bottom.addLayout(legend_line)
        window.bars += [self.tools, notices, self.status]
        beside_grid, beside_queue = row(centre, spacing=0), row(self.queue, spacing=0)
        window.middle.addLayout(beside_grid, stretch=1)

        def place_pseudocode() -> None:  # on a projector, height is scarcer than width
            is_beside_grid = options.presenting.value and editor.allows_playback
            (beside_grid if is_beside_grid else beside_queue).addWidget(self.pseudocode)
            self.pseudocode.refresh()

        window.middle.addWidget(self.welcome, stretch=1)
        window.addToolBar(self.tools)
        bottom = with_properties(QToolBar(), movable=False, objectName="playback")
        playback = container(column(beside_queue, self.playback_bar, spacing=0))
        place_pseudocode()
        connect_all([options.presenting.changed, editor.mode_changed], place_pseudocode)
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
        set_tab_order(self.tools, *docks[:2], centre, *docks[2:], bottom)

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
