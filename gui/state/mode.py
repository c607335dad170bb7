"""An activity that takes the pointer over from the drawing tools."""

from collections.abc import Callable
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.plane import Plane
from dungeon_studio.gui.state.edit_limits import Editing
from dungeon_studio.gui.state.gestures import Gesture


@dataclass(frozen=True)
class Mode:
    """An activity, such as a presentation, during which the tools and the editing commands are off."""

    press: Callable[[Cell, Plane], Gesture | None]
    """Gives the gesture that a press on a cell of the dungeon begins, if any."""
    prompt: Callable[[], str]
    """Gives the sentence that says what the user can do now."""
    leave: Callable[[], object]
    """Ends the activity, perhaps after a question. Esc calls it."""
    drags_markers: Callable[[], bool] = lambda: False
    """Tells whether a drag that begins on S or E would move that marker."""
    editing: Editing = Editing.CELLS
    allows_answers: bool = True
    """False to disable the commands that show, copy or export answers, while the activity hides them."""
    allows_playback: bool = True
    """False for an activity whose own bar takes the place of the playback bar."""
