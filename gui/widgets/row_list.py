"""A list whose rows are painted on demand, and can be dragged into another order."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QDrag, QDropEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from dungeon_studio.core.editing.levels import runs_of
from dungeon_studio.gui.drawing.theme import Theme, current_theme
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.widgets.idle import IdleCall
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.widgets.paint_faults import reports_faults

Content = TypeVar("Content")
Index = QModelIndex | QPersistentModelIndex
ItemFlag = Qt.ItemFlag
SelectionFlag = QItemSelectionModel.SelectionFlag


class RowModel(QAbstractListModel):
    """A model that holds only the number of rows. Their contents stay in the document."""

    def __init__(self, describe: Callable[[int], str], parent: QObject) -> None:
        super().__init__(parent)
        self._describe, self._count = describe, 0

    def set_count(self, count: int) -> None:
        self.beginResetModel()
        self._count = count
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._describe(index.row()) if role == Qt.ItemDataRole.AccessibleTextRole else None

    def flags(self, index: Index) -> ItemFlag:
        return super().flags(index) | (
            ItemFlag.ItemIsDragEnabled if index.isValid() else ItemFlag.ItemIsDropEnabled
        )

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction


class RowDelegate(QStyledItemDelegate):
    """Paints a row's highlight, and leaves its contents to a function."""

    def __init__(self, paint_row: Callable[[QPainter, Theme, int, QRectF], None], parent: QObject) -> None:
        super().__init__(parent)
        self._paint_row = paint_row

    @reports_faults
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, area = current_theme(), QRectF(option.rect).adjusted(4, 0, -4, 0)
        painter.fillRect(option.rect, QColor(theme.panel))
        painter.save()
        painter.setClipRect(option.rect)  # since the rows beside it may not be repainted
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            has_focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QColor(theme.accent if has_focus else theme.accent_soft))
            painter.setBrush(QColor(theme.accent_soft))
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        self._paint_row(painter, theme, index.row(), area)
        painter.restore()


class RowList(QTableView, Generic[Content]):
    """The base class of the lists of dungeons and of levels.

    It is a table of one column, because a QListView lays out every row, which is slow in a long list. A row
    is painted from its content, a plain value, and is painted again only when that changes.
    """

    picked = Signal(int, list)
    """Emitted with the new current row and the chosen rows, when the user clicks."""
    dropped = Signal(int)
    """Emitted with the row before which the user has dropped the chosen rows."""

    def __init__(self, name: str, chosen: ChosenRows) -> None:
        super().__init__()
        with_properties(self, accessibleName=name, tabKeyNavigation=False, showGrid=False)
        self._chosen, self._current = chosen, 0
        self._in_sight: dict[int, Content] = {}
        self._idle_update = IdleCall(self, self._update_rows)
        self.rows = RowModel(self.describe_row, self)
        self.setModel(self.rows)
        self.setItemDelegate(RowDelegate(self._paint_row, self))
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QTableView.DragDropMode.InternalMove)
        self.setDragDropOverwriteMode(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().hide()
        chosen.changed.connect(self._show_chosen)

    @property
    def row_height(self) -> int:
        return self.verticalHeader().defaultSectionSize()

    @row_height.setter
    def row_height(self, height: int) -> None:
        self.verticalHeader().setDefaultSectionSize(height)

    def contents(self, rows: range) -> list[Content]:
        """The values from which these rows are painted. A row is repainted when its value changes."""
        raise NotImplementedError

    def paint_content(self, painter: QPainter, theme: Theme, content: Content, area: QRectF) -> None:
        raise NotImplementedError

    def describe_row(self, row: int) -> str:
        """The row in words, for screen readers."""
        raise NotImplementedError

    def show_rows(self, count: int, current: int) -> None:
        """Set the number of rows and the current row, and schedule a repaint."""
        self._current = current
        if count != self.rows.rowCount():
            self.rows.set_count(count)
            self._update_rows()  # at once, since the model has forgotten its current row
        self._idle_update.request()

    def _update_rows(self) -> None:
        """Go to the current row, which may scroll the list, and repaint the rows that have changed."""
        if self.currentIndex().row() != self._current:
            self.selectionModel().setCurrentIndex(self.rows.index(self._current), SelectionFlag.NoUpdate)
            self._show_chosen()
        first = max(self.rowAt(0), 0)
        rows = range(first, min(first + self.height() // self.row_height + 2, self.rows.rowCount()))
        before, self._in_sight = self._in_sight, dict(zip(rows, self.contents(rows), strict=True))
        for row, content in self._in_sight.items():
            if content != before.get(row):
                self.update(self.rows.index(row))

    def scroll_to_current(self) -> None:
        self.updateGeometries()  # Qt would put off fitting the scroll bar to a new number of rows
        self.scrollTo(self.rows.index(self._current))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scroll_to_current()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).isValid():
            super().mousePressEvent(event)
            self._emit_picked()

    mouseDoubleClickEvent = mousePressEvent

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Report a click on one of several chosen rows, which at the press might still have begun a drag."""
        super().mouseReleaseEvent(event)
        self._emit_picked()

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Drag without Qt's picture of the rows, which would cover the place of the drop."""
        drag = QDrag(self)
        drag.setMimeData(self.rows.mimeData([self.currentIndex()]))
        drag.exec(Qt.DropAction.MoveAction)

    def dropEvent(self, event: QDropEvent) -> None:
        self.stopAutoScroll()
        self.setState(QTableView.State.NoState)
        self.viewport().update()
        before = round((event.position().y() + self.verticalOffset()) / self.row_height)
        self.dropped.emit(max(0, min(before, self.rows.rowCount())))

    def _paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        for content in self.contents(range(row, row + 1)):
            self.paint_content(painter, theme, content, area)

    def _emit_picked(self) -> None:
        rows, current = sorted(index.row() for index in self.selectedIndexes()), self.currentIndex().row()
        if rows:
            self.picked.emit(min(rows, key=lambda row: abs(row - current)), rows)
        self._show_chosen()

    def _show_chosen(self) -> None:
        selection = QItemSelection()
        for run in runs_of(self._chosen.rows):
            selection.select(self.rows.index(run[0]), self.rows.index(run[-1]))
        self.selectionModel().select(selection, SelectionFlag.ClearAndSelect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window's keys mean the same whichever panel has focus
