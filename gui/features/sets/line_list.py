"""A list widget of sentences, in which a click on one can go to the dungeon that it is about."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from dungeon_studio.gui.widgets.layouts import with_properties


class ListLine(NamedTuple):
    """One line of a `LineList`."""

    text: str
    target: object = None
    """The value that `LineList.picked` emits when the line is clicked; None if a click does nothing."""
    tip: str = ""
    is_heading: bool = False


class LineList(QListWidget):
    """A list whose lines wrap, and which asks for no more height than a few of them need."""

    picked = Signal(object)
    """Emitted with the target of the line that the user has clicked."""

    def __init__(self, name: str) -> None:
        super().__init__()
        with_properties(self, accessibleName=name, wordWrap=True, spacing=2, frameShape=QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.lines: list[ListLine] = []
        self.clicked.connect(self._on_clicked)
        self.activated.connect(self._on_clicked)

    def show_lines(self, lines: Iterable[ListLine]) -> None:
        self.lines = list(lines)
        self.clear()
        for line in self.lines:
            item = QListWidgetItem(line.text, self)
            item.setToolTip(line.tip)
            if line.is_heading:
                font = item.font()
                font.setBold(True)
                item.setFont(font)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * min(2 * len(self.lines) + 1, 7))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 3)

    def _on_clicked(self, index: QModelIndex) -> None:
        if (target := self.lines[index.row()].target) is not None:
            self.picked.emit(target)
