"""The options of one window, each with its own signal."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QObject, Signal, SignalInstance

from dungeon_studio.core.editing.cells import Marker
from dungeon_studio.gui.state.scene import Display
from dungeon_studio.gui.state.settings import Setting, Settings
from dungeon_studio.gui.state.tools import BRUSH, Material, Tool

Value = TypeVar("Value")
View = Literal["grid", "sheet", "stack"]

BRUSH_SIZES = (1, 2, 3, 4, 5, 7, 10, 15, 25, 50)


class Option(QObject, Generic[Value]):
    """An observable value, usually one that the user chooses, which emits `changed` when it changes."""

    changed = Signal()

    def __init__(self, value: Value, parent: QObject) -> None:
        super().__init__(parent)
        self.value = self.previous = value

    def set(self, value: Value) -> None:
        if value != self.value:
            self.previous, self.value = self.value, value
            self.changed.emit()

    def step(self, choices: Sequence[Value], steps: int) -> None:
        """Set the value to the one `steps` places further along in `choices`, stopping at either end."""
        self.set(choices[max(0, min(choices.index(self.value) + steps, len(choices) - 1))])


def stored_option(settings: Settings, name: str, default: Setting, parent: QObject) -> Option[Setting]:
    """An option that is remembered between runs."""
    option = Option(settings.get(name, default), parent)
    option.changed.connect(lambda: settings.set(name, option.value))
    return option


class Options(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.tool: Option[Tool] = Option(BRUSH, self)
        self.material: Option[Material] = Option("wall", self)
        self._tool_set_aside: Tool | None = None
        self._wall_or_open: Material = "wall"  # whichever was chosen last
        self.tool.changed.connect(self._on_tool_changed)
        self.material.changed.connect(self._on_material_changed)
        self.brush_size = Option(1, self)
        self.filled = Option(False, self)
        self.keyboard_cursor = Option(False, self)

        self.view: Option[View] = Option("grid", self)
        self.side_views = Option(False, self)
        self.presenting = Option(False, self)
        self.text_scale = Option(1.0, self)
        """How many times its usual size the views draw their text. It is more than 1 on a projector."""
        self.from_zero = stored_option(settings, "from_zero", False, self)
        self.stairs = stored_option(settings, "links", True, self)
        self.neighbours = stored_option(settings, "neighbours", False, self)

        self.solve_as_i_draw = Option(False, self)
        self.distances = Option(False, self)
        self.all_routes = Option(False, self)
        self.explain_trapped = stored_option(settings, "explain_trapped", True, self)
        self.parents = Option(False, self)
        self.by_dequeue = Option(False, self)
        self.follow = stored_option(settings, "follow", True, self)
        self.speed = Option(1.0, self)

    @property
    def signals(self) -> list[SignalInstance]:
        """The `changed` signal of every option."""
        return [option.changed for option in self.findChildren(Option)]

    @property
    def marker(self) -> Marker | None:
        """ "start" or "exit" if a click places S or E; None if it paints walls or open cells."""
        material = self.material.value
        return material if material == "start" or material == "exit" else None

    @property
    def digs(self) -> bool:
        """Whether the chosen material is Open, so that the left button removes walls."""
        return self.material.value == "open"

    @property
    def is_large(self) -> bool:
        """Whether the views are drawn to be seen from afar."""
        return self.presenting.value

    @property
    def index_base(self) -> int:
        """The number shown for the first level, row and column."""
        return 0 if self.from_zero.value else 1

    @property
    def display(self) -> Display:
        return Display(
            index_base=self.index_base,
            stairs=self.stairs.value,
            stairs_if_dug=self.digs and not self.is_large,
            neighbours=self.neighbours.value,
            distances=self.distances.value,
            numbers=self.by_dequeue.value,
            queue=self.by_dequeue.value,
            parents=self.parents.value,
            explain_trapped=self.explain_trapped.value,
            large=self.is_large,
        )

    def _on_tool_changed(self) -> None:
        """Change to a material that the tool can paint, so that the two never disagree."""
        self._tool_set_aside, materials = None, self.tool.value.materials
        if self.material.value not in materials:
            self.material.set(self._wall_or_open if self._wall_or_open in materials else materials[0])

    def _on_material_changed(self) -> None:
        """Switch to the brush if the tool cannot paint the new material, and back once it can again."""
        if not self.marker:
            self._wall_or_open = self.material.value
        tool = self._tool_set_aside or self.tool.value
        can_paint = self.material.value in tool.materials
        self.tool.set(tool if can_paint else BRUSH)
        self._tool_set_aside = None if can_paint else tool
