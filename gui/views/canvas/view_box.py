"""Zooming and scrolling: which part of a canvas's content is in sight."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSizeF

MAX_CELL_SIDE = 240  # pixels


class GridViewBox(pg.ViewBox):  # type: ignore[misc]
    """A ViewBox whose unit is the cell. Cells are square, and of whole pixels so that lines are crisp."""

    def __init__(self, margin: int) -> None:
        super().__init__(lockAspect=True, invertY=True, enableMenu=False, enableMouse=False)
        self.disableAutoRange()
        self.resize(1, 1)
        self._margin = margin
        self.is_fitted = True
        """Whether the user has neither zoomed nor scrolled since the last `fit`."""
        self.content = QSizeF(1, 1)
        """The size of the level, or of all levels side by side, in cells."""
        self._unrounded = 1.0  # the cell size asked for, so that the small steps of a pinch add up

    @property
    def cell(self) -> float:
        """The side of a cell, in pixels."""
        return round(float(self.width() / self.viewRect().width()), 9)

    @property
    def origin(self) -> QPointF:
        """The pixel of the content's top left corner."""
        return QPointF(self.mapViewToScene(QPointF()).toPoint())

    @property
    def room(self) -> QSizeF:
        """The size in pixels that the content may fill when it is fitted."""
        return QSizeF(max(self.width() - 2 * self._margin, 20), max(self.height() - 2 * self._margin, 20))

    def set_area(self, area: QRectF) -> None:
        """Move and resize the box, keeping the size of the cells."""
        cell = self.cell
        self.setGeometry(QRectF(area.topLeft(), area.size().expandedTo(QSizeF(1, 1))))
        self._set_cell(cell)
        self._show_all_that_fits()

    def fit(self, largest: float, smallest: float = 0) -> None:
        """Zoom to show the whole content, with cells of `smallest` to `largest` pixels, or else its top."""
        cell = max(min(self._fitting_cell(), largest), smallest)
        self._unrounded = cell = self._rounded(cell) if cell > smallest else cell
        height = min(self.content.height(), self.room.height() / cell)
        self.setRange(QRectF(0, 0, self.content.width(), height), padding=0)
        self._set_cell(cell)
        self.is_fitted = True

    def zoom(self, factor: float, pixel: QPointF) -> None:
        smallest = min(self._fitting_cell() / 2, 4, self.cell)
        self._unrounded = max(min(self._unrounded * factor, MAX_CELL_SIDE), smallest)
        self._set_cell(self._rounded(self._unrounded), self.mapSceneToView(pixel))
        if factor < 1:
            self._show_all_that_fits()
        self.is_fitted = False

    def pan(self, pixels: QPointF) -> None:
        """Scroll the content by this many pixels, but not past its edges."""
        seen, margin = self.viewRect(), self._margin / self.cell
        wanted = -pixels / self.cell
        x = _limited_scroll(wanted.x(), seen.left(), seen.right() - self.content.width(), margin)
        y = _limited_scroll(wanted.y(), seen.top(), seen.bottom() - self.content.height(), margin)
        if x or y:
            self.translateBy(x=x, y=y)
            self.is_fitted = False

    def reveal(self, part: QRectF) -> None:
        """Centre a part of the content, on each axis on which it is not in sight."""
        seen = self.viewRect()
        offset = part.center() - seen.center()
        x, y = (
            _scroll_to_reveal(offset.x(), part.width(), seen.width()),
            _scroll_to_reveal(offset.y(), part.height(), seen.height()),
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

    def _show_all_that_fits(self) -> None:
        """Bring the whole content into sight, along each axis on which it fits."""
        seen = self.viewRect()
        x = _scroll_to_fit(seen.left(), seen.right() - self.content.width())
        y = _scroll_to_fit(seen.top(), seen.bottom() - self.content.height())
        self.translateBy(x=x, y=y)

    def _keep_in_sight(self) -> None:
        """Keep the centre of the view over the content, so that the content cannot be lost."""
        x, y = self.viewRect().center().toTuple()
        self.translateBy(
            x=np.clip(x, 0, self.content.width()) - x, y=np.clip(y, 0, self.content.height()) - y
        )


def _limited_scroll(wanted: float, start: float, end: float, margin: float) -> float:
    """As much of a scroll along one axis as brings more of the content into sight.

    `start` and `end` are the positions of the view's two edges, each measured from that edge of the content.
    """
    if start <= 0 <= end:
        return 0
    return min(max(wanted, min(-start - margin, 0)), max(margin - end, 0))


def _scroll_to_fit(start: float, end: float) -> float:
    """The shortest movement along one axis that brings all of a content that fits into view."""
    return min(max(0, -end), -start) if start <= end else 0


def _scroll_to_reveal(offset: float, part: float, seen: float) -> float:
    """How far to scroll along one axis to centre a part; 0 if it is in sight, or too large but partly so."""
    leeway = (seen - part) / 2 if part <= seen else (seen + part) / 2
    return offset if abs(offset) > leeway else 0
