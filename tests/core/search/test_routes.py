import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings

from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.exercises.walk import is_open
from dungeon_studio.core.search import narration
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.search.routes import shortest_routes
from dungeon_studio.core.text.reader import load
from support import drawn, reference
from support.strategies import dungeons


def every_shortest_route(dungeon):
    """By brute force: all walks from S are made longer until some reach E."""
    minutes, walks = reference.distances(dungeon.walls, dungeon.start), [[dungeon.start]]
    while all(walk[-1] != dungeon.exit for walk in walks):
        steps = ((walk, plus(walk[-1], move)) for walk in walks for move in MOVES)
        walks = [
            [*walk, cell] for walk, cell in steps if is_open(dungeon, cell) and minutes[cell] == len(walk)
        ]
    return [set(walk) for walk in walks if walk[-1] == dungeon.exit]


def cells(mask):
    return set(map(tuple, np.argwhere(mask).tolist()))


@settings(max_examples=300)
@given(dungeons(max_side=4))
def test_the_count_and_the_cells_agree_with_brute_force(dungeon):
    if (analysis := analyse(dungeon)).route:
        found, routes = shortest_routes(analysis), every_shortest_route(dungeon)
        assert found.count == len(routes)
        assert (cells(found.on_some), cells(found.on_all)) == (set.union(*routes), set.intersection(*routes))


def test_rooms_joined_by_corridors_multiply():
    dungeon = drawn.dungeon("S.###### .....### ####..## ####...E")
    assert shortest_routes(analyse(dungeon)).count == len(every_shortest_route(dungeon)) == 4


def test_a_count_beyond_any_float_is_rounded():
    count = shortest_routes(analyse(blank((1, 600, 600)))).count
    assert abs(Fraction(count, math.comb(1198, 599)) - 1) < 1e-9
    assert narration.count_sentence(count) == "One of about 1×10³⁵⁹ shortest routes."


def test_the_judges_dungeons(judge_data):
    dungeons = load(judge_data / "uva532-judge.in")
    *others, hall, sixth = (shortest_routes(analyse(dungeons[index])) for index in (0, 2, 3, 4, 5))
    assert [each.count for each in (*others, sixth)] == [1, 1, 270, 3888]
    assert narration.count_sentence(hall.count) == "One of about 3×10³⁹ shortest routes."
    assert (sixth.on_some.sum(), sixth.on_all.sum()) == (125, 74)
