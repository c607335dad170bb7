import hashlib
import re
from itertools import product

import numpy as np
import pytest

from dungeon_studio.core import dumps, solve
from dungeon_studio.core.generators.catalog import KINDS, generate
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search.bfs import search
from support import reference

SHAPES = [shape for shape in product(range(1, 7), repeat=3) if sum(shape) > 4]
SHAPES += [(1, 30, 2), (2, 2, 40), (2, 25, 2), (40, 2, 2), (2, 18, 30), (8, 12, 21), (7, 30, 30)]


def neighbour_counts(dungeon):
    """For each open cell, how many open cells touch it."""
    opened = np.pad(~dungeon.walls, 1)
    return sum(np.roll(opened, way, axis).astype(int) for axis in range(3) for way in (1, -1))[opened]


def loops_in(dungeon):
    counts = neighbour_counts(dungeon)
    return counts.sum() // 2 - (len(counts) - 1)


def is_all_connected(dungeon):
    return np.array_equal(search(dungeon, dungeon.start).region(), ~dungeon.walls)


def every_shape(kind, **settings):
    for seed, shape in enumerate(SHAPES):
        for dungeon in generate(kind, shape, seed, count=3, **settings):
            assert dungeon.shape == shape
            yield dungeon


@pytest.mark.parametrize("kind", KINDS)
def test_only_trapped_dungeons_are_trapped(kind):
    for dungeon in every_shape(kind):
        assert (solve(dungeon).minutes is None) == (kind == "trapped"), dungeon


@pytest.mark.parametrize("kind", ["maze", "rooms", "random", "snake"])
@pytest.mark.parametrize("shape", [(1, 1, 2), (1, 2, 1), (2, 1, 1)])
def test_two_cells_are_enough(kind, shape):
    assert solve(generate(kind, shape, 0)[0]).minutes == 1


def test_a_maze_without_loops_is_perfect():
    for dungeon in every_shape("maze"):
        assert is_all_connected(dungeon), dungeon
        assert loops_in(dungeon) == 0, dungeon


def test_loops_add_routes_and_cut_nothing_off():
    assert all(map(is_all_connected, every_shape("maze", amount=0.3)))
    loops = [loops_in(generate("maze", (3, 21, 21), 1, amount=amount)[0]) for amount in (0, 0.1, 0.5)]
    assert 0 == loops[0] < loops[1] < loops[2]


@pytest.mark.parametrize("shape", [(2, 20, 20), (6, 20, 30), (1, 2, 30)])
def test_the_far_edges_of_an_even_maze_hold_corridors(shape):
    opened = ~generate("maze", shape, 3)[0].walls
    for axis in range(3):
        assert opened.take(-1, axis).mean() > 0.1


def test_every_room_can_be_reached():
    assert all(map(is_all_connected, every_shape("rooms")))


def test_rooms_are_wide_and_floors_are_nearly_solid():
    opened = ~generate("rooms", (3, 30, 30), 1)[0].walls
    squares = np.lib.stride_tricks.sliding_window_view(opened[0], (3, 3)).all(axis=(2, 3))
    assert squares.sum() >= 16
    assert 1 <= opened[1].sum() <= 6


def test_a_snake_is_one_route_through_all_its_open_cells():
    for dungeon in every_shape("snake"):
        assert solve(dungeon).minutes == np.count_nonzero(~dungeon.walls) - 1, dungeon
    assert solve(generate("snake", (30, 30, 30), 1)[0]).minutes > 6000


@pytest.mark.parametrize("density", [0, 0.3, 0.8, 1])
def test_random_walls_have_the_density_asked(density):
    (dungeon,) = generate("random", (30, 30, 30), 1, amount=density)
    assert dungeon.walls.mean() == pytest.approx(density, abs=0.01)
    assert solve(dungeon).minutes is not None


def test_a_trapped_dungeon_leaves_both_ends_room_to_roam():
    for dungeon in generate("trapped", (3, 21, 21), 1, count=10):
        assert min(len(search(dungeon, end).order) for end in (dungeon.start, dungeon.exit)) > 12


@pytest.mark.parametrize(
    ("kind", "digest"),
    [
        ("maze", "159fa7d006ca"),
        ("rooms", "342d6f22f498"),
        ("random", "e254ed57af7f"),
        ("snake", "2eaf37a2f9cc"),
        ("trapped", "43d3a4af0287"),
    ],
)
def test_a_seed_gives_the_same_bytes_everywhere(kind, digest):
    text = dumps(generate(kind, (4, 11, 16), seed=2251, count=3))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("kind", KINDS)
