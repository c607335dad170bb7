"""The exercise in which the user walks from S to E."""

from collections.abc import Callable
from dataclasses import replace

from dungeon_studio.core.dungeon import Cell, Dungeon, inside
from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.exercises.walk import (
    Refusal,
    Walk,
    back_to,
    drag_to,
    first_lost_step,
    is_open,
    walk_to,
)
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.analysis import Analysis
from dungeon_studio.core.search.bfs import SearchResult
from dungeon_studio.core.translation import tr, tr_count, tr_later
from dungeon_studio.gui.features.try_it import painting
from dungeon_studio.gui.features.try_it.exercise import Exercise
from dungeon_studio.gui.state.cursor import Cursor
from dungeon_studio.gui.state.gestures import Gesture
from dungeon_studio.gui.state.scene import Scene
from dungeon_studio.gui.views.canvas.overlay import Overlay

MOVE_UP, MOVE_DOWN = (-1, 0, 0), (1, 0, 0)
REASONS = {  # the words beside the cell, and the sentence in the bar
    Refusal.WALL: (tr_later("a wall"), tr_later("A wall is in the way.")),
    Refusal.EDGE: (tr_later("the edge"), tr_later("The dungeon ends there.")),
    Refusal.NO_STAIRS: (
        tr_later("no stairs"),
        tr_later("There are no stairs that way: the cell above or below must be open."),
    ),
    Refusal.DIAGONAL: (
        tr_later("diagonal"),
        tr_later("No move is diagonal: go north, south, east, west, up or down."),
    ),
    Refusal.TOO_FAR: (tr_later("too far"), tr_later("Go on from where you are, in a straight line.")),
}


class FindTheWay(Exercise):
    """The user's walk, which at the end is compared with a shortest route."""

    def __init__(
        self,
        analysis: Analysis,
        from_exit: SearchResult,
        cursor: Cursor,
        points_above: Callable[[Cell], bool],
    ) -> None:
        """`points_above` tells whether the pointer is above the middle of a cell."""
        super().__init__(analysis, cursor)
        self._dungeon, self._from_exit, self._points_above = analysis.dungeon, from_exit, points_above
        self.walk: Walk = (analysis.search.cell(0),)
        self._refused: tuple[Refusal, Cell] | None = None
        self._lost_step: int | None = None
        self._said_trapped = False
        cursor.reveal(self.walk[0])

    @property
    def headline(self) -> str:
        minutes, best = len(self.walk) - 1, self._analysis.minutes
        if not self.is_over:
            return tr_count("{count} minute so far", "{count} minutes so far", minutes)
        if best is None:
            return tr("Right: there is no way out") if self._said_trapped else tr("There is no way out")
        if self.walk[-1] != self._dungeon.exit:
            return tr_count(
                "There is a way out in {count} minute", "There is a way out in {count} minutes", best
            )
        if self._lost_step is None:
            return tr_count("Right: out in {count} minute", "Right: out in {count} minutes", best)
        return tr("You took {minutes:,} minutes; {best:,} is enough", minutes=minutes, best=best)

    @property
    def sentence(self) -> str:
        if self.is_over:
            return self._closing_sentence()
        if self._refused:
            return tr(REASONS[self._refused[0]][1])
        if self._stairs() == [MOVE_UP, MOVE_DOWN]:
            return tr("Stairs go up and down from here: click one of their marks, or press PgUp or PgDn.")
        if self._stairs() == [MOVE_UP]:
            return tr("Stairs go up from here: click their mark, or press PgUp.")
        if self._stairs() == [MOVE_DOWN]:
            return tr("Stairs go down from here: click their mark, or press PgDn.")
        return tr("Find a shortest way from S to E: drag, click, or use the arrow keys.")

    def press(self, cell: Cell, plane: Plane) -> Gesture | None:
        """Walk to the clicked cell, and follow the drag. A click on the walk's last cell takes its stairs."""
        walk = self.walk
        takes_stairs = cell == walk[-1] and plane is Plane.LEVEL
        self._try(back_to(walk, cell) if cell in walk else walk_to(self._dungeon, walk, cell), cell)

        def follow(draft: Dungeon, cell: Cell) -> Dungeon:
            nonlocal takes_stairs
            if (cell != self.walk[-1] or self._refused) and not self.is_over:
                takes_stairs = False
                self._try(drag_to(self._dungeon, self.walk, cell), cell)
                if not self.is_over:
                    self._cursor.move_to(self.walk[-1])  # also back from a level that no stairs lead to
            return draft

        def on_finish() -> None:
            if takes_stairs and self.walk == walk and (stairs := self._stairs()):
                self.step(stairs[0] if self._points_above(cell) else stairs[-1])

        return None if self._refused else Gesture("", follow, is_freehand=True, on_finish=on_finish)

    def step(self, move: Cell) -> None:
        """Walk one cell, by the (level, row, column) offset `move`, or show why that is not allowed."""
        target = plus(self.walk[-1], move)
        self._try(walk_to(self._dungeon, self.walk, target), target)
        if not self.is_over:
            self._cursor.reveal(self.walk[-1])

    def step_back(self) -> None:
        self._try(self.walk[:-1] or self.walk, self.walk[-1])
        self._cursor.reveal(self.walk[-1])

    def answer_none(self) -> None:
        self._said_trapped = True
        self.end()

    def show_me(self) -> None:
        self.end()

    def adapt(self, scene: Scene) -> Scene:
        return replace(super().adapt(scene), walker=self.walk[-1])

    def paint(self, overlay: Overlay) -> None:
        painting.paint_walk(overlay, self.walk, self._dungeon, beside_route=self.is_over)
        if self._lost_step:
            painting.paint_lost_step(overlay, *self.walk[self._lost_step - 1 : self._lost_step + 1])
        if not self.is_over:
            stairs = self._stairs() if overlay.plane is Plane.LEVEL else []
            painting.paint_walker(overlay, self.walk, up=MOVE_UP in stairs, down=MOVE_DOWN in stairs)
            if self._refused:
                refusal, cell = self._refused
                painting.paint_reason(overlay, cell, tr(REASONS[refusal][0]), walker=self.walk[-1])

    def _stairs(self) -> list[Cell]:
        """The moves to other levels that are open from where the walk ends."""
        return [move for move in (MOVE_UP, MOVE_DOWN) if is_open(self._dungeon, plus(self.walk[-1], move))]

    def _try(self, result: Walk | Refusal, target: Cell) -> None:
        if isinstance(result, Refusal):
            is_in_view = inside(target, self._dungeon.shape) and result is not Refusal.NO_STAIRS
            self._refused = result, target if is_in_view else self.walk[-1]
        else:
            self.walk, self._refused = result, None
        if self.walk[-1] == self._dungeon.exit:
            self._lost_step = first_lost_step(self.walk, self._from_exit)
            self._cursor.reveal(self.walk[self._lost_step or -1])
            self.end()
        else:
            self.changed.emit()

    def _closing_sentence(self) -> str:
        if self._lost_step:
            return tr("The step marked ! was the first that lost time: it led no nearer to E.")
        if self.walk[-1] == self._dungeon.exit:
            return tr("No route is shorter than yours.")
        if self._analysis.route is None:
            return tr("Walls cut S off from E.")
        return tr("A shortest route is shown. Start again to walk it yourself.")
