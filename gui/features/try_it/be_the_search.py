"""The exercise in which the user clicks the cells that each minute of the search reaches."""

from dataclasses import replace

from dungeon_studio.core.dungeon import Cell
from dungeon_studio.core.exercises.guesses import NextWave, WrongGuess
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.try_it.exercise import Exercise
from dungeon_studio.gui.features.try_it.guesses import Guesses, with_minutes
from dungeon_studio.gui.state.cursor import Cursor
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.canvas.overlay import Overlay


class BeTheSearch(Exercise):
    """The exercise Be the Search: how far the user has taken the search, and their score of guesses."""

    def __init__(self, analysis: Analysis, cursor: Cursor) -> None:
        super().__init__(analysis, cursor)
        self._timeline, self._guesses = Timeline(analysis), Guesses(NextWave(analysis))
        self._right = self._wrong = 0
        self._said_trapped_too_soon = False
        cursor.reveal(analysis.search.cell(0))

    @property
    def headline(self) -> str:
        if self.is_over:
            return answer_line(self._analysis.minutes)
        return tr("Which cells does minute {minute:,} reach?", minute=self._guesses.wave.minute)

    @property
    def sentence(self) -> str:
        wave, wrong = self._guesses.wave, self._guesses.wrong
        if self.is_over:
            cells = self._timeline.moment(self._timeline.last).found - 1
            return tr(
                "Cells that you found: {right:,} of {cells:,}. Wrong guesses: {wrong:,}.",
                right=self._right,
                cells=cells,
                wrong=self._wrong,
            )
        if self._said_trapped_too_soon:
            return tr("It is too soon to say: this minute still reaches a new cell.")
        if wrong:
            return self._explanation(*wrong)
        if wave.guessed:
            return tr_count(
                "Right. {count} more cell to find.", "Right. {count} more cells to find.", wave.remaining
            )
        return tr("Click each new cell that is one move from the frontier, on any level.")

    def press(self, cell: Cell, plane: Plane) -> None:
        self._said_trapped_too_soon = False
        if self._guesses.guess(cell):
            self._right += 1
            if not self._guesses.wave.remaining:
                self._finish_minute()
        else:
            self._wrong += 1
        self.changed.emit()

    def answer_trapped(self) -> None:
        """Handle the answer Trapped!, which is right only once a minute reaches no new cell."""
        if self._guesses.wave.ranks:
            self._said_trapped_too_soon, self._guesses.wrong = True, None
            self._wrong += 1
            self.changed.emit()
        else:
            self.end()

    def show_me(self) -> None:
        self._said_trapped_too_soon = False
        self._finish_minute()
        self.changed.emit()

    def adapt(self, scene: Scene) -> Scene:
        """Show the search as playback would: as far as the user has come, or at the end all of it."""
        if self.is_over:
            moment = self._timeline.moment(self._timeline.last)
        else:
            moment = replace(self._timeline.moment(self._guesses.wave.minute - 1), has_answer=False)
        return replace(with_minutes(super().adapt(scene)), analysis=self._analysis, moment=moment)

    def paint(self, overlay: Overlay) -> None:
        if not self.is_over:
            self._guesses.paint(overlay)

    def _finish_minute(self) -> None:
        wave = self._guesses.wave
        if not wave.ranks or wave.minute == self._analysis.minutes:
            self.end()
        else:
            self._guesses = Guesses(wave.following())
            if wave.remaining:  # the user has yet to see where the other cells lie
                self._cursor.reveal(self._timeline.moment(wave.minute).focus)

    def _explanation(self, reason: WrongGuess, cell: Cell) -> str:
        if reason is WrongGuess.WALL:
            return tr("That is a wall, which the search never enters.")
        if reason is WrongGuess.NOT_YET:
            return tr("Not yet: that cell is not one move from the frontier.")
        minute = self._analysis.search.distance(cell)
        return tr("That cell was already reached, in minute {minute:,}.", minute=minute)
