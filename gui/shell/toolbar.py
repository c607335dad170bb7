"""The toolbar."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolBar, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.options import BRUSH_SIZES, Options
from dungeon_studio.gui.state.tools import TOOLS
from dungeon_studio.gui.widgets.layouts import tool_button, with_properties
from dungeon_studio.gui.widgets.style import ICON_SIDE
from dungeon_studio.gui.widgets.view_switch import ViewSwitch

SPACING = 2
MATERIALS = ("material_wall", "material_open", "material_start", "material_exit")
GROUPS = (
    ("new", "open", "save", "undo", "redo"),
    (*(tool.name for tool in TOOLS), "filled", "size"),
    (*MATERIALS, "gap", "views", "side_views"),
    ("solve", "solve_as_i_draw", "test_solution"),
)
LABELS_TO_DROP = (("solve_as_i_draw",), ("test_solution",), MATERIALS)
BUTTONS_TO_DROP = (("side_views",), ("new", "open", "save"), ("undo", "redo"), ("test_solution",))
"""What a narrowing toolbar hides, in order: the labels in LABELS_TO_DROP, and then these buttons."""


class ToolBar(QToolBar):
    """The main toolbar. In a narrow window it hides labels and minor buttons, so that Solve stays visible."""

    def __init__(self, options: Options, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        with_properties(self, movable=False, objectName="tools", iconSize=QSize(ICON_SIDE, ICON_SIDE))
        self.brush_size, gap, size = QComboBox(), QWidget(), options.brush_size
        with_properties(
            self.brush_size,
            focusPolicy=Qt.FocusPolicy.TabFocus,
            toolTip=tr("Choose how wide a stroke is ([ and ])."),
        )
        self.brush_size.setAccessibleName(tr("Brush size"))
        self.brush_size.addItems([f"{side}×{side}" for side in BRUSH_SIZES])
        self.brush_size.activated.connect(lambda index: size.set(BRUSH_SIZES[index]))
        size.changed.connect(lambda: self.brush_size.setCurrentIndex(BRUSH_SIZES.index(size.value)))
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.views = ViewSwitch(actions)
        names = [name for group in GROUPS for name in group if name in actions]
        self._buttons = {name: tool_button(actions[name]) for name in names}
        widgets = {"size": self.brush_size, "gap": gap, "views": self.views, **self._buttons}
        self._slots: dict[str, QAction] = {}  # hiding one of these leaves the menu's entry alone
        for group in GROUPS:
            if self._slots:
                self.addSeparator()
            for name in filter(widgets.__contains__, group):
                widgets[name].setObjectName(widgets[name].objectName() or name)
                self._slots[name] = self.addWidget(widgets[name])
        self._tool = options.tool
        options.tool.changed.connect(self._on_tool_changed)
        self._arrange(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            for savings in range(len(LABELS_TO_DROP) + len(BUTTONS_TO_DROP) + 1):
                self._arrange(savings)
                if self._wanted_width() <= self.width():
                    break

    def _wanted_width(self) -> int:
        """The width that the visible buttons need. Filled always counts, so a change of tool still fits."""
        slots = [each for each in self.actions() if each.isVisible() or each is self._slots["filled"]]
        widgets = [widget for slot in slots if (widget := self.widgetForAction(slot))]
        return sum(max(widget.sizeHint().width(), 0) + SPACING for widget in widgets) + 2 * SPACING

    def _arrange(self, savings: int) -> None:
        """Show the toolbar with the first `savings` groups of LABELS_TO_DROP and BUTTONS_TO_DROP hidden."""
        style = Qt.ToolButtonStyle
        labelled = {"solve", *(name for names in LABELS_TO_DROP[savings:] for name in names)}
        for name, button in self._buttons.items():
            button.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if name in labelled else style.ToolButtonIconOnly
            )
        for index, names in enumerate(BUTTONS_TO_DROP, len(LABELS_TO_DROP)):
            for name in self._slots.keys() & names:
                self._show_button(name, shown=savings <= index)
        self._on_tool_changed()

    def _on_tool_changed(self) -> None:
        self._show_button("filled", shown=self._tool.value.can_be_filled)

    def _show_button(self, name: str, *, shown: bool) -> None:
        self._slots[name].setVisible(shown)
        if button := self._buttons.get(name):  # Qt enables whatever it shows again
            button.setEnabled(button.defaultAction().isEnabled())
