"""One run of a solution on some dungeons, and its verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.judging.compare import Difference, Verdict, first_difference
from dungeon_studio.core.judging.runner import Limit, Program, Run, run
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.solution import minutes_of
from dungeon_studio.core.text.writer import encode


@dataclass(frozen=True)
class Trial:
    program: Program
    dungeons: Sequence[Dungeon]
    minutes: list[int | None]
    """The right answers."""
    run: Run
    difference: Difference | None

    @property
    def verdict(self) -> Verdict:
        if self.run.ending is Limit.TIME:
            return Verdict.TIME_LIMIT
        if self.run.ending is Limit.OUTPUT:
            return Verdict.WRONG_ANSWER
        if self.run.ending != 0:
            return Verdict.RUNTIME_ERROR
        return self.difference.verdict if self.difference else Verdict.ACCEPTED

    @property
    def cells(self) -> int:
        return sum(dungeon.size for dungeon in self.dungeons)

    @property
    def nominal_seconds(self) -> float:
        """What such a run usually takes, whatever it took on this machine."""
        was_stopped = self.run.ending in (Limit.TIME, Limit.MEMORY)
        return self.program.time_limit if was_stopped else 0.1 + self.cells / 1e6

    def fails_like(self, other: "Trial") -> bool:
        if {self.run.ending, other.run.ending} == {Limit.TIME, Limit.MEMORY}:
            return True  # which of the two a runaway queue meets first is chance
        return (self.verdict, self.run.ending) == (other.verdict, other.run.ending)


def try_solution(
    program: Program,
    dungeons: Sequence[Dungeon],
    progress: Progress = no_progress,
    text: Iterable[bytes] = (),
) -> Trial:
    """Run the program on the dungeons, which it gets as `text` or else in the canonical form."""
    minutes = list(minutes_of(dungeons, sub_progress(progress, 0, 0.3)))
    text = text or encode(dungeons, "\n", sub_progress(progress, 0.3, 0.4))
    outcome = run(program, text, sub_progress(progress, 0.4, 1))
    return Trial(program, dungeons, minutes, outcome, first_difference(minutes, outcome.output))
