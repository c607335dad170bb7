"""The base class of the two exercises of Try It Yourself: Find the Way, and Be the Search."""

from dataclasses import replace

from PySide6.QtCore import Signal

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.state.cursor import Cursor
from dungeon_studio.gui.state.gestures import Gesture
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.canvas.layers import CanvasLayer


class Exercise(CanvasLayer):
    """One attempt at one dungeon. The exercise knows the answer, and tells it only when it is over."""

    ended = Signal()

    def __init__(self, analysis: Analysis, cursor: Cursor) -> None:
        super().__init__()
        self._analysis, self._cursor = analysis, cursor
        self.is_over = False

    @property
    def headline(self) -> str:
        """A few words on how far the user has come, or on the result."""
        raise NotImplementedError

    @property
    def sentence(self) -> str:
        """What to do next, why the last try was wrong, or more about the result."""
        raise NotImplementedError

    @property
    def none_text(self) -> str:
        """The text of the button for `answer_none`."""
        return tr("Trapped!")

    def step(self, move: Cell) -> None:
        """Handle a key that moves by this (level, row, column) offset."""
        raise NotImplementedError

    def press(self, cell: Cell, plane: Plane) -> Gesture | None:
        """Handle a click on a cell. Return the drag that it begins, if any."""
        raise NotImplementedError

    def answer_none(self) -> None:
        """Handle the user's answer that there is no way on, and show whether it is right."""
        raise NotImplementedError

    def show_me(self) -> None:
        """Handle Show Me: reveal the route, or the cells that the user is being asked for."""
        raise NotImplementedError

    def adapt(self, scene: Scene) -> Scene:
        """Hide the scene's marks for digging and for the queue, since an exercise uses neither."""
        return replace(scene, display=replace(scene.display, stairs_if_dug=False, queue=False))

    def end(self) -> None:
        self.is_over = True
        self.ended.emit()
        self.changed.emit()
