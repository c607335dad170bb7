import pytest

from dungeon_studio.core import solve
from dungeon_studio.core.generators.pitfalls import MOVES, pitfalls
from dungeon_studio.core.judging.compare import Verdict
from dungeon_studio.core.judging.runner import Limit
from dungeon_studio.core.judging.session import built_in_tests
from dungeon_studio.core.judging.trial import try_solution
from dungeon_studio.core.limits import JUDGE_SIDE
from support.solutions import solution

PITFALLS = pitfalls()

WRONG, CRASH = Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR


def trial_of(name, dungeons, time_limit=60):
    return try_solution(solution(name), dungeons, time_limit)


def up_to(words):
    """The pitfalls as far as the last one that names this mistake. Later ones would only cost time."""
    last = max(index for index, pitfall in enumerate(PITFALLS) if words in pitfall.mistake)
    return [pitfall.dungeon for pitfall in PITFALLS[: last + 1]]


@pytest.mark.parametrize(
    ("name", "verdict", "words"),
    [
        *((f"missing_move {move}", WRONG, f"the move {move}") for move in MOVES),
        ("counts_cells", WRONG, "miscounted"),
        ("diagonal_moves", WRONG, "diagonal"),
        ("mixed_axes", WRONG, "mixed up"),
        ("no_smallest_sizes", CRASH, "smallest size"),
        ("wraps", WRONG, "wraps round"),
        ("leaks row", WRONG, "another row"),
        ("leaks level", WRONG, "another level"),
        ("depth_first", WRONG, "depth-first"),
        ("greedy", WRONG, "greedily"),
        ("small_array", CRASH, "array is too small"),
        ("small_queue", CRASH, "queue is too small"),
        ("small_counter", WRONG, "counter"),
        ("small_infinity", WRONG, "infinity"),
        ("deep_recursion", CRASH, "recursion goes too deep"),
    ],
)
def test_the_first_pitfall_that_a_solution_fails_names_its_mistake(name, verdict, words):
    trial = trial_of(name, up_to(words))
    assert trial.verdict is verdict
    assert words in PITFALLS[trial.difference.index].mistake


@pytest.mark.parametrize("name", ["stale_marks", "stale_grid"])
def test_the_pitfalls_for_left_over_state_catch_it_together_but_not_alone(name):
    dungeons = [pitfall.dungeon for pitfall in PITFALLS if "still there" in pitfall.mistake]
    trial = trial_of(name, dungeons)
    assert trial.verdict is WRONG
    assert trial_of(name, [dungeons[trial.difference.index]]).verdict is Verdict.ACCEPTED


def test_marking_cells_late_is_right_until_an_open_hall_takes_for_ever():
    first = next(index for index, pitfall in enumerate(PITFALLS) if "leave the queue" in pitfall.mistake)
    assert trial_of("marks_late", [each.dungeon for each in PITFALLS[:first]]).verdict is Verdict.ACCEPTED
    hall = trial_of("marks_late", [PITFALLS[first].dungeon], time_limit=1)
    assert hall.run.ending in (Limit.TIME, Limit.MEMORY)


def test_the_built_in_tests_are_legal_varied_and_always_the_same():
    dungeons = built_in_tests()
    assert dungeons == built_in_tests()
    assert dungeons[: len(PITFALLS)] == [pitfall.dungeon for pitfall in PITFALLS]
    assert max(max(dungeon.shape) for dungeon in dungeons) == JUDGE_SIDE
    answers = [solve(dungeon).minutes for dungeon in dungeons]
    assert max(filter(None, answers)) > 6000
    assert 0.2 < answers[len(PITFALLS) :].count(None) / len(answers[len(PITFALLS) :]) < 0.5
