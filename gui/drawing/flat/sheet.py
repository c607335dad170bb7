"""Levels side by side. The grid is a sheet of one level."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, floor, inf

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.text import LEFT, draw_text
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene


@dataclass(frozen=True)
class Sheet:
    """A layout of levels in rows. Its unit is the cell, and (0, 0) is the corner of its first level."""

    rows: int
    columns: int
    levels: range
    across: int = 1
    gap: float = 0

    @classmethod
    def of_level(cls, shape: Shape, level: int) -> "Sheet":
        return cls(shape[1], shape[2], range(level, level + 1))

    @classmethod
    def fitting(
        cls, shape: Shape, room: QSizeF, gap_pixels: float, narrowest: float = 0, largest_cell: float = inf
    ) -> "Sheet":
        """All levels, as large as fit. Rather than make them narrower than `narrowest`, it overflows."""
        levels, rows, columns = shape

        def cell(across: int) -> float:
            down = ceil(levels / across)
            widest = (room.width() - (across - 1) * gap_pixels) / (across * columns)
            return min(widest, (room.height() - (down - 1) * gap_pixels) / (down * rows))

        across = max(range(1, levels + 1), key=cell)
        if cell(across) * max(rows, columns) < narrowest:
            across = min(levels, max(1, int(room.width() / (narrowest + gap_pixels))))
            side = narrowest / max(rows, columns)
        else:
            side = min(cell(across), largest_cell)
        return cls(rows, columns, range(levels), across, gap_pixels / max(side, 1e-3))

    @property
    def size(self) -> QSizeF:
        down = ceil(len(self.levels) / self.across)
        return QSizeF(
            self.across * (self.columns + self.gap) - self.gap, down * (self.rows + self.gap) - self.gap
        )

    def corner(self, level: int) -> QPointF:
        down, across = divmod(level - self.levels.start, self.across)
        return QPointF(across * (self.columns + self.gap), down * (self.rows + self.gap))

    def cell_at(self, point: QPointF, level: int | None = None) -> Cell:
        """The cell of the given level, or else of the nearest; it may lie outside that level."""
        if level is None:
            down, across = self._slot(point + QPointF(self.gap / 2, self.gap))
            level = self.levels[min(down * self.across + across, len(self.levels) - 1)]
        point = point - (self.corner(level) if level in self.levels else QPointF())
        return level, floor(point.y()), floor(point.x())

    def geometry(self, level: int, origin: QPointF, cell: float) -> LevelGeometry:
        corner = origin + self.corner(level) * cell
        return LevelGeometry(level, round(corner.x()), round(corner.y()), cell)

    def geometries(self, origin: QPointF, cell: float, clip: QRectF) -> Iterator[LevelGeometry]:
        """The geometry of each level that is in sight."""
        top, left = self._slot((clip.topLeft() - origin) / cell)
        bottom, right = self._slot((clip.bottomRight() - origin) / cell + QPointF(0, self.gap))
        for down in range(top, bottom + 1):
            for level in self.levels[down * self.across + left : down * self.across + right + 1]:
                yield self.geometry(level, origin, cell)

    def _slot(self, point: QPointF) -> tuple[int, int]:
        down, across = floor(point.y() / (self.rows + self.gap)), floor(point.x() / (self.columns + self.gap))
        return max(0, min(down, (len(self.levels) - 1) // self.across)), max(0, min(across, self.across - 1))


def paint_sheet(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    sheet: Sheet,
    origin: QPointF,
    cell: float,
    clip: QRectF,
    text: float,
) -> None:
    """Paint the levels, with labels `text` pixels high. The scene's level is framed, unless it is -1."""
    labelled = sheet.gap * cell >= text * 1.2
    geometries = list(sheet.geometries(origin, cell, clip))
    for geometry in geometries:
        chosen = geometry.level == scene.level
        if chosen and sheet.gap:
            painter.setPen(marks.pen(theme.accent, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(geometry.area(0, 0, sheet.rows, sheet.columns).adjusted(-2, -2, 2, 2))
        if labelled:
            number = geometry.level + scene.display.index_base
            label = tr("Level {number}", number=number) if sheet.columns * cell >= text * 5.5 else str(number)
            above = QPointF(geometry.left, geometry.top - text * 0.9)
            draw_text(painter, above, label, theme.text if chosen else theme.quiet, text, LEFT, chosen)
    paint_levels(painter, scene, theme, geometries, clip)


def paint_whole_sheet(painter: QPainter, scene: Scene, theme: Theme, area: QRectF, text: float) -> None:
    label = text * min(1, max(0.3, 4 / len(scene.dungeon.levels) ** 0.5))
    area = area.adjusted(0, label * 1.5, 0, 0)
    sheet = Sheet.fitting(scene.dungeon.shape, area.size(), label * 2)
    cell = min(area.width() / sheet.size.width(), area.height() / sheet.size.height())
    cell = int(cell) if cell >= 8 else cell
    origin = area.center() - QPointF(sheet.size.width(), sheet.size.height()) * cell / 2
    paint_sheet(painter, scene, theme, sheet, origin, cell, area.adjusted(-2, -2, 2, 2), label)
