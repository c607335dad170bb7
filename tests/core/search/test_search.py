import itertools
import subprocess
import sys
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given

from dungeon_studio.core import Dungeon, solve
from dungeon_studio.core.editing.cells import dig
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search import bfs, fewest_walls, kernels, padded_grid
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.jit import CELLS_THAT_PAY, Jit
from dungeon_studio.core.search.route import MOVE_NAMES
from dungeon_studio.core.search.solution import minutes_of, missing_sentence, unfinished_sentence
from support import reference
from support.drawn import dungeon
from support.strategies import dungeons


@given(dungeons(max_side=6))
def test_the_minutes_agree_with_an_independent_solver_and_the_path_can_be_walked(case):
    solution = solve(case)
    assert solution.minutes == reference.minutes(case)
    if solution.minutes is None:
        assert solution.path is None
        return
    path = solution.path
    assert path.shape == (solution.minutes + 1, 3)
    assert (tuple(path[0]), tuple(path[-1])) == (case.start, case.exit)
    assert (abs(np.diff(path, axis=0)).sum(axis=1) == 1).all()
    assert (path >= 0).all()
    assert not case.walls[tuple(path.T)].any()
    assert not path.flags.writeable


@given(dungeons())
def test_the_result_gives_every_distance(case):
    result, expected = analyse(case).search, reference.distances(case.walls, case.start)
    for cell in np.ndindex(case.shape):
        assert result.distance(cell) == (None if np.isinf(expected[cell]) else expected[cell])


def test_neighbours_are_tried_north_south_east_west_up_down():
    result = bfs.search(Dungeon.from_walls(np.zeros((3, 3, 3))), (1, 1, 1))
    moves = [MOVE_NAMES[tuple(cell - 1)] for cell in result.sample(1, 7, 6)]
    assert moves == ["north", "south", "east", "west", "up", "down"]


@pytest.mark.parametrize(("picture", "missing"), [("..E", "no start"), ("S..", "no exit")])
def test_an_unfinished_dungeon_cannot_be_solved(picture, missing):
    with pytest.raises(ValueError, match=missing):
        solve(dungeon(picture))


@given(dungeons())
def test_following_the_directions_walks_the_path(case):
    if (route := analyse(case).route) is None:
        return
    moves = {name: move for move, name in MOVE_NAMES.items()}
    legs = [leg.split() for leg in route.directions()]
    steps = [moves[name] for name, length in legs for _ in range(int(length))]
    assert (np.cumsum([case.start, *steps], axis=0) == route.path).all()
    assert all(one[0] != other[0] for one, other in itertools.pairwise(legs))


@given(dungeons(max_side=6))
def test_stretches_and_their_shafts_cover_the_route_once(case):
    if (route := analyse(case).route) is None:
        return
    moves = []
    for index, (first, last) in enumerate(route.stretches):
        steps = route.steps_of(index)
        assert len(set(route.path[first : last + 1, 0])) == 1
        assert len({tuple(cell) for cell in route.path[last : steps.stop, 1:]}) == 1  # one straight shaft
        assert first < last or first == 0 or last == route.minutes
        assert {int(route.stretch_at(step)) for step in (first, last, *steps[:-1])} == {index}
        moves += [step for begin, end in route.legs_within(steps) for step in range(begin, end)]
    assert moves == list(range(route.minutes))
    for level in range(len(case.levels)):
        visits = route.visits(level)
        steps = [step for first, last in visits for step in range(first, last + 1)]
        assert steps == np.flatnonzero(route.path[:, 0] == level).tolist()
        assert (visits[1:, 0] > visits[:-1, 1] + 1).all()


def test_each_end_of_a_shaft_leads_to_the_other():
    route = analyse(dungeon("S..# / ##.# / ##.. / ###E")).route
    beyond = {route.cell(step): route.step_beyond(route.cell(step)) for step in range(route.minutes + 1)}
    assert {cell: route.cell(step) for cell, step in beyond.items() if step is not None} == {
        (0, 0, 2): (2, 0, 2),
        (1, 0, 2): (2, 0, 2),
        (2, 0, 2): (0, 0, 2),
        (2, 0, 3): (3, 0, 3),
        (3, 0, 3): (2, 0, 3),
    }


