"""Plays a mistaken search beside the correct one on the same dungeon, step for step."""

from collections.abc import Iterator
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes import pseudocode
from dungeon_studio.core.mistakes.search import Container, Node, Search, Step
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.mistakes.trace import Trace
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search import bfs
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.search.solution import answer_line, start_and_exit
from dungeon_studio.core.translation import tr, tr_count


class TrueSearch(Search):
    """The solver's correct breadth-first search, behind the same `steps` interface as the wrong ones."""

    def steps(self, dungeon: Dungeon) -> Iterator[Step]:
        start, exit = start_and_exit(dungeon)
        result, steps = bfs.search(dungeon, start, exit), [(Node(start), list[Node]())]
        for rank in range(1, len(result.order)):
            parent, added = steps[result.parent_rank(rank)]
            added.append(Node(result.cell(rank), parent.minutes + 1, parent))
            steps.append((added[-1], []))
        yield from steps[: result.parent_rank(int(result.rank[exit])) + 1] if result.reached(exit) else steps


@dataclass(frozen=True)
class Side:
    """The state of one of the two compared searches after `position` steps, with no later results."""

    trace: Trace
    pseudocode: pseudocode.Pseudocode
    position: int

    @property
    def has_ended(self) -> bool:
        return self.position == self.trace.last

    @property
    def route(self) -> Cells | None:
        return self.trace.route if self.has_ended else None

    @property
    def running_line(self) -> int:
        """The index of the last line of pseudocode that did something in this step."""
        is_recursive = self.trace.container is Container.CALL_STACK
        lines = pseudocode.RECURSIVE_STAGES if is_recursive else pseudocode.LOOP_STAGES
        if self.has_ended and not self.trace.is_capped:
            return lines.trapped if self.trace.minutes is None else lines.found
        if self.position == 0:
            return lines.start
        return lines.add if self.trace.added(self.position) else lines.take

    @property
    def status(self) -> str:
        """The number of the step or, once the search has ended, its answer."""
        if not self.has_ended:
            return tr("Step {number:,}", number=self.position)
        if self.trace.is_capped:
            return tr("Stopped after {count:,} steps", count=self.position)
        return answer_line(self.trace.minutes)

    @property
    def cost(self) -> str:
        """How many cells the search has queued so far, in words."""
        count = self.trace.queued(self.position)
        if self.trace.container is Container.CALL_STACK:
            return tr_count("{count} cell visited", "{count} cells visited", count)
        return tr_count("{count} cell queued", "{count} cells queued", count)


class Comparison:
    """The true search and a wrong one, stepped together. The one that ends first waits for the other.

    Raises ValueError for a dungeon that is unfinished or too large, and a mistake without pseudocode.
    """

    def __init__(self, mistake: Mistake, dungeon: Dungeon, progress: Progress = no_progress) -> None:
        if mistake.pseudocode is None:
            raise ValueError(f"{mistake.name} cannot be watched")
        self.mistake, self.dungeon, self._pseudocode = mistake, dungeon, mistake.pseudocode
        if set(mistake.search.moves) == set(self._pseudocode.moves):  # it may try them in another order
            self._pseudocode = self._pseudocode._replace(moves=mistake.search.moves)
        self.wrong = Trace(mistake.search, dungeon, sub_progress(progress, 0, 0.7))
        self.right = Trace(TrueSearch(), dungeon, sub_progress(progress, 0.7, 1))
        self.first_end, self.last = sorted([self.wrong.last, self.right.last])

    def sides(self, position: int) -> tuple[Side, Side]:
        """The states of the correct search and of the wrong one, after `position` steps."""
        return (
            Side(self.right, pseudocode.BREADTH_FIRST, min(position, self.right.last)),
            Side(self.wrong, self._pseudocode, min(position, self.wrong.last)),
        )

    def sentence(self, position: int) -> str:
        """A caption that describes the mistake or, once both searches end, its effect on the answer."""
        if position < self.last:
            return tr(self.mistake.sentence)
        wrong, right = self.wrong.minutes, self.right.minutes
        if self.wrong.is_capped:
            return tr("The wrong search was stopped before it had an answer, with its queue still full.")
        if wrong == right:
            return self._sentence_for_right_answer()
        if wrong is None:
            return tr("The wrong search gives up, although there is a way out.")
        if right is None:
            return tr("The wrong search gets out by breaking the rules. There is no way out.")
        if wrong > right:
            return tr_count(
                "The wrong route is {count} minute too long.",
                "The wrong route is {count} minutes too long.",
                wrong - right,
            )
        return tr_count(
            "The wrong route is {count} minute too short: it breaks the rules.",
            "The wrong route is {count} minutes too short: it breaks the rules.",
            right - wrong,
        )

    def _sentence_for_right_answer(self) -> str:
        wrong, right = len(self.wrong.cells), len(self.right.cells)
        if self.mistake.search.marks_late and wrong > right:
            return tr(
                "The answer is right, but {wrong:,} cells were queued where {right:,} are enough.",
                wrong=wrong,
                right=right,
            )
        if self.mistake.search.marks_late:
            return tr("Marking late always gives the right answer. In a more open dungeon it is far slower.")
        return tr("The wrong search happens to give the right answer here. On other dungeons it fails.")
