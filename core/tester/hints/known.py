"""Names the known mistake, if there is one, that gives a program's very answers."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.mistakes.models import Answer, Case, NoAnswer
from dungeon_studio.core.mistakes.search import MAX_SIMULATED_CELLS, Container
from dungeon_studio.core.mistakes.table import MISTAKES, Mistake
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.tester.inputs import FEW_CELLS, built_in_tests
from dungeon_studio.core.tester.trial import Trial, try_program

LATE_MARKING = next(each for each in MISTAKES if each.search.marks_late)


def known_mistake(answers: dict[Dungeon, Answer], *, together: bool = False) -> Mistake | None:
    """The known mistake that gives these answers, some of which are wrong: in one run, or in a run each."""
    cases, stated = list(map(Case.of, answers)), list(answers.values())
    if stated == [case.minutes for case in cases] or NoAnswer.CRASH in stated:  # a crash has too many causes
        return None

    def predicts(mistake: Mistake) -> bool:
        if mistake.is_right_on:
            return not together and _wanders_like(mistake, cases, stated)
        runs: Iterable[list[Case]] = [cases] if together else ([case] for case in cases)
        predicted = (answer for run in runs for answer in mistake.answers(run))
        return all(one == other for one, other in zip(predicted, stated, strict=True))

    return next(filter(predicts, MISTAKES), None)


def _wanders_like(mistake: Mistake, cases: list[Case], stated: list[Answer]) -> bool:
    """Whether the answers fit a search that takes a real but longer route, in any order of the moves."""
    detours = {}
    for case, said in zip(cases, stated, strict=True):
        if said == case.minutes:
            continue
        if (
            case.minutes is None
            or not isinstance(said, int)
            or (mistake.is_right_on and mistake.is_right_on(case))
        ):
            return False
        if said not in range(case.minutes, int((~case.dungeon.walls).sum()), 2):  # as every route's length is
            return False
        detours[case.dungeon] = said - case.minutes
    # In an empty room, a breadth-first search that goes on past E comes back to it at most 4 minutes late.
    strays = any(detour > 4 and not dungeon.walls.any() for dungeon, detour in detours.items())
    return strays or mistake.search.container is Container.NEAREST_FIRST


def marks_late(shrunk: Trial, progress: Progress) -> bool:
    """Whether the program is stopped where marking late would flood its queue, and passes other tests."""
    if shrunk.run.ending == 0 or shrunk.cells <= FEW_CELLS:
        return False
    tests = built_in_tests()
    answers = LATE_MARKING.answers(map(Case.of, tests))
    flooding = [each for each, answer in zip(tests, answers, strict=True) if answer is NoAnswer.TOO_SLOW]
    rest = [each for each in tests if each not in flooding]
    return (
        try_program(shrunk.program, rest, progress).is_accepted
        and try_program(shrunk.program, flooding[:1], progress).run.ending != 0
    )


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
