"""Identifies the known mistake, if any, that would produce the answers of a failing program."""

from dataclasses import replace
from functools import cache
from itertools import permutations

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.mistakes.models import Case, NoAnswer
from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS
from dungeon_studio.core.mistakes.strength import first_exposing
from dungeon_studio.core.mistakes.table import MISTAKES, Mistake
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.tester.compare import StatedAnswer
from dungeon_studio.core.tester.inputs import FEW_CELLS, small_tests
from dungeon_studio.core.tester.runner import Limit
from dungeon_studio.core.tester.trial import Trial, try_program

TRIED_CRASHES = 3


def diagnose(first: Trial, shrunk: Trial, progress: Progress) -> Mistake | None:
    """Find a known mistake that predicts both the failure and the program's answers to further tests.

    `first` is the run that failed, and `shrunk` is the run on the smallest failing input that was found.
    """
    small = [Case.of(dungeon) for dungeon in small_tests()]
    large = [Case.of(dungeon) for dungeon in pitfalls() if dungeon.size > FEW_CELLS]

    @cache
    def trial_on(cases: tuple[Case, ...]) -> Trial:
        return try_program(first.program, [case.dungeon for case in cases], stage)

    def agrees_on(mistake: Mistake, probes: list[Case]) -> bool:
        fatal = {
            case: answer
            for case, answer in zip(probes, mistake.answers(probes), strict=True)
            if isinstance(answer, NoAnswer)
        }
        survived = trial_on(tuple(case for case in probes if case not in fatal))
        if not _agrees(mistake, survived, stage):
            return False
        if not fatal:
            return not survived.is_accepted
        count = 1 if NoAnswer.TOO_SLOW in fatal.values() else TRIED_CRASHES  # each would take the whole limit
        return all(_agrees(mistake, trial_on((case,)), stage) for case in list(fatal)[:count])

    # Only a greedy search is right in every empty room, so it is asked before the depth-first ones.
    for done, mistake in enumerate(sorted(MISTAKES, key=lambda each: each.name != "greedy")):
        stage = sub_progress(progress, done / len(MISTAKES), (done + 1) / len(MISTAKES))
        # A mistake that needs a large dungeon has a threshold. Shrinking ends at the program's, not at ours.
        needs_room = first_exposing(mistake, small) is None
        if needs_room and shrunk.cells <= FEW_CELLS:
            continue
        failure, probes = (first, small + large) if needs_room else (shrunk, small)
        if _agrees(mistake, failure, stage) and agrees_on(mistake, probes):
            return mistake
    return None


def to_watch(mistake: Mistake, dungeon: Dungeon) -> Mistake | None:
    """The mistake, set up so that playing its search on this dungeon shows it going wrong; else None.

    A depth-first search may be right by luck, so other orders of its moves are tried too.
    """
    if mistake.pseudocode is None or dungeon.size > MAX_SIMULATED_CELLS:
        return None
    if mistake.search.marks_late:  # what there is to see is the queue, and not the answer
        return mistake
    case, moves = Case.of(dungeon), mistake.search.moves
    for order in permutations(moves) if mistake.is_right_on and dungeon.size <= FEW_CELLS else [moves]:
        if (search := replace(mistake.search, moves=order)).minutes(dungeon) != case.minutes:
            return replace(mistake, search=search)
    return None


def _agrees(mistake: Mistake, trial: Trial, progress: Progress) -> bool:
    """Whether a program with this mistake could have printed the same, and ended in the same way."""
    if any(dungeon.size > MAX_SIMULATED_CELLS for dungeon in trial.dungeons):
        return False
    stated, ending = trial.stated, trial.run.ending
    if ending == 0 and len(stated) != len(trial.dungeons):
        return False
    cases = map(Case.of, trial.dungeons)
    if mistake.is_right_on:
        return ending == 0 and all(_could_wander(mistake, *pair) for pair in zip(cases, stated, strict=True))
    for index, answer in enumerate(mistake.answers(cases)):
        progress(index / len(trial.dungeons))
        if isinstance(answer, NoAnswer):  # a dying program may lose its earlier output, but prints no more
            crashed = not isinstance(ending, Limit) or answer is NoAnswer.TOO_SLOW
            return ending != 0 and crashed and len(stated) <= index
        if index < len(stated) and stated[index] != answer:
            return False
    return ending == 0


def _could_wander(mistake: Mistake, case: Case, stated: StatedAnswer) -> bool:
    """Whether a search with this mistake, which may take a longer route, could give the stated answer.

    Any route is longer than the shortest by an even number of moves.
    """
    if stated == case.minutes:
        return True
    if case.minutes is None or (mistake.is_right_on and mistake.is_right_on(case)):
        return False
    return stated in range(case.minutes, int((~case.dungeon.walls).sum()), 2)
