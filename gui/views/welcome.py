"""The page shown in place of the grid while the file has no dungeons."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, push_button, row


class Welcome(QFrame):
    def __init__(self, document: Document, actions: Mapping[str, QAction], examples: QMenu) -> None:
        super().__init__()
        self.setObjectName("welcome")
        choose = QPushButton(tr("Examples"))
        choose.setMenu(examples)
        add = push_button(tr("Add a Dungeon…"), actions["add_dungeon"].trigger)
        lines = (
            [Label(tr("This file has no dungeons"), "heading")],
            [Label(tr("You can also paste judge text, or drop a file here."), "quiet")],
            [add, push_button(tr("Open…"), actions["open"].trigger), choose],
        )
        centred = (row(STRETCH, *line, STRETCH) for line in lines)
        self.setLayout(column(STRETCH, *centred, STRETCH, spacing=14))
        document.changed.connect(lambda: self.setVisible(not (document.dungeons or document.faulty_text)))
