"""Makes QActions and QMenus from `Action` descriptions, and keeps them enabled and checked correctly."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from dungeon_studio.core.translation import without_mnemonic
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.widgets.style import ICON_SIDE, icon
from dungeon_studio.gui.window.actions import SEPARATOR, Action, Menu, key_names, sequences

# Left to guess, macOS would take the material Exit for Quit.
MENU_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}
# With this role, macOS passes their keys on to the text fields of its own file dialogs.
MENU_ROLES |= dict.fromkeys(["cut", "copy", "paste", "select_all"], QAction.MenuRole.TextHeuristicRole)


class ActionSet(QObject):
    """The QActions of one window. Their keys work even while its menus are hidden."""

    def __init__(
        self,
        window: QWidget,
        table: Sequence[Action],
        perform: Callable[[Callable[[], object]], object],
        has_large_icons: Callable[[], bool],
    ) -> None:
        """`perform` is called with an action's effect to run it, so that the caller can handle errors."""
        super().__init__(window)
        self._window, self._perform, self._has_large_icons = window, perform, has_large_icons
        self.table = table
        self.by_name = {row.name: self._action(row) for row in table}
        self._takers: list[Action] | None = None
        window.addActions(list(self.by_name.values()))
        self.refresh()

    def refresh(self) -> None:
        theme, side = current_theme(), ICON_SIDE * (4 if self._has_large_icons() else 1)
        for row in self.table:
            action = self.by_name[row.name]
            action.setEnabled(bool(row.when()))
            if row.is_checked:
                action.setChecked(row.is_checked())
            if text := row.text_now():
                action.setText(text)
                action.setIconText(without_mnemonic(text))
            wanted = row.icon and icon(row.icon_now() or row.icon, theme, row.icon_colour, side)
            if wanted and wanted.cacheKey() != action.icon().cacheKey():  # setting it repaints its buttons
                action.setIcon(wanted)
        self._bind_keys()

    def on_bar(self, bar: str) -> list[QAction]:
        """The features' actions that want a button on this bar."""
        return [self.by_name[row.name] for row in self.table if row.bar == bar]

    def menu(self, menu: Menu) -> QMenu:
        result = QMenu(menu.title, self._window)
        for entry in menu.entries:
            if entry is SEPARATOR:
                result.addSeparator()
            elif isinstance(entry, Action):
                result.addActions([self.by_name[entry.name]] if entry.in_menu else [])
            elif isinstance(entry, QAction):
                result.addAction(entry)
            elif isinstance(entry, QMenu):
                result.addMenu(entry)
            elif entry and any(row.in_menu for _, row in entry.actions()):
                result.addMenu(self.menu(entry))
        return result

    def _action(self, row: Action) -> QAction:
        action = QAction(row.text, self._window, checkable=row.is_checked is not None)
        keys = "".join(f" ({key})" for key in key_names(row.keys)[:1])
        action.setToolTip(f"{without_mnemonic(row.text)}{keys}\n{row.tip}".strip())
        # Left to itself, Qt would keep the (W) of 墙(&W) on a button.
        action.setIconText(row.button_text or without_mnemonic(row.text))
        action.setStatusTip(row.tip)
        action.setIconVisibleInMenu(False)
        action.setMenuRole(MENU_ROLES.get(row.name, QAction.MenuRole.NoRole))
        action.triggered.connect(partial(self._trigger, row))
        return action

    def _trigger(self, row: Action, _checked: bool = False) -> None:
        if row.mid_stroke:
            row.effect()
        else:
            self._perform(lambda: row.when() and row.effect())  # finishing a stroke may disable it
        self.refresh()

    def _bind_keys(self) -> None:
        takers = [row for row in self.table if row.takes_keys and self.by_name[row.name].isEnabled()]
        if takers != self._takers:
            self._takers = takers
            owners = {key: row for row in takers for key in row.keys}  # of several takers, the last
            for row in self.table:
                own = [key for key in row.keys if owners.get(key, None if row.takes_keys else row) is row]
                self.by_name[row.name].setShortcuts(sequences(own))
