"""Turns the table of actions into QActions and menus, and keeps them in step with the state."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.document import EditError
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.widgets.style import icon

Key: TypeAlias = str | QKeySequence.StandardKey
SEPARATOR = None
# Left to guess, macOS would take the material Exit for Quit.
MENU_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


class Option(NamedTuple):
    """The effect of a checkable action. With `on` equal to `off`, it is one of a set of choices."""

    name: str
    on: Any = True
    off: Any = False


class Action(NamedTuple):
    name: str
    text: str
    effect: Callable[[], object] | Option
    keys: Sequence[Key] = ()
    icon: str | None = None
    when: Callable[[], object] = lambda: True
    """True while it is enabled."""
    tip: str = ""
    presenting_keys: Sequence[Key] | None = None
    """Its keys during a presentation, if they are others."""
    mid_stroke: bool = False
    """It leaves a stroke going, where any other finishes it first."""


class Menu(NamedTuple):
    title: str
    entries: Sequence["Action | Menu | QMenu | QAction | None"]

    def actions(self) -> Iterator[tuple[str, Action]]:
        """Each with its title, which begins with its submenu's."""
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from ((f"{plain(entry.title)} ▸ {title}", action) for title, action in entry.actions())
            elif isinstance(entry, Action):
                yield plain(entry.text), entry


def sequences(keys: Sequence[Key]) -> list[QKeySequence]:
    """A standard key brings the platform's first binding; its others are media keys and relics."""
    found = [QKeySequence(key) for key in keys]
    return [each for index, each in enumerate(found) if not each.isEmpty() and each not in found[:index]]


def key_names(keys: Sequence[Key]) -> list[str]:
    names = (each.toString(QKeySequence.SequenceFormat.NativeText) for each in sequences(keys))
    return list(dict.fromkeys(name.replace("Return", "Enter") for name in names))


def plain(text: str) -> str:
    return text.replace("&", "").removesuffix("…")


class Actions(QObject):
    def __init__(self, window: QWidget, work: Workspace, menus: Sequence[Menu]) -> None:
        super().__init__(window)
        self._window, self._work = window, work
        self.table = [row for menu in menus for _, row in menu.actions()]
        self.by_name = {row.name: self._action(row) for row in self.table}
        self.menus = [self._menu(menu) for menu in menus]
        window.addActions(list(self.by_name.values()))  # so that the keys work while the menus are hidden
        self._is_in_stroke = False
        for source in (work.document, work.selection, work.solver, work.options):
            source.changed.connect(self._follow)
        work.document.moved.connect(self._follow)
        work.editor.ended.connect(self._follow)
        work.playback.changed.connect(self._show_play_state)
        work.options.changed.connect(self._bind_keys)
        self._bind_keys("presenting")
        self.refresh()

    def perform(self, effect: Callable[..., object], *arguments: object) -> None:
        """Do what the user asked for, from a menu or elsewhere."""
        if self._work.wait.is_waiting:  # a wait holds back keys and clicks, but not a drop
            self._work.noted.emit("The window was busy. Please try that again.")
            return
        self._work.editor.finish()
        try:
            with suppress(Cancelled):
                effect(*arguments)
        except EditError as error:
            self._work.hinted.emit(str(error))

    def update_icons(self) -> None:
        """Give the icons the colours of the theme."""
        for row in self.table:
            if row.icon:
                self.by_name[row.name].setIcon(
                    icon(row.icon, current_theme(), "white" if row.name == "solve" else None)
                )
        self._show_play_state()

    def refresh(self) -> None:
        history, choices = self._work.document.history, self._work.options.now
        for row in self.table:
            action = self.by_name[row.name]
            action.setEnabled(bool(row.when()))
            if isinstance(row.effect, Option):
                action.setChecked(getattr(choices, row.effect.name) == row.effect.on)
        self.by_name["undo"].setText(f"&Undo {history.done[-1].label}" if history.done else "&Undo")
        self.by_name["redo"].setText(f"&Redo {history.undone[-1].label}" if history.undone else "&Redo")

    def _follow(self) -> None:
        """Once for a stroke is enough, since a command ends it."""
        was_in_stroke, self._is_in_stroke = self._is_in_stroke, self._work.editor.gesture is not None
        if not (was_in_stroke and self._is_in_stroke):
            self.refresh()

    def _show_play_state(self) -> None:
        wanted = icon("pause" if self._work.playback.is_playing else "play", current_theme())
        if self.by_name["play"].icon().cacheKey() != wanted.cacheKey():
            self.by_name["play"].setIcon(wanted)

    def _action(self, row: Action) -> QAction:
        action = QAction(row.text, self._window, checkable=isinstance(row.effect, Option))
        keys = key_names(row.keys)
        action.setToolTip(
            plain(row.text) + (f" ({keys[0]})" if keys else "") + (f"\n{row.tip}" if row.tip else "")
        )
        action.setIconVisibleInMenu(False)
        action.setMenuRole(MENU_ROLES.get(row.name, QAction.MenuRole.NoRole))
        action.triggered.connect(partial(self._trigger, row))
        return action

    def _trigger(self, row: Action, _checked: bool = False) -> None:
        if not row.mid_stroke:
            self._work.editor.finish()
        if isinstance(row.effect, Option):
            name, on, off = row.effect
            self._work.options.set(name, off if getattr(self._work.options.now, name) == on else on)
        elif row.mid_stroke:
            row.effect()
        elif row.when():  # the stroke just finished may have changed that
            self.perform(row.effect)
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

    def _bind_keys(self, option: str) -> None:
        if option == "presenting":
            for row in self.table:
                others = row.presenting_keys if self._work.options.now.presenting else None
                self.by_name[row.name].setShortcuts(sequences(row.keys if others is None else others))