@given(dungeons(max_side=3).filter(lambda case: case.size <= 12))
def test_the_fewest_walls_agree_with_brute_force(case):
    walls = [tuple(cell) for cell in np.argwhere(case.walls).tolist()]
    fewest = next(
        count
        for count in range(len(walls) + 1)
        for chosen in itertools.combinations(walls, count)
        if solve(dig(case, list(chosen))).minutes is not None
    )
    found = [tuple(cell) for cell in fewest_walls.fewest_walls(case).tolist()]
    assert len(found) == fewest
    assert reference.minutes(dig(case, found)) is not None


def test_a_long_search_reports_progress_and_can_be_cancelled():
    def impatient(fraction):
        if fraction > 0:
            raise Cancelled

    with pytest.raises(Cancelled):
        bfs.search(Dungeon.from_walls(np.zeros((50, 50, 50))), (0, 0, 0), progress=impatient)


def test_interpreted_and_compiled_runs_are_identical(monkeypatch):
    pytest.importorskip("numba")
    compiled = Jit()
    compiled.compile()
    assert compiled.is_compiled
    shapes = (4, 9, 7), (1, 1, 30), (30, 1, 2), (45, 45, 45)
    cases = [generate(kind, shape, 1)[0] for kind in ("random", "maze", "trapped") for shape in shapes]

    def results(jit):
        for module in (bfs, fewest_walls, padded_grid):
            monkeypatch.setattr(module, "JIT", jit)
        for case in cases:
            result = bfs.search(case, case.start)
            yield from (result.order, result.waves, result.grid.came_from, fewest_walls.fewest_walls(case))
            yield result.path_to(result.cell(-1))

    for one, other in zip(list(results(Jit())), list(results(compiled)), strict=True):
        assert np.array_equal(one, other)


@given(dungeons(max_side=6))
def test_the_kernel_for_numba_does_the_same_search_and_stays_within_its_arrays(case):
    """Interpreted, because compiled code does not check its indices."""
    plain = bfs.search(case, case.start)
    with patch.object(kernels, "spread", kernels.spread_compiled):
        other = bfs.search(case, case.start)
    assert np.array_equal(plain.order, other.order) and np.array_equal(plain.waves, other.waves)
    assert np.array_equal(plain.grid.came_from, other.grid.came_from)


def test_numba_is_loaded_by_the_search_that_makes_it_pay_and_no_sooner(monkeypatch):
    jit, loads = Jit(), []
    monkeypatch.setattr(padded_grid, "JIT", jit)
    monkeypatch.setattr(jit, "compile", lambda: loads.append(True))
    tenth = Dungeon.from_walls(np.ones((70, 10, CELLS_THAT_PAY // 7000)), (0, 0, 0), (0, 0, 1))
    assert [bool(loads) for _ in minutes_of([tenth] * 10)] == [False] * 9 + [True]


@pytest.mark.parametrize(
    ("picture", "lack"),
    [("..E", "no start (S)"), ("S..", "no exit (E)"), ("...", "no start (S) and no exit (E)")],
)
def test_what_a_dungeon_lacks_is_told_in_a_sentence(picture, lack):
    finished = dungeon("S.E")
    assert missing_sentence(dungeon(picture)) == f"The dungeon has {lack}."
    assert unfinished_sentence([finished, dungeon(picture), dungeon("...")]) == f"Dungeon 2 has {lack}."
    assert missing_sentence(finished) is unfinished_sentence([finished]) is None


def test_the_product_runs_with_numba_blocked(tmp_path):
    """The dungeon is large enough to make the search try to load it."""
    script = "import sys; sys.modules['numba'] = None; from dungeon_studio.gui.launch import main; main()"
    text = "1 900 900\nS" + "." * 899 + "\n" + ("." * 900 + "\n") * 898 + "." * 899 + "E\n\n0 0 0\n"
    done = subprocess.run(
        [sys.executable, "-c", script, "solve"], input=text.encode(), capture_output=True, cwd=tmp_path
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"Escaped in 1798 minute(s).\n", b"")


def test_a_search_of_several_pieces_ranks_each_cell_by_its_place_in_the_order():
    dungeon = blank((3, 210, 210))
    result = bfs.search(dungeon, dungeon.start)
    cells = result.grid.cells(result.order)
    assert len(cells) > 2 * bfs.RANK_PIECE
    assert np.array_equal(result.rank[tuple(cells.T)], np.arange(len(cells)))
