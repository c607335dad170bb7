"""How a feature plugs into a window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.state.workspace import Workspace
from dungeon_studio.gui.window.actions import MenuEntry
from dungeon_studio.gui.window.central_view import CentralView
from dungeon_studio.gui.window.main_window import MainWindow


class MenuGroup(Enum):
    """A place in the menus where features put their entries."""

    OPEN = auto()
    EXPORT = auto()
    PRINT = auto()
    COPY = auto()
    VIEW = auto()
    SOLVE = auto()
    TEST = auto()


MenuEntries: TypeAlias = Mapping[MenuGroup, Sequence[MenuEntry]]


@dataclass(frozen=True)
class Context:
    """The parts of a window that a feature may use."""

    window: MainWindow
    centre: CentralView
    state: Workspace
    flows: Flows


class Feature(QObject):
    """A part of the program that the editor can do without. Each window has one object of each feature."""

    changed = Signal()
    """Emitted when the feature's actions may have to be enabled, disabled or checked."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.context = context
        self.actions: Mapping[str, QAction] = {}

    def menu_entries(self) -> MenuEntries:
        """The actions that the feature adds to the menus, by the place where they go."""
        return {}

    def set_up(self, actions: Mapping[str, QAction]) -> None:
        """Finish setting the feature up. This is called once the window's actions and views exist."""
        self.actions = actions
