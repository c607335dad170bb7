"""A whole test of a solution: the verdict, and then the smallest input that earns it."""

from collections.abc import Sequence
from itertools import pairwise

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.samples import samples
from dungeon_studio.core.judging.compare import Verdict
from dungeon_studio.core.judging.report import Report
from dungeon_studio.core.judging.runner import CannotStart
from dungeon_studio.core.judging.shrink import shrink
from dungeon_studio.core.judging.trial import try_solution
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.solution import unfinished

__all__ = ["DEFAULT_TIME_LIMIT", "CannotStart", "Report", "Verdict", "built_in_tests", "judge"]

DEFAULT_TIME_LIMIT = 3.0
FIRST_RUN_PROGRESS = 0.2


def built_in_tests() -> list[Dungeon]:
    """The pitfalls, and then random dungeons. They are the same every time."""
    return [pitfall.dungeon for pitfall in pitfalls()] + samples(Rng(2251))


def judge(
    command: list[str],
    dungeons: Sequence[Dungeon] | None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: Progress = no_progress,
) -> Report:
    """Test the program on `dungeons`, or on the built-in tests for None. The limit is for the whole input.

    Raises CannotStart, and ValueError for an unfinished dungeon or a limit that is not above 0.
    """
    if not time_limit > 0:
        raise ValueError(f"the time limit must be above 0, not {time_limit:g}")
    tests = built_in_tests() if dungeons is None else dungeons
    if problem := unfinished(tests):
        raise ValueError(problem)
    trial = try_solution(command, tests, time_limit, sub_progress(progress, 0, FIRST_RUN_PROGRESS))
    if trial.verdict is Verdict.ACCEPTED or not tests:
        return Report(trial)
    steps = shrink(trial, built_in_tests(), sub_progress(progress, FIRST_RUN_PROGRESS, 1))
    mistakes, best, mistake = dict(pitfalls()), Report(trial), None
    for before, step in pairwise(steps):
        if len(before.dungeons) > 1:  # once it is alone, cuts could make it another pitfall by chance
            mistake = mistakes.get(step.dungeons[0]) if len(step.dungeons) == 1 else None
        if step.cells < best.trial.cells:
            best = Report(step, mistake)
    return best
