"""The widget that shows both searches. A click enlarges a level; hovering highlights a queued cell."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.dungeon import Cell, inside
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.queue import cell_at
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.features.comparison.player import ComparisonPlayer
from dungeon_studio.gui.features.comparison.side_by_side import PaintedSide, SideBySide
from dungeon_studio.gui.state.options import Option, Options
from dungeon_studio.gui.state.signals import connect_all


class ComparisonView(QWidget):
    def __init__(self, player: ComparisonPlayer, options: Options) -> None:
        super().__init__(mouseTracking=True)
        self._player, self._options, self._dungeon = player, options, player.comparison.dungeon
        self.level: Option[int | None] = Option(None, self)
        """The level that is enlarged and shown alone; None to show all levels."""
        self.shows_code = Option(True, self)
        self.sides: list[PaintedSide] = []
        self._pointed_at: Option[Cell | None] = Option(None, self)
        self._pointed_at.changed.connect(self.update)
        self.setAccessibleName(tr("The two searches"))
        self.setMinimumSize(640, 360)
        player.loaded.connect(self._on_loaded)
        signals = player.changed, options.from_zero.changed, self.level.changed, self.shows_code.changed
        connect_all(signals, self._refresh)
        self._refresh()

    def step_level(self, by: int) -> None:
        """Show the next (1) or previous (-1) level alone. Stepping past either end shows all levels."""
        levels = [None, *range(len(self._dungeon.levels))]
        self.level.set(levels[(levels.index(self.level.value) + by) % len(levels)])

    def paintEvent(self, event: QPaintEvent) -> None:
        player, base = self._player, self._options.index_base
        picture = SideBySide(
            player.comparison,
            player.position,
            current_theme(),
            base,
            self.level.value,
            self.shows_code.value,
            self._pointed_at.value,
        )
        with QPainter(self) as painter:
            self.sides = picture.paint(painter, QRectF(self.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_on_level(event.position()):
            self.level.set(cell[0] if self.level.value is None else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cards = [card for side in self.sides for card in side.cards]
        self._pointed_at.set(cell_at(cards, event.position()) or self._cell_on_level(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed_at.set(None)

    def _cell_on_level(self, point: QPointF) -> Cell | None:
        levels = (level for side in self.sides for level in side.levels)
        cells = (
            (level, int((point.y() - top) // side), int((point.x() - left) // side))
            for level, left, top, side in levels
        )
        return next((cell for cell in cells if inside(cell, self._dungeon.shape)), None)

    def _on_loaded(self) -> None:
        if self._dungeon is not self._player.comparison.dungeon:
            self._dungeon = self._player.comparison.dungeon
            self.level.set(None)

    def _refresh(self) -> None:
        comparison, position = self._player.comparison, self._player.position
        lines = [line for side in comparison.sides(position) for line in (side.status, side.cost)]
        self.setAccessibleDescription("\n".join([*lines, comparison.sentence(position)]))
        self.update()
