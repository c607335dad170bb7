"""The editor's marks over a canvas's cells, such as the selection, which exported pictures leave out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dungeon_studio.core.dungeon import Cell, Shape
from dungeon_studio.core.editing.box import Box
from dungeon_studio.core.editing.footprints import Patch
from dungeon_studio.core.plane import Plane
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.cell_colours import table_of
from dungeon_studio.gui.drawing.fills import fill_cells
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.text import draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme, faded
from dungeon_studio.gui.state.tools import Material


@dataclass
class Overlay:
    """Paints marks on the sections (levels or side cuts) in a canvas. Cells are (level, row, column)."""

    painter: QPainter
    theme: Theme
    plane: Plane
    sections: list[LevelGeometry]
    cell_side: float
    font_size: float
    legend: Legend

    def centre(self, cell: Cell) -> QPointF | None:
        """The pixel in the middle of a cell; None if its section is not in sight."""
        index, down, across = self.plane.to_plane(cell)
        return section.centre(down, across) if (section := self._by_index.get(index)) else None

    def label(self, cell: Cell, words: str, *, urgent: bool = False, below: bool = False) -> None:
        """Write a few words in a box above a cell, or below it if asked or if there is no room above."""
        if (centre := self.centre(cell)) is None:
            return
        painter, theme, font_size = self.painter, self.theme, self.font_size * 1.1
        width, height = text_size(words, font_size, bold=True)
        box, room = QRectF(0, 0, width + font_size, height + 4), painter.clipBoundingRect()
        reach = QPointF(0, (max(self.cell_side, 16) + box.height()) / 2 + 3)
        box.moveCenter(centre - reach)
        if box.top() < room.top() or (below and (centre + reach).y() + box.height() / 2 <= room.bottom()):
            box.moveCenter(centre + reach)
        box.moveLeft(max(room.left(), min(box.left(), room.right() - box.width())))
        painter.setPen(marks.pen(theme.ink, 1))
        painter.setBrush(QColor(theme.to_dig if urgent else "white"))
        painter.drawRoundedRect(box, 4, 4)
        draw_text(painter, box.center(), words, theme.ink, font_size, bold=True)

    def footprint(self, patch: Patch, material: Material | None) -> None:
        """Preview the material in the cells that a click would paint. With None, only tint them."""
        (box, masks), theme = patch.in_plane(self.plane), self.theme
        for section in self.sections:
            area = section.area(*box.origin[1:], *box.shape[1:])
            if section.level not in box.levels or not (mask := masks[section.level - box.origin[0]]).any():
                if masks[0].all():  # an outline in the other sections, to line them up by
                    self._outline(area, QPen(faded(theme.frontier, 0.8), 1.5))
                continue
            colour = {"wall": theme.wall, "open": theme.floor}.get(material or "")
            tint = table_of("transparent", faded(colour, 0.6) if colour else faded(theme.accent, 0.25))
            fill_cells(self.painter, area, mask.astype("uint8", order="C"), tint)
            if mask.all():
                self._outline(area, QPen(QColor(theme.accent), 2 if section.cell > 8 else 1))
            if material == "start" or material == "exit":
                self.painter.setOpacity(0.55)
                marks.marker(self.painter, area.center(), max(section.cell * 0.8, 13), theme, material)
                self.painter.setOpacity(1)

    def selection(self, box: Box) -> None:
        """Tint and outline the selected cells."""
        clip = self.painter.clipBoundingRect().adjusted(-3, -3, 3, 3)  # dashes far out of sight are slow
        for area in self._areas(box):
            self.painter.fillRect(area & clip, faded(self.theme.accent, 0.16))
            self._outline(area & clip, QPen(QColor("white"), 2))
            self._outline(area & clip, QPen(QColor(self.theme.accent), 2, Qt.PenStyle.DashLine))

    def chosen_levels(self, levels: Sequence[int], shape: Shape) -> None:
        """Frame each of the levels that are chosen in their list."""
        for section in self.sections:
            if section.level in levels:
                self._outline(
                    section.area(0, 0, *shape[1:]).adjusted(-2, -2, 2, 2), QPen(QColor(self.theme.accent), 1)
                )

    def crosshair(self, cell: Cell, shape: Shape) -> None:
        """Draw lines through the cursor, where the other two views cut this one.

        `shape` is the dungeon's, in this view's order of axes.
        """
        self.painter.setPen(QPen(faded(self.theme.highlight, 0.6), 1))
        index, down, across = self.plane.to_plane(cell)
        for section in self.sections:
            if section.level == index:
                whole, gap = section.area(0, 0, *shape[1:]), section.area(down, across, 1, 1)
                x, y = floor(gap.center().x()) + 0.5, floor(gap.center().y()) + 0.5
                across_lines = (
                    QLineF(whole.left(), y, gap.left(), y),
                    QLineF(gap.right(), y, whole.right(), y),
                )
                down_lines = QLineF(x, whole.top(), x, gap.top()), QLineF(x, gap.bottom(), x, whole.bottom())
                self.painter.drawLines([*across_lines, *down_lines])

    def keyboard_cursor(self, cell: Cell) -> None:
        for area in self._areas(Box(cell, (1, 1, 1))):
            self._outline(area.adjusted(-1, -1, 1, 1), QPen(QColor("white"), 5))
            self._outline(area.adjusted(-1, -1, 1, 1), QPen(QColor(self.theme.accent), 3))

    def walker(self, cell: Cell) -> None:
        for area in self._areas(Box(cell, (1, 1, 1))):
            marks.walker(self.painter, area.center(), max(area.width() * 0.64, 12), self.theme)

    @cached_property
    def _by_index(self) -> dict[int, LevelGeometry]:
        return {section.level: section for section in self.sections}

    def _areas(self, box: Box) -> list[QRectF]:
        """The rectangles in which a box cuts the sections."""
        box = box.in_plane(self.plane)
        return [
            each.area(*box.origin[1:], *box.shape[1:]) for each in self.sections if each.level in box.levels
        ]

    def _outline(self, area: QRectF, pen: QPen) -> None:
        self.painter.setPen(pen)
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRect(area)
