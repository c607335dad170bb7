from collections import Counter

import pytest

from dungeon_studio.core import dumps, loads, solve
from dungeon_studio.core.generators.catalog import generate
from support.program import run


def test_the_options_reach_the_generator(tmp_path):
    out = tmp_path / "out.in"
    result = run(
        "generate", "random", "--size", 4, 6, 2, "--seed", 0, "--count", 3, "--density", 0.6, "-o", out
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
    assert out.read_bytes() == dumps(generate("random", (4, 6, 2), 0, 3, 0.6)).encode()


def test_the_ends_reach_the_generator():
    result = run("generate", "random", "--seed", 1, "--ends", "far")
    assert (
        loads(result.stdout)
        == generate("random", (5, 15, 15), 1, ends="far")
        != generate("random", (5, 15, 15), 1)
    )


def test_the_minutes_reach_the_generator():
    result = run("generate", "rooms", "--minutes", 20, "--count", 2)
    assert [solve(dungeon).minutes for dungeon in loads(result.stdout)] == [20, 20]


def test_a_seed_that_we_pick_is_told_and_repeats_the_result():
    first = run("generate", "maze")
    assert len(loads(first.stdout)) == 1
    assert run("generate", "maze", "--seed", int(first.stderr.split()[-1])).stdout == first.stdout


def test_the_pitfalls_pass_the_check():
    result = run("generate", "pitfalls")
    assert len(loads(result.stdout)) > 40
    assert run("check", input=result.stdout).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("trapped --size 1 1 2", b"no room for a wall"),
        ("maze --count 0", b"count must be"),
        ("snake --loops 0.5", b"snake takes no --loops"),
        ("pitfalls --seed 1", b"pitfalls takes no --seed"),
        ("maze --ends far", b"maze takes no --ends"),
        ("snake --minutes 5", b"snake takes no --minutes"),
        ("random --minutes 5 --ends far", b"not allowed with"),
        ("maze --size 1 1 9 --minutes 20", b"the longest was 8"),
        ("cave", b"invalid choice"),
    ],
)
def test_an_impossible_request_is_exit_2(arguments, cause):
    result = run("generate", *arguments.split())
    assert (result.returncode, result.stdout) == (2, b"")
    assert cause in result.stderr


def test_a_range_of_minutes_is_spread_evenly_with_both_its_ends():
    made = run("generate", "random", "--size", 3, 7, 7, "--seed", 1, "--count", 30, "--minutes", "12-18")
    answers = [solve(dungeon).minutes for dungeon in loads(made.stdout)]
    assert set(answers) == set(range(12, 19)) and set(Counter(answers).values()) == {4, 5}
    assert answers[:7] != answers[7:14]  # or a student could work out a neighbour's
    assert b"must not fall" in run("generate", "maze", "--minutes", "18-12").stderr
