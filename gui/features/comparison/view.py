"""The picture of a comparison, in which a click enlarges a level."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.features.comparison.picture import Picture
from dungeon_studio.gui.features.comparison.player import ComparisonPlayer
from dungeon_studio.gui.state.options import Option, Options
from dungeon_studio.gui.state.signals import connect_all


class ComparisonView(QWidget):
    def __init__(self, player: ComparisonPlayer, options: Options) -> None:
        super().__init__()
        self._player, self._options, self._dungeon = player, options, player.comparison.dungeon
        self.level: Option[int | None] = Option(None, self)
        """The level that is shown alone, if one is."""
        self.shows_code = Option(True, self)
        self.geometries: list[LevelGeometry] = []
        self.setAccessibleName(tr("The two searches"))
        self.setMinimumSize(640, 360)
        player.loaded.connect(self._on_loaded)
        signals = player.changed, options.from_zero.changed, self.level.changed, self.shows_code.changed
        connect_all(signals, self._refresh)
        self._refresh()

    def step_level(self, by: int) -> None:
        """Go to the next level or the one before. Beyond either end, all are shown."""
        levels = [None, *range(len(self._dungeon.levels))]
        self.level.set(levels[(levels.index(self.level.value) + by) % len(levels)])

    def paintEvent(self, event: QPaintEvent) -> None:
        player, base = self._player, self._options.index_base
        picture = Picture(
            player.comparison, player.position, current_theme(), base, self.level.value, self.shows_code.value
        )
        with QPainter(self) as painter:
            self.geometries = picture.paint(painter, QRectF(self.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for each in self.geometries:
            if each.area(0, 0, *self._dungeon.shape[1:]).contains(event.position()):
                self.level.set(each.level if self.level.value is None else None)

    def _on_loaded(self) -> None:
        if self._dungeon is not self._player.comparison.dungeon:
            self._dungeon = self._player.comparison.dungeon
            self.level.set(None)

    def _refresh(self) -> None:
        comparison, position = self._player.comparison, self._player.position
        lines = [line for side in comparison.sides(position) for line in (side.status, side.cost)]
        self.setAccessibleDescription("\n".join([*lines, comparison.sentence(position)]))
        self.update()
