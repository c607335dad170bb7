"""Paints a comparison: both searches side by side, above a sentence of narration, scaled to any area."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.mistakes.comparison import Comparison, Side
from dungeon_studio.core.mistakes.pseudocode import BREADTH_FIRST
from dungeon_studio.core.mistakes.search import Container
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing import marks, queue
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_sheet, paint_whole_sheet, sheet_margins
from dungeon_studio.gui.drawing.pseudocode import LINE_HEIGHT, paint_pseudocode
from dungeon_studio.gui.drawing.text import LEFT, RIGHT, draw_text, fitting_font_size
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.features.comparison.grid import paint_search
from dungeon_studio.gui.state.scene import Display, Scene


def font_size_for(size: QSizeF) -> float:
    """The size of ordinary text in an area of this size."""
    return max(8, min(size.height() / 44, size.width() / 80))


class PaintedSide(NamedTuple):
    """Where one search's levels and queue cards were painted, for finding the cell under the pointer."""

    levels: list[LevelGeometry]
    cards: queue.CardAreas


@dataclass(frozen=True)
class SideBySide:
    """A comparison at one step of its playback, ready to be painted."""

    comparison: Comparison
    position: int
    theme: Theme
    index_base: int
    level: int | None = None
    """The level that is enlarged and shown alone; None to show all levels."""
    shows_code: bool = True
    """Whether the pseudocode is shown. If not, the levels get its room."""
    pointed_at: Cell | None = None
    """The cell under the pointer. It is highlighted in each search whose queue has a card for it."""

    def paint(self, painter: QPainter, area: QRectF) -> list[PaintedSide]:
        font_size, theme = font_size_for(area.size()), self.theme
        painter.fillRect(area, QColor(theme.window))
        inner = area.adjusted(font_size * 0.6, font_size * 0.6, -font_size * 0.6, -font_size * 2.8)
        half = QRectF(inner.topLeft(), QSizeF(inner.width() / 2 - font_size * 0.3, inner.height()))
        right, wrong = self.comparison.sides(self.position)
        title = tr("Wrong: {mistake}", mistake=tr(self.comparison.mistake.title))
        left = self._paint_side(painter, right, tr("Breadth-first search"), theme.start, half, font_size)
        half.moveRight(inner.right())
        sides = [left, self._paint_side(painter, wrong, title, theme.exit, half, font_size)]
        sentence, is_last = self.comparison.sentence(self.position), self.position == self.comparison.last
        fitted = fitting_font_size(sentence, font_size * 1.45, inner.width())
        at = QPointF(area.center().x(), area.bottom() - font_size * 1.4)
        draw_text(painter, at, sentence, theme.text, fitted, bold=is_last)
        return sides

    def _paint_side(
        self, painter: QPainter, side: Side, title: str, colour: str, area: QRectF, font_size: float
    ) -> PaintedSide:
        theme, inner = self.theme, area.adjusted(font_size * 0.8, 0, -font_size * 0.8, -font_size * 0.6)
        painter.fillRect(area, QColor(theme.panel))
        painter.setPen(marks.pen(theme.border, 1))
        painter.drawRect(area)
        band = QRectF(area.left(), area.top(), area.width(), font_size * 2.3)
        painter.fillRect(band, QColor(colour))
        at = QPointF(inner.left(), band.center().y())
        draw_text(
            painter,
            at,
            title,
            "white",
            fitting_font_size(title, font_size * 1.5, inner.width()),
            LEFT,
            bold=True,
        )
        at += QPointF(0, font_size * 2.4)
        fitted = fitting_font_size(f"{side.status} {side.cost}", font_size * 1.5, inner.width())
        draw_text(painter, at, side.status, theme.text, fitted, LEFT, bold=side.has_ended)
        draw_text(painter, at + QPointF(inner.width(), 0), side.cost, theme.text, fitted * 0.85, RIGHT)
        inner.setTop(at.y() + font_size * 1.2)
        waiting, strip = (
            queue_of(side, self.pointed_at),
            _cut_bottom(inner, queue.HEIGHT * font_size * 0.85, font_size * 0.3),
        )
        cards = queue.paint_queue(painter, waiting, theme, strip, font_size * 0.85, self.index_base)
        if self.shows_code:
            large = font_size * 1.2
            code = _cut_bottom(inner, len(BREADTH_FIRST.lines) * LINE_HEIGHT * large, font_size * 0.6)
            paint_pseudocode(painter, side.pseudocode, theme, code, large, side.running_line)
        geometries = self._paint_levels(painter, inner, font_size * 0.85)
        paint_search(painter, side, self.comparison.dungeon, theme, geometries, waiting)
        return PaintedSide(geometries, cards)

    def _paint_levels(self, painter: QPainter, area: QRectF, font_size: float) -> list[LevelGeometry]:
        dungeon = self.comparison.dungeon
        scene = Scene(dungeon, display=Display(self.index_base))
        if self.level is None:
            return paint_whole_sheet(painter, scene, self.theme, area, font_size)
        (_, rows, columns), room = dungeon.shape, area - sheet_margins(dungeon.shape, font_size)
        cell = min(room.width() / columns, room.height() / rows)
        origin = room.center() - QPointF(columns, rows) * cell / 2
        # Only a sheet with gaps has labels and numbers.
        sheet = Sheet(rows, columns, range(self.level, self.level + 1), gap=font_size * 4 / cell)
        paint_sheet(painter, scene, self.theme, sheet, origin, cell, area.adjusted(-2, -2, 2, 2), font_size)
        return [sheet.geometry(self.level, origin, cell)]


def queue_of(side: Side, pointed_at: Cell | None) -> queue.Queue:
    """The queue or stack of one of the two searches at its current step, as the cards to paint."""
    trace, position = side.trace, side.position
    waiting = trace.waiting(position)
    # In recursion a call stays on the stack while it runs, so no cell leaves or is about to.
    has_calls = trace.container is Container.CALL_STACK
    taken = None if has_calls else trace.taken(position)
    following = None if has_calls or side.has_ended else trace.taken(position + 1)

    def card(rank: int) -> queue.Card:
        is_new = position > 0 and rank in trace.added(position)
        cell, minutes = tuple(trace.cells[rank].tolist()), int(trace.cell_minutes[rank])
        return queue.Card(cell, minutes, is_new, rank == following)

    with_cards = trace.cells[waiting if taken is None else np.append(waiting, taken)]
    lit = pointed_at if pointed_at and (with_cards == pointed_at).all(axis=1).any() else None
    groups = queue.grouped(waiting.tolist(), card, trace.container)
    lit_ranks = waiting[(trace.cells[waiting] == lit).all(axis=1)] if lit else []
    lit_minutes = next((card(rank).minutes for rank in lit_ranks), None)
    return queue.Queue(groups, None if taken is None else card(taken), lit, trace.container, lit_minutes)


def _cut_bottom(area: QRectF, height: float, gap: float) -> QRectF:
    """Return a strip from the bottom of `area`, and shrink `area` in place to end `gap` above it."""
    strip = QRectF(area.left(), area.bottom() - height, area.width(), height)
    area.setBottom(strip.top() - gap)
    return strip
