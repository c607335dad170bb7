"""Turns the table of menus into QActions and QMenus, and keeps them in step with the state."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from dungeon_studio.core.translation import without_mnemonic
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.shell.flows import Flows
from dungeon_studio.gui.state.options import Option
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler
from dungeon_studio.gui.widgets.style import ICON_SIDE, icon

Key: TypeAlias = str | QKeySequence.StandardKey
SEPARATOR = None
# Left to guess, macOS would take the material Exit for Quit.
MENU_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


@dataclass
class Check:
    """The effect of a checkable action: it sets an option to `on`, or from `on` to `off`."""

    option: Option[Any]
    on: Any = True
    off: Any = False

    def is_on(self) -> bool:
        return bool(self.option.value == self.on)

    def __call__(self) -> None:
        self.option.set(self.off if self.is_on() else self.on)


class Action(NamedTuple):
    """A row of a menu."""

    name: str
    text: str
    effect: Callable[[], object]
    keys: Sequence[Key] = ()
    icon: str = ""
    when: Callable[[], object] = lambda: True
    """True while it is enabled."""
    tip: str = ""
    presenting_keys: Sequence[Key] | None = None
    """Its keys during a presentation, if they are others."""
    mid_stroke: bool = False
    """It leaves a stroke going, where any other action finishes it first."""
    text_now: Callable[[], str | None] = lambda: None
    icon_now: Callable[[], str | None] = lambda: None
    """A text or an icon that stands in for the usual one in the present state."""
    icon_colour: str | None = None
    checked: Callable[[], bool] | None = None
    """Whether it has its check mark, if it is checkable but its effect is no `Check`."""
    takes_keys: bool = False
    """It has its keys only while it is enabled, and then no other action has them."""

    @property
    def is_checked(self) -> Callable[[], bool] | None:
        return self.effect.is_on if isinstance(self.effect, Check) else self.checked


class Menu(NamedTuple):
    title: str
    entries: Sequence["Action | Menu | QMenu | QAction | None"]

    def actions(self) -> Iterator[tuple[str, Action]]:
        """Each action with its title, which begins with its submenu's."""
        for entry in self.entries:
            if isinstance(entry, Menu):
                for title, row in entry.actions():
                    yield f"{without_mnemonic(entry.title)} ▸ {title}", row
            elif isinstance(entry, Action):
                yield without_mnemonic(entry.text), entry


def sequences(keys: Sequence[Key]) -> list[QKeySequence]:
    """The keys without repeats. A standard key gives only the platform's first binding, not its relics."""
    found = [QKeySequence(key) for key in keys]
    return [each for index, each in enumerate(found) if not each.isEmpty() and each not in found[:index]]


def key_names(keys: Sequence[Key]) -> list[str]:
    names = (each.toString(QKeySequence.SequenceFormat.NativeText) for each in sequences(keys))
    return list(dict.fromkeys(name.replace("Return", "Enter") for name in names))


class Actions(QObject):
    """The QActions of one window."""

    def __init__(
        self,
        window: QMainWindow,
        state: Workspace,
        flows: Flows,
        menus: Sequence[Menu],
        scheduler: RefreshScheduler,
    ) -> None:
        super().__init__(window)
        self._editor, self._scheduler = state.editor, scheduler
        self._window, self._presenting, self._flows = window, state.options.presenting, flows
        self.table = [row for menu in menus for _, row in menu.actions()]
        self.by_name = {row.name: self._action(row) for row in self.table}
        for menu in menus:
            window.menuBar().addMenu(self._menu(menu))
        window.addActions(list(self.by_name.values()))  # so that the keys work while the menus are hidden
        sources = state.document, state.selection, state.levels, state.dungeons, state.what_ifs
        playback = state.playback
        signals = (
            state.document.moved,
            state.editor.gesture_ended,
            playback.playing_changed,
            playback.hiding_changed,
        )
        connect_all([*(source.changed for source in sources), *signals, *state.options.signals], self.refresh)
        state.solver.changed.connect(self._on_solver_changed)
        self._mode: object = None
        self.refresh()

    def refresh(self) -> None:
        theme, side = current_theme(), ICON_SIDE * (4 if self._presenting.value else 1)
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

    def _on_solver_changed(self) -> None:
        """Live has a new answer for every move of a stroke, and the stroke is painted first."""
        if self._editor.gesture:
            self._scheduler.soon(self.refresh)
        else:
            self.refresh()

    def _action(self, row: Action) -> QAction:
        action = QAction(row.text, self._window, checkable=row.is_checked is not None)
        keys = "".join(f" ({key})" for key in key_names(row.keys)[:1])
        action.setToolTip(f"{without_mnemonic(row.text)}{keys}\n{row.tip}".strip())
        action.setIconText(without_mnemonic(row.text))  # Qt would leave the (W) of 墙(&W) on a button
        action.setIconVisibleInMenu(False)
        action.setMenuRole(MENU_ROLES.get(row.name, QAction.MenuRole.NoRole))
        action.triggered.connect(partial(self._trigger, row))
        return action

    def _trigger(self, row: Action, _checked: bool = False) -> None:
        if row.mid_stroke:
            row.effect()
        else:
            self._flows.perform(lambda: row.when() and row.effect())  # finishing a stroke may disable it
        self.refresh()

    def _menu(self, menu: Menu) -> QMenu:
        result = QMenu(menu.title, self._window)
        for entry in menu.entries:
            if entry is SEPARATOR:
                result.addSeparator()
            elif isinstance(entry, Action):
                result.addAction(self.by_name[entry.name])
            elif isinstance(entry, QAction):
                result.addAction(entry)
            elif entry is not None:
                result.addMenu(entry if isinstance(entry, QMenu) else self._menu(entry))
        return result

    def _bind_keys(self) -> None:
        takers = [row for row in self.table if row.takes_keys and self.by_name[row.name].isEnabled()]
        if self._mode == (mode := (self._presenting.value, takers)):
            return
        self._mode, taken = mode, {key for row in takers for key in row.keys}
        for row in self.table:
            keys = (
                row.presenting_keys
                if self._presenting.value and row.presenting_keys is not None
                else row.keys
            )
            own = [key for key in keys if (key in taken) == row.takes_keys]
            self.by_name[row.name].setShortcuts(sequences(own))
