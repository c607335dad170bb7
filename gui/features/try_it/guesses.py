"""Guesses at the cells that the search's next step adds, in an exercise or during playback."""

from dataclasses import dataclass, replace

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.exercises.guesses import NextStep, WrongGuess
from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.features.try_it import painting
from dungeon_studio.gui.state.playback import Playback
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.canvas.layers import CanvasLayer
from dungeon_studio.gui.views.canvas.overlay import Overlay

REASONS = {
    WrongGuess.WALL: tr_later("a wall"),
    WrongGuess.ALREADY_REACHED: tr_later("already reached"),
    WrongGuess.NOT_YET: tr_later("not yet"),
}


def with_minutes(scene: Scene) -> Scene:
    """A copy of the scene that shows, in each cell found so far, its minutes from S."""
    return replace(scene, display=replace(scene.display, numbers=True))


@dataclass
class Guesses:
    """The user's guesses at the cells of one step: the right ones, and the latest if it was wrong."""

    step: NextStep
    wrong: tuple[WrongGuess, Cell] | None = None

    def guess(self, cell: Cell) -> bool:
        """Take a guess, and return whether it is right."""
        result = self.step.guess(cell)
        if isinstance(result, WrongGuess):
            self.wrong = result, cell
        else:
            self.step, self.wrong = result, None
        return self.wrong is None

    def paint(self, overlay: Overlay) -> None:
        painting.paint_right_guesses(overlay, self.step)
        if self.wrong:
            painting.paint_reason(overlay, self.wrong[1], tr(REASONS[self.wrong[0]]))


class PlaybackGuesses(CanvasLayer):
    """Takes guesses at the next cells during playback, and steps on once a step's are all guessed."""

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback)
        self._playback = playback
        self._guesses: Guesses | None = None
        self._is_in_use = False  # whether a guess has been made since playback began
        playback.changed.connect(self._on_playback_changed)

    def guess(self, cell: Cell) -> None:
        timeline, moment = self._playback.timeline, self._playback.moment
        if timeline is None or moment is None or moment.has_answer:
            return
        self._is_in_use = True
        guesses = self._guesses = self._guesses or Guesses(NextStep(timeline, self._playback.position))
        is_rightly_none = guesses.step.means_none(cell) and not guesses.step.remaining
        if is_rightly_none or (guesses.guess(cell) and not guesses.step.remaining):
            self._playback.step(1)
        self.changed.emit()

    def adapt(self, scene: Scene) -> Scene:
        return with_minutes(scene) if self._is_in_use else scene

    def paint(self, overlay: Overlay) -> None:
        if self._guesses:
            self._guesses.paint(overlay)

    def _on_playback_changed(self) -> None:
        self._guesses = None
        self._is_in_use &= self._playback.moment is not None
