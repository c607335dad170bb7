from itertools import permutations

import pytest

from dungeon_studio.core import solve
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.mistakes.search import Container, Search
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.tester.inputs import built_in_tests

PITFALLS = pitfalls()


@pytest.mark.parametrize("container", [Container.STACK, Container.CALL_STACK])
def test_depth_first_search_fails_an_empty_room_in_every_order_of_the_moves(container):
    rooms = [each for each in PITFALLS if each.shape == (1, 5, 5) and not each.walls.any()]
    for moves in permutations(MOVES):
        assert any(Search(container, moves).minutes(room) > solve(room).minutes for room in rooms)


def test_the_built_in_tests_are_legal_varied_and_always_the_same():
    dungeons = built_in_tests()
    assert dungeons == built_in_tests()
    assert list(dungeons[: len(PITFALLS)]) == PITFALLS
    assert max(max(dungeon.shape) for dungeon in dungeons) == JUDGE_SIDE
    answers = [solve(dungeon).minutes for dungeon in dungeons]
    assert max(filter(None, answers)) > 6000
    assert 0.2 < answers[len(PITFALLS) :].count(None) / len(answers[len(PITFALLS) :]) < 0.5
