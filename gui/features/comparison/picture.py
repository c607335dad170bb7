"""Both searches side by side, above one sentence. Everything scales with the area."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.mistakes.comparison import Comparison, Side
from dungeon_studio.core.mistakes.pseudocode import BREADTH_FIRST
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks, queue
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_sheet, paint_whole_sheet, sheet_margins
from dungeon_studio.gui.drawing.pseudocode import LINE_HEIGHT, paint_pseudocode
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, text_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.features.comparison.grid import paint_search
from dungeon_studio.gui.features.comparison.waiting import paint_waiting
from dungeon_studio.gui.state.scene import Display, Scene


def text_for(size: QSizeF) -> float:
    """The height of ordinary text in a picture of this size."""
    return max(8, min(size.height() / 44, size.width() / 80))


@dataclass(frozen=True)
class Picture:
    comparison: Comparison
    position: int
    theme: Theme
    index_base: int
    level: int | None = None
    """The level that is shown alone, if one is."""
    shows_code: bool = True
    """If not, the levels get the room of the pseudocode."""

    def paint(self, painter: QPainter, area: QRectF) -> list[LevelGeometry]:
        """Gives where the levels of both sides lie."""
        text, theme = text_for(area.size()), self.theme
        painter.fillRect(area, QColor(theme.window))
        inner = area.adjusted(text * 0.6, text * 0.6, -text * 0.6, -text * 2.8)
        half = QRectF(inner.topLeft(), QSizeF(inner.width() / 2 - text * 0.3, inner.height()))
        right, wrong = self.comparison.sides(self.position)
        title = tr("Wrong: {mistake}", mistake=tr(self.comparison.mistake.title))
        geometries = self._paint_side(painter, right, tr("Breadth-first search"), theme.start, half, text)
        half.moveRight(inner.right())
        geometries += self._paint_side(painter, wrong, title, theme.exit, half, text)
        sentence, is_last = self.comparison.sentence(self.position), self.position == self.comparison.last
        pixels = _fitting(sentence, text * 1.45, inner.width())
        at = QPointF(area.center().x(), area.bottom() - text * 1.4)
        draw_text(painter, at, sentence, theme.text, pixels, bold=is_last)
        return geometries

    def _paint_side(
        self, painter: QPainter, side: Side, title: str, colour: str, area: QRectF, text: float
    ) -> list[LevelGeometry]:
        theme, inner = self.theme, area.adjusted(text * 0.8, 0, -text * 0.8, -text * 0.6)
        painter.fillRect(area, QColor(theme.panel))
        painter.setPen(marks.pen(theme.border, 1))
        painter.drawRect(area)
        band = QRectF(area.left(), area.top(), area.width(), text * 2.3)
        painter.fillRect(band, QColor(colour))
        at = QPointF(inner.left(), band.center().y())
        draw_text(painter, at, title, "white", _fitting(title, text * 1.5, inner.width()), LEFT, bold=True)
        at += QPointF(0, text * 2.4)
        pixels = _fitting(f"{side.status} {side.cost}", text * 1.5, inner.width())
        draw_text(painter, at, side.status, theme.text, pixels, LEFT, bold=side.has_ended)
        draw_text(painter, at + QPointF(inner.width(), 0), side.cost, theme.text, pixels * 0.85, RIGHT)
        inner.setTop(at.y() + text * 1.2)
        waiting = _cut_bottom(inner, queue.HEIGHT * text * 0.85, text * 0.3)
        paint_waiting(painter, side, theme, waiting, text * 0.85, self.index_base)
        if self.shows_code:
            code = _cut_bottom(inner, len(BREADTH_FIRST.lines) * LINE_HEIGHT * text, text * 0.6)
            paint_pseudocode(painter, side.pseudocode, theme, code, text, side.running_line)
        geometries = self._paint_levels(painter, inner, text * 0.85)
        paint_search(painter, side, self.comparison.dungeon, theme, geometries)
        return geometries

    def _paint_levels(self, painter: QPainter, area: QRectF, text: float) -> list[LevelGeometry]:
        dungeon = self.comparison.dungeon
        scene = Scene(dungeon, display=Display(self.index_base))
        if self.level is None:
            return paint_whole_sheet(painter, scene, self.theme, area, text)
        (_, rows, columns), room = dungeon.shape, area - sheet_margins(dungeon.shape, text)
        cell = min(room.width() / columns, room.height() / rows)
        origin = room.center() - QPointF(columns, rows) * cell / 2
        # Only a sheet with gaps has labels and numbers.
        sheet = Sheet(rows, columns, range(self.level, self.level + 1), gap=text * 4 / cell)
        paint_sheet(painter, scene, self.theme, sheet, origin, cell, area.adjusted(-2, -2, 2, 2), text)
        return [sheet.geometry(self.level, origin, cell)]


def _cut_bottom(area: QRectF, height: float, gap: float) -> QRectF:
    """Take a strip off the bottom of the area."""
    strip = QRectF(area.left(), area.bottom() - height, area.width(), height)
    area.setBottom(strip.top() - gap)
    return strip


def _fitting(words: str, pixels: float, width: float) -> float:
    return min(pixels, int(pixels * width / text_size(words, pixels, bold=True)[0]))
