"""The toolbar."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolBar, QToolButton, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.options import BRUSH_SIZES, Option
from dungeon_studio.gui.state.tools import TOOLS
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.widgets.style import ICON_SIDE

GROUPS = (
    ("open", "save"),
    ("undo", "redo"),
    tuple(tool.name for tool in TOOLS),
    ("size", "filled", "all_levels"),
    ("material_wall", "material_open", "material_start", "material_exit"),
    ("sheet", "stack", "neighbours", "fit", "gap", "solve", "live"),
)
WITH_TEXT = (*GROUPS[4], "all_levels", "live")


class ToolBar(QToolBar):
    def __init__(self, size: Option[int], actions: Mapping[str, QAction]) -> None:
        super().__init__()
        with_properties(self, movable=False, objectName="tools", iconSize=QSize(ICON_SIDE, ICON_SIDE))
        self._buttons: dict[str, QToolButton] = {}
        self.brush_size = with_properties(
            QComboBox(), focusPolicy=Qt.FocusPolicy.TabFocus, toolTip=tr("Brush size ([ and ])")
        )
        self.brush_size.setAccessibleName(tr("Brush size"))
        self.brush_size.addItems([f"{side}×{side}" for side in BRUSH_SIZES])
        self.brush_size.activated.connect(lambda index: size.set(BRUSH_SIZES[index]))
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        widgets = {"size": self.brush_size, "gap": gap}
        for group in GROUPS:
            if group is not GROUPS[0]:
                self.addSeparator()
            for name in group:
                if name in widgets:
                    self.addWidget(widgets[name])
                else:
                    self._add_button(name, actions[name])
        self._full_width = 0
        self._set_compact(False)
        size.changed.connect(lambda: self.brush_size.setCurrentIndex(BRUSH_SIZES.index(size.value)))

    def _add_button(self, name: str, action: QAction) -> None:
        self.addAction(action)
        if isinstance(button := self.widgetForAction(action), QToolButton):
            button.setObjectName(name)
            button.setAccessibleName(action.iconText())
            self._buttons[name] = button

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._is_compact:
            self._full_width = self.sizeHint().width()
        self._set_compact(self.width() < self._full_width)

    def _set_compact(self, compact: bool) -> None:
        """In a narrow window the words go and the icons shrink, so that Solve stays."""
        self._is_compact, style = compact, Qt.ToolButtonStyle
        self.setIconSize(QSize(16, 16) if compact else QSize(ICON_SIDE, ICON_SIDE))
        for name, button in self._buttons.items():
            worded = name == "solve" or (name in WITH_TEXT and not compact)
            button.setToolButtonStyle(style.ToolButtonTextBesideIcon if worded else style.ToolButtonIconOnly)
