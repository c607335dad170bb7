from collections import deque

import numpy as np
from hypothesis import given

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.search import narration
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.replay import Phase, Timeline
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.text.reader import loads
from support import reference
from support.drawn import dungeon
from support.strategies import dungeons


def cells(result, begin, end):
    return [result.cell(rank) for rank in range(begin, end)]


@given(dungeons())
def test_a_frontier_is_exactly_the_cells_at_that_distance(case):
    timeline, distances = Timeline(analyse(case)), reference.distances(case.walls, case.start)
    for minute in range(timeline.spread_steps):
        moment, result = timeline.moment(minute), timeline.analysis.search
        assert set(cells(result, moment.visited, moment.found)) == set(
            map(tuple, np.argwhere(distances == minute))
        )
        assert set(cells(result, 0, moment.visited)) == set(map(tuple, np.argwhere(distances < minute)))


@given(dungeons(max_side=4))
def test_each_dequeue_shows_the_queue_of_a_textbook_search(case):
    timeline = Timeline(analyse(case), by_dequeue=True)
    free = set(map(tuple, np.argwhere(~case.walls).tolist())) - {case.start}
    queue, expected = deque([case.start]), [(None, [case.start])]
    while queue and case.exit in free:
        cell = queue.popleft()
        found = [near for move in MOVE_NAMES if (near := tuple(np.add(cell, move).tolist())) in free]
        free -= set(found)
        queue += found
        expected.append((cell, list(queue)))
    moments = map(timeline.moment, range(timeline.spread_steps))
    assert [(m.expanding, cells(timeline.analysis.search, m.visited, m.found)) for m in moments] == expected


def test_the_wave_spreads_then_the_path_is_traced_back_then_walked():
    timeline = Timeline(analyse(dungeon("S.E")))
    moments = [timeline.moment(position) for position in range(timeline.last + 1)]
    assert [moment.phase for moment in moments] == [Phase.SPREAD] * 3 + [Phase.TRACE] * 3 + [Phase.WALK] * 3
    assert [moment.focus[2] for moment in moments] == [0, 1, 2, 2, 1, 0, 0, 1, 2]


def test_a_dequeue_is_told_in_words():
    timeline = Timeline(analyse(dungeon("S. .# / ## #E")), by_dequeue=True)
    assert narration.sentence(timeline, 1, 1) == "Take (1, 1, 1) from the queue."
    assert narration.sentence(timeline, timeline.last, 1).endswith("trapped.")


def test_a_film_has_every_minute_of_a_short_search_and_few_of_a_long_one():
    short = Timeline(analyse(dungeon("S...E")))
    assert short.sampled(80, 20) == list(range(short.last + 1))
    long = Timeline(analyse(generate("snake", (1, 41, 41), 0)[0]))
    positions = long.sampled(80, 20)
    assert len(set(positions)) == 120
    assert {0, long.spread_steps - 1, long.last} <= set(positions)


def test_each_dequeue_tells_what_became_of_the_six_neighbours():
    timeline = Timeline(analyse(loads("1 2 3 S.E .#.")[0]), by_dequeue=True)
    outcomes = {
        MOVE_NAMES[move]: each.value for move, each in timeline.neighbours(timeline.moment(3)).items()
    }
    outside = dict.fromkeys(["north", "up", "down"], "outside")
    assert outcomes == outside | {"south": "wall", "east": "joined", "west": "already marked"}


@given(dungeons(max_side=4))
def test_changing_the_step_size_twice_loses_no_minute(dungeon):
    minutes, dequeues = Timeline(analyse(dungeon)), Timeline(analyse(dungeon), by_dequeue=True)
    for position in range(minutes.spread_steps):
        there = dequeues.position_like(minutes, position)
        assert minutes.position_like(dequeues, there) == position
