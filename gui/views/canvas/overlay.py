"""What only the editor shows on a level: the selection, and what a click would do."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.cells import Marker
from dungeon_studio.core.editing.footprints import Patch
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import table_of
from dungeon_studio.gui.drawing.fills import fill_cells
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.theme import Theme, faded


def paint_footprint(
    painter: QPainter, theme: Theme, geometries: list[LevelGeometry], patch: Patch, marker: Marker | None
) -> None:
    """Tint the cells that a click would cover, with the marker that it would place."""
    (_, top, left), (_, rows, columns) = patch.box
    for geometry in geometries:
        area = geometry.area(top, left, rows, columns)
        if geometry.level not in patch.box.levels:
            if patch.mask.all():  # an outline on the other levels, to line them up by
                _outline(painter, area, QPen(faded(theme.frontier, 0.8), 1.5))
            continue
        mask = patch.mask[geometry.level - patch.box.levels.start]
        fill_cells(painter, area, mask.astype("uint8"), table_of("transparent", faded(theme.accent, 0.25)))
        if mask.all():
            _outline(painter, area, QPen(QColor(theme.accent), 2 if geometry.cell > 8 else 1))
        if marker:
            painter.setOpacity(0.55)
            marks.marker(painter, area.center(), max(geometry.cell * 0.8, 13), theme, marker)
            painter.setOpacity(1)


def paint_selection(painter: QPainter, theme: Theme, geometries: list[LevelGeometry], box: Box) -> None:
    clip = painter.clipBoundingRect().adjusted(-3, -3, 3, 3)  # dashes far out of sight take long to draw
    for geometry in geometries:
        if geometry.level in box.levels:
            area = geometry.area(*box.origin[1:], *box.shape[1:]) & clip
            painter.fillRect(area, faded(theme.accent, 0.16))
            _outline(painter, area, QPen(QColor("white"), 2))
            _outline(painter, area, QPen(QColor(theme.accent), 2, Qt.PenStyle.DashLine))


def _outline(painter: QPainter, area: QRectF, pen: QPen) -> None:
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area)
