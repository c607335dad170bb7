"""A small picture of all the levels of a dungeon."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dungeon_studio.gui.drawing.flat.sheet import paint_whole_sheet
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.scene import Scene


class DungeonPreview(QWidget):
    """Shows a scene's levels side by side, as large as fit."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.setAccessibleName(name)

    def show_scene(self, scene: Scene | None) -> None:
        self.scene = scene
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(440, 340)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = current_theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(area, QColor(theme.canvas))
            if self.scene:
                paint_whole_sheet(
                    painter, self.scene, theme, area.adjusted(10, 6, -10, -10), system_font_size()
                )
