"""The list of the open set's inputs, each with the status of its test."""

from PySide6.QtCore import QItemSelectionModel, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from dungeon_studio.core.testsets.checking import Status
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, elided, system_font_size, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.widgets.row_list import RowDelegate, RowModel

MIN_ROWS, MAX_ROWS = 3, 10


class FileList(QTableView):
    """The list of a set's input files. Its highlight follows the file that is open, and not the click.

    So if the user cancels the opening of a file, the highlight stays where it was.
    """

    picked = Signal(str)
    """Emitted with the name of the file that the user has clicked."""

    def __init__(self, open_set: OpenSet) -> None:
        super().__init__()
        with_properties(self, accessibleName=tr("Tests"), tabKeyNavigation=False, showGrid=False)
        self._set = open_set
        self._rows = RowModel(self.describe_row, self)
        self.setModel(self._rows)
        self.setItemDelegate(RowDelegate(self._paint_row, self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.verticalHeader().hide()
        self.clicked.connect(lambda index: self.picked.emit(open_set.names[index.row()]))
        open_set.changed.connect(self._refresh)
        open_set.progressed.connect(self.viewport().update)
        self._refresh()

    def describe_row(self, row: int) -> str:
        status = self._set.status(name := self._set.names[row])
        return ", ".join([name, tr(status.value) if status else tr("Not checked yet")])

    def sizeHint(self) -> QSize:
        return self._size_for(MAX_ROWS)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(MIN_ROWS)

    def _size_for(self, rows: int) -> QSize:
        return QSize(0, min(rows, len(self._set.names)) * self.verticalHeader().defaultSectionSize())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the open file in sight when the findings below take room from the list."""
        super().resizeEvent(event)
        for index in self.selectedIndexes():
            self.scrollTo(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window's keys mean the same whichever panel has focus

    def _paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        status = self._set.status(name := self._set.names[row])
        label, stands_out = tr(status.value) if status else "–", status not in (None, Status.FINE)
        font_size = system_font_size()
        left, right, y = area.left() + 8, area.right() - 8, area.center().y()
        room = right - left - 8 - text_size(label, font_size)[0]
        draw_text(painter, QPointF(left, y), elided(name, font_size, room), theme.text, font_size, LEFT)
        draw_text(
            painter, QPointF(right, y), label, theme.path_end if stands_out else theme.quiet, font_size, RIGHT
        )

    def _refresh(self) -> None:
        names, current = self._set.names, self._set.current
        self._rows.set_count(len(names))
        self.updateGeometry()
        index = self._rows.index(names.index(current) if current else -1)
        if self.selectedIndexes() != ([index] if current else []):
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.viewport().update()
