"""The exercise in which the user picks the cells that each step of the search adds to the queue."""

from dataclasses import replace

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.exercises.guesses import NextStep, WrongGuess
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search import narration
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.try_it.exercise import Exercise
from dungeon_studio.gui.features.try_it.guesses import Guesses
from dungeon_studio.gui.state.cursor import Cursor
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.canvas.overlay import Overlay


class BeTheSearch(Exercise):
    """The exercise Be the Search: how far the user has taken the search, and their score of guesses.

    A step is a whole minute or, while the queue is shown, the taking of the cell at its front.
    """

    def __init__(self, timeline: Timeline, cursor: Cursor, index_base: int) -> None:
        super().__init__(timeline.analysis, cursor)
        self._index_base = index_base
        self._timeline, self._guesses = timeline, Guesses(NextStep(timeline))
        self._right = self._wrong = 0
        self._said_none_too_soon = self._uses_keys = False
        cursor.reveal(self._guesses.step.front)

    @property
    def headline(self) -> str:
        if self.is_over:
            return answer_line(self._analysis.minutes)
        return narration.question(self._timeline, self._guesses.step.moment, self._index_base)

    @property
    def sentence(self) -> str:
        step, wrong = self._guesses.step, self._guesses.wrong
        if self.is_over:
            return tr(
                "Cells that you found: {right:,} of {cells:,}. Wrong guesses: {wrong:,}.",
                right=self._right,
                cells=self._timeline.moment(self._timeline.last).found - 1,
                wrong=self._wrong,
            )
        if self._said_none_too_soon:
            return tr("It is too soon to say: this step still adds a new cell.")
        if wrong:
            return self._explanation(*wrong)
        if step.guessed:
            return tr_count(
                "Right. {count} more cell to find.", "Right. {count} more cells to find.", step.remaining
            )
        if self._timeline.by_dequeue:
            return tr(
                "Click its new neighbours, or the framed cell itself if it has none. Arrows and Enter do too."
            )
        return tr("Click each new cell that is one move from the frontier. Arrows and Enter do too.")

    @property
    def none_text(self) -> str:
        return tr("No New Cell") if self._timeline.by_dequeue else super().none_text

    def press(self, cell: Cell, plane: Plane) -> None:
        self._said_none_too_soon = False
        if self._guesses.step.means_none(cell):
            self.answer_none()
            return
        if self._guesses.guess(cell):
            self._right += 1
            if not self._guesses.step.remaining:
                self._go_on()
        else:
            self._wrong += 1
        self.changed.emit()

    def step(self, move: Cell) -> None:
        self._uses_keys = True
        self._cursor.reveal(plus(self._cursor.cell, move))
        self.changed.emit()

    def answer_none(self) -> None:
        """Handle the answer that the step adds no further cell. For a whole minute, that means Trapped!."""
        if self._guesses.step.remaining:
            self._said_none_too_soon, self._guesses.wrong = True, None
            self._wrong += 1
        else:
            self._go_on()
        self.changed.emit()

    def show_me(self) -> None:
        self._said_none_too_soon = False
        self._go_on()
        self.changed.emit()

    def adapt(self, scene: Scene) -> Scene:
        """Show the search as playback would: as far as the user has come, or at the end all of it."""
        if self.is_over:
            moment = self._timeline.moment(self._timeline.last)
        else:
            moment = replace(self._guesses.step.moment, has_answer=False, expanding=None)
        display = replace(super().adapt(scene).display, numbers=True, queue=self._timeline.by_dequeue)
        return replace(scene, display=display, analysis=self._analysis, moment=moment)

    def paint(self, overlay: Overlay) -> None:
        if not self.is_over:
            self._guesses.paint(overlay)
            if self._uses_keys:
                overlay.keyboard_cursor(self._cursor.cell)

    def _go_on(self) -> None:
        step, timeline = self._guesses.step, self._timeline
        # By minutes, a trapped search has one more step than playback: the one that reaches nothing.
        last = timeline.spread_steps - (1 if self._analysis.route or timeline.by_dequeue else 0)
        if step.position + 1 == last:
            self.end()
            return
        self._guesses = Guesses(NextStep(timeline, step.position + 1))
        if timeline.by_dequeue:
            self._cursor.reveal(self._guesses.step.front)
        elif step.remaining:  # the user has yet to see where the other cells lie
            self._cursor.reveal(self._guesses.step.moment.focus)

    def _explanation(self, reason: WrongGuess, cell: Cell) -> str:
        if reason is WrongGuess.WALL:
            return tr("That is a wall, which the search never enters.")
        if reason is WrongGuess.NOT_YET and self._timeline.by_dequeue:
            return tr("Not yet: that cell is not one move from the front cell.")
        if reason is WrongGuess.NOT_YET:
            return tr("Not yet: that cell is not one move from the frontier.")
        minute = self._analysis.search.distance(cell)
        return tr("That cell was already reached, in minute {minute:,}.", minute=minute)
