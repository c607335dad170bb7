"""The part of the sheet that is in sight."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSizeF

LARGEST_CELL = 240


class GridViewBox(pg.ViewBox):  # type: ignore[misc]
    """A ViewBox whose unit is the cell. Cells are square, and of whole pixels so that lines are crisp."""

    def __init__(self, margin: int) -> None:
        super().__init__(lockAspect=True, invertY=True, enableMenu=False, enableMouse=False)
        self.disableAutoRange()
        self.resize(1, 1)
        self._margin = margin
        self.is_fitted = True
        self.content = QSizeF(1, 1)
        """The size of the sheet."""
        self._unrounded = 1.0  # the cell size asked for, so that the small steps of a pinch add up

    @property
    def cell(self) -> float:
        """The side of a cell, in pixels."""
        return round(float(self.width() / self.viewRect().width()), 9)

    @property
    def origin(self) -> QPointF:
        """The pixel of the sheet's corner."""
        return QPointF(self.mapViewToScene(QPointF()).toPoint())

    @property
    def room(self) -> QSizeF:
        """The pixels that a fitted sheet may fill."""
        return QSizeF(max(self.width() - 2 * self._margin, 20), max(self.height() - 2 * self._margin, 20))

    def set_area(self, area: QRectF) -> None:
        """Move and resize the box, keeping the size of the cells."""
        cell = self.cell
        self.setGeometry(QRectF(area.topLeft(), area.size().expandedTo(QSizeF(1, 1))))
        self._set_cell(cell)

    def fit(self, largest: float, smallest: float = 0) -> None:
        """Show the whole sheet; or its top, if that would take cells below the `smallest` size."""
        cell = max(min(self._fitting_cell(), largest), smallest)
        self._unrounded = cell = self._rounded(cell) if cell > smallest else cell
        height = min(self.content.height(), self.room.height() / cell)
        self.setRange(QRectF(0, 0, self.content.width(), height), padding=0)
        self._set_cell(cell)
        self.is_fitted = True

    def zoom(self, factor: float, pixel: QPointF) -> None:
        smallest = min(self._fitting_cell() / 2, 4, self.cell)
        self._unrounded = max(min(self._unrounded * factor, LARGEST_CELL), smallest)
        self._set_cell(self._rounded(self._unrounded), self.mapSceneToView(pixel))
        self.is_fitted = False

    def pan(self, pixels: QPointF) -> None:
        self.translateBy(-pixels / self.cell)
        self._keep_in_sight()
        self.is_fitted = False

    def reveal(self, part: QRectF) -> None:
        """Centre a part of the sheet, on each axis on which it is not in sight."""
        seen = self.viewRect()
        offset = part.center() - seen.center()
        x, y = (
            _shift(offset.x(), part.width(), seen.width()),
            _shift(offset.y(), part.height(), seen.height()),
        )
        if x or y:
            self.translateBy(x=x, y=y)

    def _fitting_cell(self) -> float:
        return min(self.room.width() / self.content.width(), self.room.height() / self.content.height())

    def _rounded(self, cell: float) -> float:
        scale = self.getViewWidget().devicePixelRatioF()
        return float(int(cell * scale + 1e-6) / scale) if cell >= 6 else cell

    def _set_cell(self, cell: float, fixed: QPointF | None = None) -> None:
        self.scaleBy((self.cell / cell,) * 2, fixed)
        self._keep_in_sight()

    def _keep_in_sight(self) -> None:
        """Keep the centre over the sheet, so that it cannot be lost."""
        x, y = self.viewRect().center().toTuple()
        self.translateBy(
            x=np.clip(x, 0, self.content.width()) - x, y=np.clip(y, 0, self.content.height()) - y
        )


def _shift(offset: float, part: float, seen: float) -> float:
    """How far to scroll along one axis. A part that is larger than the view need only be touched."""
    leeway = (seen - part) / 2 if part <= seen else (seen + part) / 2
    return offset if abs(offset) > leeway else 0
