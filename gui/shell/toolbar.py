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

MATERIALS = ("material_wall", "material_open", "material_start", "material_exit")
GROUPS = (
    ("open", "save", "undo", "redo"),
    tuple(tool.name for tool in TOOLS),
    MATERIALS,
    ("all_levels", "size", "filled", "gap", "sheet", "side_views", "stack", "neighbours", "fit"),
    ("solve", "live"),
)
WITH_TEXT = (*MATERIALS, "all_levels", "live")
ONLY_WHEN_WIDE = ("open", "save", "neighbours", "fit")


class ToolBar(QToolBar):
    """In a narrow window the words go and the icons shrink, so that Solve stays."""

    def __init__(self, options: Options, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        with_properties(self, movable=False, objectName="tools")
        self.brush_size, gap, size = QComboBox(), QWidget(), options.brush_size
        with_properties(
            self.brush_size, focusPolicy=Qt.FocusPolicy.TabFocus, toolTip=tr("Brush size ([ and ])")
        )
        self.brush_size.setAccessibleName(tr("Brush size"))
        self.brush_size.addItems([f"{side}×{side}" for side in BRUSH_SIZES])
        self.brush_size.activated.connect(lambda index: size.set(BRUSH_SIZES[index]))
        size.changed.connect(lambda: self.brush_size.setCurrentIndex(BRUSH_SIZES.index(size.value)))
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._buttons = {
            name: tool_button(actions[name]) for group in GROUPS for name in group if name in actions
        }
        widgets = {"size": self.brush_size, "gap": gap, **self._buttons}
        self._slots: dict[str, QAction] = {}  # hiding one of these leaves the menu's entry alone
        for group in GROUPS:
            if self._slots:
                self.addSeparator()
            for name in group:
                widgets[name].setObjectName(name)
                self._slots[name] = self.addWidget(widgets[name])
        self._tool, self._full_width, self._is_compact = options.tool, 0, False
        options.tool.changed.connect(self._arrange)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._is_compact:  # with room for a tool's own button
            self._full_width = self.sizeHint().width() + ICON_SIDE * 2 * self._buttons["filled"].isHidden()
        self._is_compact = self.width() < self._full_width
        self._arrange()

    def _arrange(self) -> None:
        compact, style = self._is_compact, Qt.ToolButtonStyle
        self.setIconSize(QSize(16, 16) if compact else QSize(ICON_SIDE, ICON_SIDE))
        self._slots["filled"].setVisible(self._tool.value.can_be_filled)
        for name in ONLY_WHEN_WIDE:
            self._slots[name].setVisible(not compact)
        for name, button in self._buttons.items():
            has_text = name == "solve" or (name in WITH_TEXT and not compact)
            button.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if has_text else style.ToolButtonIconOnly
            )
