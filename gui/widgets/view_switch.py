"""The control that chooses between one level, all levels and 3D."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton

from dungeon_studio.gui.widgets.layouts import row, with_properties


class ViewButton(QToolButton):
    """A button of the view switch.

    A second click leaves it checked, whereas its shortcut toggles the view.
    """

    def nextCheckState(self) -> None:
        if not self.isChecked():
            super().nextCheckState()


class ViewSwitch(QFrame):
    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("switch")
        self.buttons = [ViewButton() for _ in range(3)]
        for button, name in zip(self.buttons, ("grid", "sheet", "stack"), strict=True):
            button.setDefaultAction(actions[name])
            with_properties(button, objectName=name, focusPolicy=Qt.FocusPolicy.TabFocus)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.setLayout(row(*self.buttons, spacing=0))
