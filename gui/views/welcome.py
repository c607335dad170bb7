"""In place of the grid, while the file has no dungeons."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, push_button, row, with_properties


class Welcome(QFrame):
    def __init__(self, actions: Mapping[str, QAction], examples: QMenu) -> None:
        super().__init__()
        with_properties(self, objectName="welcome")
        choose = QPushButton("Examples")
        choose.setMenu(examples)
        buttons = (
            push_button("Add a Dungeon…", actions["add_dungeon"].trigger),
            push_button("Open…", actions["open"].trigger),
        )
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, Label("This file has no dungeons", "heading"), STRETCH),
                row(STRETCH, Label("You can also paste judge text, or drop a file here.", "quiet"), STRETCH),
                row(STRETCH, *buttons, choose, STRETCH),
                STRETCH,
                spacing=14,
            )
        )
