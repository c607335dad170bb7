"""A sheet: levels side by side, as in the All Levels view. One Level is a sheet with a single level."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, floor, inf

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.rulers import paint_column_numbers, paint_row_numbers
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.text import LEFT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene

MAX_LEVELS_WITH_OWN_NUMBERS = 12
NUMBER_SIZE = 0.8  # the font size of row and column numbers, as a share of the labels'


@dataclass(frozen=True)
class Sheet:
    """A layout of levels in rows. Its unit is the cell, and (0, 0) is the corner of its first level."""

    rows: int
    columns: int
    levels: range
    across: int = 1
    """The number of levels in each row."""
    gap: float = 0
    """The space between levels that are side by side, in cells."""

    @classmethod
    def of_level(cls, shape: Shape, level: int) -> "Sheet":
        return cls(shape[1], shape[2], range(level, level + 1))

    @classmethod
    def fitting(
        cls, shape: Shape, room: QSizeF, gap_pixels: float, narrowest: float = 0, largest_cell: float = inf
    ) -> "Sheet":
        """Lay out all levels as large as fit `room`.

        If that is under `narrowest` pixels each, they overflow.
        """
        levels, rows, columns = shape

        def cell(across: int) -> float:
            down = ceil(levels / across)
            widest = (room.width() - (across - 1) * gap_pixels) / (across * columns)
            tallest = (room.height() - (down - 1) * gap_pixels * _gap_ratio(levels)) / (down * rows)
            return min(widest, tallest)

        across = max(range(1, levels + 1), key=cell)
        if cell(across) * max(rows, columns) < narrowest:
            across = min(levels, max(1, int(room.width() / (narrowest + gap_pixels))))
            side = narrowest / max(rows, columns)
        else:
            side = min(cell(across), largest_cell)
        return cls(rows, columns, range(levels), across, gap_pixels / max(side, 1e-3))

    @property
    def gap_above(self) -> float:
        """The space above a level, which holds its label and its column numbers."""
        return self.gap * _gap_ratio(len(self.levels))

    @property
    def size(self) -> QSizeF:
        down = ceil(len(self.levels) / self.across)
        return QSizeF(
            self.across * (self.columns + self.gap) - self.gap,
            down * (self.rows + self.gap_above) - self.gap_above,
        )

    def corner(self, level: int) -> QPointF:
        down, across = divmod(level - self.levels.start, self.across)
        return QPointF(across * (self.columns + self.gap), down * (self.rows + self.gap_above))

    def cell_at(self, point: QPointF, level: int | None = None) -> Cell:
        """The cell at a point, on the given level or else the nearest. It may lie outside that level."""
        if level is None:
            down, across = self._slot(point + QPointF(self.gap / 2, self.gap_above))
            level = self.levels[min(down * self.across + across, len(self.levels) - 1)]
        point = point - (self.corner(level) if level in self.levels else QPointF())
        return level, floor(point.y()), floor(point.x())

    def geometry(self, level: int, origin: QPointF, cell: float) -> LevelGeometry:
        corner = origin + self.corner(level) * cell
        return LevelGeometry(level, round(corner.x()), round(corner.y()), cell)

    def geometries(self, origin: QPointF, cell: float, clip: QRectF) -> Iterator[LevelGeometry]:
        """The geometry of each level that is in sight."""
        top, left = self._slot((clip.topLeft() - origin) / cell)
        bottom, right = self._slot((clip.bottomRight() - origin) / cell + QPointF(0, self.gap_above))
        for down in range(top, bottom + 1):
            for level in self.levels[down * self.across + left : down * self.across + right + 1]:
                yield self.geometry(level, origin, cell)

    def _slot(self, point: QPointF) -> tuple[int, int]:
        """The row and the column, in the sheet's grid of levels, of the level nearest to a point."""
        down, across = (
            floor(point.y() / (self.rows + self.gap_above)),
            floor(point.x() / (self.columns + self.gap)),
        )
        return max(0, min(down, (len(self.levels) - 1) // self.across)), max(0, min(across, self.across - 1))


def _gap_ratio(levels: int) -> float:
    """The gap above a level, as a multiple of that beside it. With few levels it is larger, for rulers."""
    return 1.6 if levels <= MAX_LEVELS_WITH_OWN_NUMBERS else 1


def sheet_margins(shape: Shape, font_size: float) -> QMarginsF:
    """The room that the labels and numbers take round a sheet of all levels."""
    return QMarginsF(
        text_size(str(shape[1]), font_size * NUMBER_SIZE)[0] + font_size * 0.5, font_size * 2.7, 0, 0
    )


def paint_sheet(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    sheet: Sheet,
    origin: QPointF,
    cell: float,
    clip: QRectF,
    font_size: float,
    legend: Legend | None = None,
) -> None:
    """Paint the levels, and list their marks in the legend. A sheet with gaps has labels and rulers."""
    geometries = list(sheet.geometries(origin, cell, clip))
    if sheet.gap:
        for geometry in geometries:
            paint_labels(
                painter, theme, sheet, geometry, clip, font_size, scene.display.index_base, scene.level
            )
    paint_levels(
        PaintContext(painter, scene, theme, legend or Legend()), geometries, clip, alone=not sheet.gap
    )


def paint_whole_sheet(
    painter: QPainter,
    scene: Scene,
    theme: Theme,
    area: QRectF,
    font_size: float,
    legend: Legend | None = None,
) -> list[LevelGeometry]:
    """Paint all levels, as large as fit in `area`. Return where they lie."""
    label = font_size * min(1, max(0.3, 4 / len(scene.dungeon.levels) ** 0.5))
    room = area - sheet_margins(scene.dungeon.shape, label)
    sheet = Sheet.fitting(scene.dungeon.shape, room.size(), label * 2)
    cell = min(room.width() / sheet.size.width(), room.height() / sheet.size.height())
    cell = int(cell) if cell >= 8 else cell
    origin = room.center() - QPointF(sheet.size.width(), sheet.size.height()) * cell / 2
    paint_sheet(painter, scene, theme, sheet, origin, cell, area.adjusted(-2, -2, 2, 2), label, legend)
    return [sheet.geometry(level, origin, cell) for level in sheet.levels]


def paint_labels(
    painter: QPainter,
    theme: Theme,
    sheet: Sheet,
    geometry: LevelGeometry,
    clip: QRectF,
    font_size: float,
    base: int,
    current: int | None,
) -> None:
    """Paint a level's name and rulers, and frame the current one. Narrow gaps have no rulers."""
    chosen, cell = geometry.level == current, geometry.cell
    if chosen:
        painter.setPen(marks.pen(theme.accent, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(geometry.area(0, 0, sheet.rows, sheet.columns).adjusted(-2, -2, 2, 2))
    if sheet.gap * cell < font_size * 1.2:
        return
    roomy, small = sheet.gap_above * cell >= font_size * 2.9, font_size * NUMBER_SIZE
    down, across = divmod(geometry.level, sheet.across)
    seen = geometry.area(0, 0, sheet.rows, sheet.columns) & clip
    if across == 0 or (roomy and text_size(str(sheet.rows), small)[0] + font_size * 0.7 <= sheet.gap * cell):
        paint_row_numbers(painter, theme, geometry, seen, small, base)
    top = float(geometry.top)
    if down == 0 or roomy:
        paint_column_numbers(painter, theme, geometry, seen, small, base)
        top -= font_size * 1.1
    number = geometry.level + base
    label = tr("Level {number}", number=number) if sheet.columns * cell >= font_size * 5.5 else str(number)
    draw_text(
        painter,
        QPointF(geometry.left, top - font_size * 0.85),
        label,
        theme.text,
        font_size,
        LEFT,
        bold=chosen,
    )