def test_seeds_differ_and_a_greater_count_only_adds(kind):
    five = generate(kind, (4, 12, 12), 1, count=5)
    assert len(set(five)) > 1
    assert five[:2] == generate(kind, (4, 12, 12), 1, count=2)
    assert five != generate(kind, (4, 12, 12), 2, count=5)


@pytest.mark.parametrize("kind", KINDS)
def test_progress_rises_and_can_cancel(kind):
    told = []
    generate(kind, (4, 150, 150), 1, count=2, progress=told.append)
    assert len(told) >= 4
    assert np.diff([0, *told, 1]).min() > -1e-9

    def cancel(fraction):
        if fraction > 0:
            raise Cancelled

    with pytest.raises(Cancelled):
        generate(kind, (4, 150, 150), 1, count=2, progress=cancel)


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"shape": (1, 1, 1)}, "no room for both S and E"),
        ({"shape": (0, 5, 5)}, "at least 1"),
        ({"shape": (1, 1, 5000)}, "at most 4,096"),
        ({"shape": (300, 300, 300)}, "at most 16,777,216 cells"),
        ({"kind": "trapped", "shape": (1, 2, 1)}, "no room for a wall"),
        ({"count": 0}, "count must be from 1"),
        ({"count": 100_001}, "count must be from 1 to 100,000"),
        ({"shape": (30, 30, 30), "count": 10_000}, "at most 256 MiB"),
        ({"seed": -1}, "seed must be 0 or more"),
        ({"minutes": range(1)}, "minutes must be from 1"),
        ({"shape": (1, 1, 9), "minutes": range(9, 9 + 1)}, "the longest was 8$"),
        ({"shape": (1, 1, 5), "minutes": range(4, 4 + 1), "count": 3}, "too few different dungeons .*: 2$"),
        ({"amount": 1.5}, "must be from 0 to 1"),
        ({"kind": "random", "amount": float("nan")}, "must be from 0 to 1"),
    ],
)
def test_an_impossible_request_is_refused_with_its_cause(wish, cause):
    with pytest.raises(ValueError, match=cause):
        generate(**{"kind": "maze", "shape": (3, 3, 3), "seed": 1} | wish)


def test_far_ends_make_the_walls_matter_at_full_size():
    detours = []
    for seed in range(20):
        (dungeon,) = generate("random", (30, 30, 30), seed, ends="far")
        without_walls = sum(abs(one - other) for one, other in zip(dungeon.start, dungeon.exit, strict=True))
        minutes = solve(dungeon).minutes
        assert minutes > 40
        detours.append(minutes - without_walls)
    assert min(detours) >= 6 and np.median(detours) >= 8


@pytest.mark.parametrize("density", [0, 0.5, 1])
def test_far_ends_are_joined_in_every_shape(density):
    for dungeon in every_shape("random", amount=density, ends="far"):
        assert solve(dungeon).minutes
        assert not dungeon.walls[dungeon.start] and not dungeon.walls[dungeon.exit]


@pytest.mark.parametrize("kind", ["maze", "rooms", "random"])
@pytest.mark.parametrize("shape", [(1, 9, 9), (2, 8, 8), (3, 7, 7), (6, 5, 10)])
@pytest.mark.parametrize("minutes", [1, 2, 9])
def test_minutes_give_different_dungeons_with_that_answer(kind, shape, minutes):
    dungeons = generate(kind, shape, 1, count=6, minutes=range(minutes, minutes + 1))
    assert len(set(dungeons)) == 6
    assert dungeons[:2] == generate(kind, shape, 1, count=2, minutes=range(minutes, minutes + 1))
    for dungeon in dungeons:
        assert (dungeon.shape, reference.minutes(dungeon)) == (shape, minutes)
        assert (dungeon.start[0] != dungeon.exit[0]) == (shape[0] > 1)


def test_the_longest_answer_that_a_refusal_names_can_be_had():
    with pytest.raises(ValueError, match="the longest was") as raised:
        generate("maze", (3, 7, 7), 1, minutes=range(100, 100 + 1))
    longest = int(re.search(r"\d+$", str(raised.value))[0])
    assert (
        54 <= solve(generate("maze", (3, 7, 7), 1, minutes=range(longest, longest + 1))[0]).minutes == longest
    )
