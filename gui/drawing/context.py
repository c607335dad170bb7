"""What every painter of a scene needs."""

from typing import NamedTuple

from PySide6.QtGui import QPainter

from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.theme import Theme
from dungeon_studio.gui.state.scene import Scene


class PaintContext(NamedTuple):
    painter: QPainter
    scene: Scene
    theme: Theme
    legend: Legend
    """Where each kind of mark that is painted gets listed."""
