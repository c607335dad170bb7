"""The rules of Try It Yourself, against a solver that shares nothing with ours."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from dungeon_studio.core.editing.box import plus
from dungeon_studio.core.exercises.guesses import NextStep, WrongGuess
from dungeon_studio.core.exercises.walk import Refusal, drag_to, first_lost_step, walk_to
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.bfs import search
from dungeon_studio.core.search.kernels import MOVES
from dungeon_studio.core.search.replay import Timeline
from support import drawn, reference
from support.strategies import dungeons


@given(dungeons(max_side=4), st.randoms(use_true_random=False), st.sampled_from([0, 0, 4, 30]))
def test_any_shortest_route_is_called_right_and_any_longer_one_is_not(dungeon, random, detours):
    left = reference.distances(dungeon.walls, dungeon.exit)
    assume(np.isfinite(best := left[dungeon.start]))
    walk = (dungeon.start,)
    while walk[-1] != dungeon.exit:
        tried = [walk_to(dungeon, walk, plus(walk[-1], move)) for move in MOVES]
        allowed = [each for each in tried if not isinstance(each, Refusal)]
        nearer = [each for each in allowed if left[each[-1]] < left[walk[-1]]]
        walk, detours = random.choice(allowed if detours > 0 else nearer), detours - 1
    assert (abs(np.diff(walk, axis=0)).sum(axis=1) == 1).all()
    assert not any(dungeon.walls[cell] for cell in walk)
    too_late = [minute for minute, cell in enumerate(walk) if minute + left[cell] > best]
    lost = first_lost_step(walk, search(dungeon, dungeon.exit))
    assert (lost is None) == (len(walk) - 1 == best)
    assert lost == min(too_late, default=None)


@pytest.mark.parametrize(
    ("target", "refusal"),
    [
        ((0, 0, 1), Refusal.WALL),
        ((0, 0, 2), Refusal.WALL),
        ((0, -1, 0), Refusal.EDGE),
        ((-1, 0, 0), Refusal.NO_STAIRS),
        ((1, 0, 0), Refusal.NO_STAIRS),
        ((0, 1, 1), Refusal.DIAGONAL),
        ((1, 1, 0), Refusal.DIAGONAL),
        ((0, 1, 2), Refusal.TOO_FAR),
    ],
)
def test_a_move_is_refused_with_its_reason(target, refusal):
    assert walk_to(drawn.dungeon("S#. ... / #.. ..E"), ((0, 0, 0),), target) is refusal


def test_a_straight_move_stops_at_the_exit():
    assert walk_to(drawn.dungeon("SE."), ((0, 0, 0),), (0, 0, 2)) == ((0, 0, 0), (0, 0, 1))


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("S#E ...", ((0, 0, 0), (0, 1, 0), (0, 1, 1))),
        ("S.E ...", Refusal.DIAGONAL),
        ("S#E #..", Refusal.DIAGONAL),
    ],
)
def test_a_drag_goes_round_a_corner_only_in_a_corridor(picture, expected):
    assert drag_to(drawn.dungeon(picture), ((0, 0, 0),), (0, 1, 1)) == expected


@given(dungeons(max_side=4), st.randoms(use_true_random=False))
def test_the_accepted_cells_are_exactly_the_next_wave_in_any_order(dungeon, random):
    walls, cells = dungeon.walls, list(np.ndindex(dungeon.shape))
    minutes, timeline = reference.distances(walls, dungeon.start), Timeline(analyse(dungeon))
    for minute in range(1, timeline.spread_steps + (timeline.analysis.route is None)):
        wave = NextStep(timeline, minute - 1)
        assert (wave.minute, wave.remaining) == (minute, np.count_nonzero(minutes == minute))
        for cell in random.sample(cells, len(cells)):
            result = wave.guess(cell)
            if minutes[cell] == minute:
                wave = result
                assert wave.guess(cell) is WrongGuess.ALREADY_REACHED
            elif minutes[cell] < minute:
                assert result is WrongGuess.ALREADY_REACHED
            else:
                assert result is (WrongGuess.WALL if walls[cell] else WrongGuess.NOT_YET)
        assert wave.remaining == 0


def test_with_the_queue_only_what_the_front_cell_adds_is_right():
    step = NextStep(Timeline(analyse(drawn.dungeon("..S.. ####E")), by_dequeue=True), 1)
    assert (step.minute, step.remaining, step.guess((0, 0, 4)).remaining) == (2, 1, 0)
    assert step.guess((0, 0, 0)) is WrongGuess.NOT_YET  # it is of the same minute, but joins a step later
