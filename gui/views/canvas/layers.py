"""Layers, by which a feature paints on the grid and the side views."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.canvas.overlay import Overlay


class CanvasLayer(QObject):
    """Something that a feature shows on the grid and in the side views."""

    changed = Signal()

    def adapt(self, scene: Scene) -> Scene:
        """Return the scene, changed as this layer wants it painted. By default it is unchanged."""
        return scene

    def paint(self, overlay: Overlay) -> None:
        """Paint over the cells, and add each kind of mark that was painted to `overlay.legend`."""


class CanvasLayers(QObject):
    """The layers of a window's canvases, from the lowest up."""

    changed = Signal()
    """Emitted when a layer is added, is removed, or changes."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._layers: list[CanvasLayer] = []

    def __iter__(self) -> Iterator[CanvasLayer]:
        return iter(self._layers)

    def add(self, layer: CanvasLayer) -> None:
        self._layers.append(layer)
        layer.changed.connect(self.changed)
        self.changed.emit()

    def remove(self, layer: CanvasLayer) -> None:
        self._layers.remove(layer)
        layer.changed.disconnect(self.changed)
        self.changed.emit()
