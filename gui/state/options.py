"""The switches and choices of one window."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal

from dungeon_studio.gui.state.scene import Display
from dungeon_studio.gui.state.settings import Settings

BRUSH_SIZES = (1, 2, 3, 4, 5, 7, 10, 15, 25, 50)
REMEMBERED = ("theme", "from_zero", "links", "neighbours", "explain_trapped", "follow")


@dataclass(frozen=True)
class OptionValues:
    tool: Literal["brush", "dig", "line", "rectangle", "fill", "select"] = "brush"
    material: Literal["wall", "open", "start", "exit"] = "wall"
    brush_size: int = 1
    filled: bool = False
    all_levels: bool = False

    view: Literal["grid", "sheet", "stack"] = "grid"
    presenting: bool = False
    theme: str = "system"
    from_zero: bool = False
    links: bool = True
    neighbours: bool = False

    live: bool = False
    distances: bool = False
    explain_trapped: bool = True
    by_dequeue: bool = False
    follow: bool = True
    speed: float = 1.0

    @property
    def digs(self) -> bool:
        """Whether the left button opens cells."""
        return self.material == "open" or (self.tool == "dig" and self.material == "wall")

    @property
    def index_base(self) -> int:
        """The number that people see for the first level, row and column."""
        return 0 if self.from_zero else 1

    @property
    def display(self) -> Display:
        return Display(
            index_base=self.index_base,
            links=self.links,
            links_on_walls=self.digs and not self.presenting,
            neighbours=self.neighbours,
            distances=self.distances,
            explain_trapped=self.explain_trapped,
            large=self.presenting,
        )


class Options(QObject):
    changed = Signal(str)

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.now = OptionValues(
            **{name: settings.get(name, getattr(OptionValues, name)) for name in REMEMBERED}
        )

    def set(self, name: str, value: Any) -> None:
        if getattr(self.now, name) == value:
            return
        self.now = replace(self.now, **{name: value})
        if name in REMEMBERED:
            self._settings.set(name, value)
        self.changed.emit(name)
