"""What only the editor shows on a level: the selection, and what a click would do."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import table_of
from dungeon_studio.gui.drawing.fills import fill_cells
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.theme import Theme, faded
from dungeon_studio.gui.state.workspace import Workspace


def paint_footprint(
    painter: QPainter, work: Workspace, theme: Theme, geometries: list[LevelGeometry]
) -> None:
    if (patch := work.editor.footprint()) is None:
        return
    (_, top, left), (_, rows, columns) = patch.box
    material = work.options.now.material
    for geometry in geometries:
        area = geometry.area(top, left, rows, columns)
        if geometry.level not in patch.box.levels:
            if work.options.now.tool != "fill":  # an echo, to line the levels up by
                _frame(painter, area, QPen(faded(theme.frontier, 0.8), 1.5))
            continue
        mask = patch.mask[geometry.level - patch.box.levels.start]
        fill_cells(painter, area, mask.astype("uint8"), table_of("transparent", faded(theme.accent, 0.25)))
        if mask.all():
            _frame(painter, area, QPen(QColor(theme.accent), 2 if geometry.cell > 8 else 1))
        if material in ("start", "exit") and not work.editor.can_grab:
            painter.setOpacity(0.55)
            marks.marker(painter, area.center(), max(geometry.cell * 0.8, 13), theme, material)
            painter.setOpacity(1)


def paint_selection(
    painter: QPainter, work: Workspace, theme: Theme, geometries: list[LevelGeometry]
) -> None:
    if (box := work.selection.box) is None:
        return
    for geometry in geometries:
        if geometry.level in box.levels:
            area = geometry.area(*box.origin[1:], *box.shape[1:]) & painter.clipBoundingRect().adjusted(
                -3, -3, 3, 3
            )
            painter.fillRect(area, faded(theme.accent, 0.16))
            _frame(painter, area, QPen(QColor("white"), 2))
            _frame(painter, area, QPen(QColor(theme.accent), 2, Qt.PenStyle.DashLine))


def _frame(painter: QPainter, area: QRectF, pen: QPen) -> None:
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area)
