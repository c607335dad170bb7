"""A list whose rows are painted on demand, and can be dragged into another order."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from dungeon_studio.gui.drawing.theme import Theme, current_theme
from dungeon_studio.gui.widgets.layouts import with_properties
from dungeon_studio.gui.widgets.refresh_scheduler import RefreshScheduler

Index = QModelIndex | QPersistentModelIndex


class RowList(QTableView):
    """A table, because a list view measures every row, and there may be 100,000."""

    chosen = Signal(int)
    dragged = Signal(int, int)
    """From one row to another."""

    def __init__(self, name: str, row_height: int, scheduler: RefreshScheduler) -> None:
        super().__init__()
        with_properties(self, tabKeyNavigation=False)
        self.setAccessibleName(name)
        self.current, self._scheduler = 0, scheduler
        self._rows = _Rows(self)
        self._pressed: QPoint | None = None
        self._held_row = 0
        self._gap: int | None = None
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setModel(self._rows)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.verticalHeader().hide()
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

    def paint_row(self, painter: QPainter, theme: Theme, row: int, area: QRectF) -> None:
        raise NotImplementedError

    def describe_row(self, row: int) -> str:
        """For screen readers."""
        raise NotImplementedError

    def show_rows(self, count: int, current: int) -> None:
        if count != self._rows.count:
            self._pressed = self._gap = None
            self._rows.beginResetModel()
            self._rows.count = count
            self._rows.endResetModel()
        self.current = current
        self._scheduler.soon(self._show_current)

    def _show_current(self) -> None:
        if self.currentIndex().row() != self.current:
            self.setCurrentIndex(self._rows.index(self.current, 0))
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height, width = (
            current_theme(),
            self.verticalHeader().defaultSectionSize(),
            self.viewport().width(),
        )
        offset = self.verticalOffset()
        last = min(self._rows.count, (offset + self.viewport().height()) // height + 1)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(theme.panel))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row in range(offset // height, last):
                area = QRectF(4, row * height - offset + 1, width - 8, height - 2)
                if row == self.current:
                    painter.setPen(QColor(theme.accent if self.hasFocus() else theme.accent_soft))
                    painter.setBrush(QColor(theme.accent_soft))
                    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
                self.paint_row(painter, theme, row, area)
            if self._gap is not None:
                painter.fillRect(
                    QRectF(4, self._gap * height - offset - 1, width - 8, 3), QColor(theme.accent)
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (row := self.rowAt(event.position().toPoint().y())) >= 0:
            self.chosen.emit(row)
            self._held_row = row
            self._pressed = (
                event.position().toPoint() if event.button() == Qt.MouseButton.LeftButton else None
            )

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed is None:
            return
        if (
            self._gap is not None
            or (point - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        ):
            beyond = point.y() - max(0, min(point.y(), self.viewport().height()))
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond)
            gap = round((point.y() + self.verticalOffset()) / self.verticalHeader().defaultSectionSize())
            self._gap = max(0, min(gap, self._rows.count))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap, self._gap, self._pressed = self._gap, None, None
        self.viewport().update()
        if gap is not None and (target := gap - (gap > self._held_row)) != self._held_row:
            self.dragged.emit(self._held_row, target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the window's keys mean the same whichever panel has focus


class _Rows(QAbstractTableModel):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view
        self.count = 0

    def rowCount(self, parent: Index | None = None) -> int:
        return self.count

    def columnCount(self, parent: Index | None = None) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._view.describe_row(index.row()) if role == Qt.ItemDataRole.AccessibleTextRole else None
