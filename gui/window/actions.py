"""Describes actions and menus as plain data, from which `ActionSet` makes Qt's objects."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from dungeon_studio.core.translation import without_mnemonic
from dungeon_studio.gui.state.options import Option

Key: TypeAlias = str | QKeySequence.StandardKey
SEPARATOR = None


@dataclass
class Toggle:
    """The effect of a checkable action: it toggles an option between the values `on` and `off`."""

    option: Option[Any]
    on: Any = True
    off: Any = False

    def is_on(self) -> bool:
        return bool(self.option.value == self.on)

    def __call__(self) -> None:
        self.option.set(self.off if self.is_on() else self.on)


class Action(NamedTuple):
    """The description of one command: its menu text, effect, shortcuts, icon, and when it is enabled."""

    name: str
    text: str
    effect: Callable[[], object]
    keys: Sequence[Key] = ()
    icon: str = ""
    when: Callable[[], object] = lambda: True
    """Tells whether the action is enabled."""
    tip: str = ""
    """A sentence that says what the action does."""
    mid_stroke: bool = False
    """Whether the action may run during a mouse drag without ending it. Others finish the drag first."""
    text_now: Callable[[], str | None] = lambda: None
    icon_now: Callable[[], str | None] = lambda: None
    """`text_now` and `icon_now` give a replacement for `text` and `icon`, such as Pause for Play, or None."""
    icon_colour: str | None = None
    checked: Callable[[], bool] | None = None
    """Tells whether the action has its check mark, for a checkable one whose effect is no `Toggle`."""
    button_text: str = ""
    """A shorter name for the action's button, if it needs one."""
    bar: Literal["", "tools", "playback"] = ""
    """For a feature's action, the bar at whose end it gets a button."""
    in_menu: bool = True
    """False to leave the action out of its menu.

    Its keys, its button and the list of actions still run it.
    """
    takes_keys: bool = False
    """Whether the action takes its shortcuts over from other actions while it is enabled."""

    @property
    def is_checked(self) -> Callable[[], bool] | None:
        return self.effect.is_on if isinstance(self.effect, Toggle) else self.checked


class Menu(NamedTuple):
    title: str
    entries: Sequence["MenuEntry"]

    def actions(self) -> Iterator[tuple[str, Action]]:
        """Yield every action of the menu and its submenus, with a title such as "Submenu ▸ Action"."""
        for entry in self.entries:
            if isinstance(entry, Menu):
                for title, row in entry.actions():
                    yield f"{without_mnemonic(entry.title)} ▸ {title}", row
            elif isinstance(entry, Action):
                yield without_mnemonic(entry.text), entry


MenuEntry: TypeAlias = Action | Menu | QMenu | QAction | None
"""What a menu holds. None is SEPARATOR."""


def sequences(keys: Sequence[Key]) -> list[QKeySequence]:
    """The distinct QKeySequences of these keys. A standard key gives only the platform's main binding."""
    found = [QKeySequence(key) for key in keys]
    return [each for index, each in enumerate(found) if not each.isEmpty() and each not in found[:index]]


def key_names(keys: Sequence[Key]) -> list[str]:
    names = (each.toString(QKeySequence.SequenceFormat.NativeText) for each in sequences(keys))
    return list(dict.fromkeys(name.replace("Return", "Enter") for name in names))
