"""The sheet of keys and gestures."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.layouts import with_properties


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, groups: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        super().__init__(parent, tr("Shortcuts"), None)
        self.tree = with_properties(
            QTreeWidget(), columnCount=2, rootIsDecorated=False, itemsExpandable=False, headerHidden=True
        )
        self.tree.setAccessibleName(tr("Shortcuts"))
        bold = self.font()
        bold.setBold(True)
        for title, entries in groups.items():
            group = QTreeWidgetItem(self.tree, [title])
            group.setFont(0, bold)
            for entry in entries:
                QTreeWidgetItem(group, list(entry))
        self.tree.expandAll()
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.set_body(self.tree)
        self.resize(620, 620)
