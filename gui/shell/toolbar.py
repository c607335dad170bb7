"""The toolbar."""

from itertools import chain

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolBar, QToolButton, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.options import BRUSH_SIZES, Options
from dungeon_studio.gui.state.tools import TOOLS
from dungeon_studio.gui.widgets.layouts import fit_by_steps, show_labels, tool_button, with_properties
from dungeon_studio.gui.widgets.style import ICON_SIDE
from dungeon_studio.gui.widgets.view_switch import ViewSwitch
from dungeon_studio.gui.window.action_set import ActionSet

SPACING = 2
MATERIALS = ("material_wall", "material_open", "material_start", "material_exit")
GROUPS = (
    ("new", "open", "save", "undo", "redo"),
    (*(tool.name for tool in TOOLS), "filled", "size"),
    (*MATERIALS, "gap", "views", "side_views"),
    ("solve", "solve_as_i_draw"),
)
LABELS_TO_DROP = (("solve_as_i_draw",), ("features",), MATERIALS)
BUTTONS_TO_DROP = (
    *(("side_views",), ("new", "open", "save"), ("undo", "redo")),
    *(("features", "filled"), ("solve_as_i_draw", "size")),
)
"""What a narrowing toolbar hides, in order: the labels in LABELS_TO_DROP, and then these buttons."""


class ToolBar(QToolBar):
    """The main toolbar. In a narrow window it hides labels and minor buttons, so that Solve stays visible."""

    def __init__(self, options: Options, actions: ActionSet) -> None:
        super().__init__()
        with_properties(self, movable=False, objectName="tools", iconSize=QSize(ICON_SIDE, ICON_SIDE))
        self.brush_size, gap, size = QComboBox(), QWidget(), options.brush_size
        tip = tr("Choose how wide a stroke is ([ and ]).")
        with_properties(self.brush_size, focusPolicy=Qt.FocusPolicy.TabFocus, toolTip=tip)
        self.brush_size.setAccessibleName(tr("Brush size"))
        self.brush_size.addItems([f"{side}×{side}" for side in BRUSH_SIZES])
        self.brush_size.activated.connect(lambda index: size.set(BRUSH_SIZES[index]))
        size.changed.connect(lambda: self.brush_size.setCurrentIndex(BRUSH_SIZES.index(size.value)))
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.views = ViewSwitch(actions.by_name)
        others = {"size": self.brush_size, "gap": gap, "views": self.views}
        self._slots: dict[QAction, str] = {}  # hiding one of these leaves the menu's entry alone
        for group in GROUPS:
            if self._slots:
                self.addSeparator()
            for name in group:
                self._add(name, others.get(name) or tool_button(actions.by_name[name]))
        for action in actions.on_bar("tools"):
            self._add("features", tool_button(action))
        self._arrange(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            fit_by_steps(self, len(LABELS_TO_DROP) + len(BUTTONS_TO_DROP), self._arrange, self._wanted_width)

    def _add(self, name: str, widget: QWidget) -> None:
        widget.setObjectName(widget.objectName() or name)
        self._slots[self.addWidget(widget)] = name

    def _wanted_width(self) -> int:
        widgets = [self.widgetForAction(slot) for slot in self.actions() if slot.isVisible()]
        return sum(max(widget.sizeHint().width(), 0) + SPACING for widget in widgets) + 2 * SPACING

    def _arrange(self, savings: int) -> None:
        """Show the toolbar with the first `savings` groups of LABELS_TO_DROP and BUTTONS_TO_DROP hidden."""
        labelled = {"solve", *chain(*LABELS_TO_DROP[savings:])}
        hidden = set(chain(*BUTTONS_TO_DROP[: max(savings - len(LABELS_TO_DROP), 0)]))
        for slot, name in self._slots.items():
            slot.setVisible(name not in hidden)
            if isinstance(button := self.widgetForAction(slot), QToolButton):
                show_labels([button], shown=name in labelled)
                button.setEnabled(button.defaultAction().isEnabled())  # Qt enables whatever it shows again
