"""Which part of the sheet is in sight, and how large: the one place where pixels become cells."""

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QGraphicsView

MARGIN = 14
LARGEST_CELL = 240


class Viewport:
    """A ViewBox whose units are cells."""

    def __init__(self, view: QGraphicsView) -> None:
        self._view = view
        self._box = pg.ViewBox(invertY=True, enableMenu=False, enableMouse=False)
        self._box.disableAutoRange()
        view.scene().addItem(self._box)
        self.is_fitted = True
        self.area = QRectF(0, 0, 1, 1)
        self._content = QSizeF(1, 1)
        self.cell = 1.0
        """The side of a cell, in pixels."""
        self._unrounded = self.cell  # so that the small steps of a pinch add up
        self.origin = QPointF()
        """The pixel of the sheet's corner. It is a whole one, so that lines are crisp."""

    @property
    def room(self) -> QSizeF:
        return (self.area.size() - QSizeF(2 * MARGIN, 2 * MARGIN)).expandedTo(QSizeF(20, 20))

    def to_sheet(self, pixel: QPointF) -> QPointF:
        return (pixel - self.origin) / self.cell

    def set_area(self, area: QRectF, content: QSizeF) -> None:
        cell, centre = self.cell, self._box.viewRect().center()
        self.area, self._content = QRectF(area.topLeft(), area.size().expandedTo(QSizeF(1, 1))), content
        self._box.setGeometry(self.area)
        self._look_at(centre, cell)

    def fit(self, largest: float, smallest: float = 0) -> None:
        """Show it all; or its top, if that would take cells below the `smallest` size."""
        width, height = self._content.width(), self._content.height()
        cell = max(min(self.room.width() / width, self.room.height() / height, largest), smallest)
        self._unrounded = cell = self._rounded(cell) if cell > smallest else cell
        self._look_at(QPointF(width, min(height, self.room.height() / cell)) / 2, cell)
        self.is_fitted = True

    def zoom(self, factor: float, about: QPointF) -> None:
        whole = min(self.room.width() / self._content.width(), self.room.height() / self._content.height())
        self._unrounded = max(min(self._unrounded * factor, LARGEST_CELL), min(whole / 2, 4, self.cell))
        cell = self._rounded(self._unrounded)
        self._look_at(self.to_sheet(about) + (self.area.center() - about) / cell, cell)
        self.is_fitted = False

    def pan(self, pixels: QPointF) -> None:
        self._look_at(self._box.viewRect().center() - pixels / self.cell, self.cell)
        self.is_fitted = False

    def reveal(self, part: QRectF) -> None:
        """Centre a part of the sheet on each axis on which it is out of sight."""
        seen: QRectF = self._box.viewRect()
        centre, middle = seen.center(), part.center()
        if part.right() <= seen.left() or part.left() >= seen.right():
            centre.setX(middle.x())
        if part.bottom() <= seen.top() or part.top() >= seen.bottom():
            centre.setY(middle.y())
        if centre != seen.center():
            self._look_at(centre, self.cell)

    def _rounded(self, cell: float) -> float:
        """Whole pixels of the device keep the lines even, and let cells be copied from tiles."""
        scale = self._view.devicePixelRatioF()
        return int(cell * scale + 1e-6) / scale if cell >= 8 else cell

    def _look_at(self, centre: QPointF, cell: float) -> None:
        """The centre stays over the sheet, so that it cannot be lost."""
        seen = QRectF(QPointF(), self.area.size() / cell)
        x, y = max(0, min(centre.x(), self._content.width())), max(0, min(centre.y(), self._content.height()))
        seen.moveCenter(QPointF(x, y))
        self._box.setRange(seen, padding=0)
        self.cell = round(cell, 9)
        self.origin = QPointF((self.area.topLeft() - seen.topLeft() * self.cell).toPoint())
