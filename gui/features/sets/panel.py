"""The files of the open set of tests, each with its state."""

from PySide6.QtCore import QItemSelectionModel, QPointF, QRectF, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QDockWidget, QHeaderView, QTableView, QWidget

from dungeon_studio.core.testsets.checking import Status
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, elided, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.labels import ElidedLabel, Label
from dungeon_studio.gui.widgets.layouts import row, tool_button, with_properties
from dungeon_studio.gui.widgets.row_list import RowDelegate, RowModel

TEXT, ROW_HEIGHT = 13, 22


class SetPanel(QDockWidget):
    def __init__(self, open_set: OpenSet, close: QAction, window: QWidget) -> None:
        super().__init__(tr("Tests"), window)
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.title, self.list = SetTitle(open_set, close), SetList(open_set)
        self.setTitleBarWidget(self.title)
        self.setWidget(self.list)


class SetTitle(QWidget):
    """The name of the set, how ready it is, and a button that closes it."""

    def __init__(self, open_set: OpenSet, close: QAction) -> None:
        super().__init__()
        self._set = open_set
        self.name, self.summary = ElidedLabel("title"), Label(name="quiet")
        layout = row(self.name, self.summary, tool_button(close, side=16), spacing=4)
        layout.setContentsMargins(10, 2, 4, 2)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        connect_all([open_set.changed, open_set.progressed], self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if tests := self._set.tests:
            self.name.setText(tests.path.name)
            counts = self._set.counts()
            if counts[None]:
                self.summary.setText(tr("Checking…"))
            elif unready := counts.total() - counts[Status.FINE]:
                self.summary.setText(tr_count("{count} not ready", "{count} not ready", unready))
            else:
                self.summary.setText(tr_count("{count} ready", "{count} ready", counts.total()))


class SetList(QTableView):
    """Only the file in view is ever highlighted, so a click that the user takes back leaves no trace."""

    picked = Signal(str)
    """The user has clicked the file of this name."""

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
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.verticalHeader().hide()
        self.clicked.connect(lambda index: self.picked.emit(open_set.names[index.row()]))
        open_set.changed.connect(self._refresh)
        open_set.progressed.connect(self.viewport().update)
        self._refresh()

    def describe_row(self, row: int) -> str:
        state = self._set.state(name := self._set.names[row])
        return ", ".join([name, tr(state.value) if state else tr("Not checked yet")])

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The list shrinks when the file that was clicked needs room for its levels."""
        super().resizeEvent(event)
        for index in self.selectedIndexes():
            self.scrollTo(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window's keys mean the same whichever panel has focus

    def _paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        state = self._set.state(name := self._set.names[row])
        label, stands_out = tr(state.value) if state else "–", state not in (None, Status.FINE)
        left, right, y = area.left() + 8, area.right() - 8, area.center().y()
        room = right - left - 8 - text_size(label, TEXT)[0]
        draw_text(painter, QPointF(left, y), elided(name, TEXT, room), theme.text, TEXT, LEFT)
        draw_text(
            painter, QPointF(right, y), label, theme.path_end if stands_out else theme.quiet, TEXT, RIGHT
        )

    def _refresh(self) -> None:
        names, current = self._set.names, self._set.current
        self._rows.set_count(len(names))
        index = self._rows.index(names.index(current) if current else -1)
        if self.selectedIndexes() != ([index] if current else []):
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.viewport().update()
