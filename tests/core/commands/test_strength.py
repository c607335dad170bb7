import json

from dungeon_studio.core.mistakes.table import MISTAKES
from support.program import run

TINY = b"1 1 2\nSE\n\n0 0 0\n"


def test_the_pitfalls_expose_every_mistake():
    result = run("strength", input=run("generate", "pitfalls").stdout)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.endswith(f"The data exposes all {len(MISTAKES)} known mistakes.\n".encode())


def test_weak_files_are_exit_1_with_the_place_of_each_catch(tmp_path):
    (tmp_path / "1.in").write_bytes(TINY)
    (tmp_path / "2.in").write_bytes(b"1 1 2\nSE\n\n1 1 2\nES\n\n0 0 0\n")
    result = run("strength", ".", "--json", cwd=tmp_path)
    caught = {row["mistake"]: row["caught_by"] for row in json.loads(result.stdout)}
    assert result.returncode == 1
    assert list(caught) == [mistake.name for mistake in MISTAKES]
    assert (caught["missing-west"], caught["stack"]) == ({"file": "2.in", "dungeon": 2}, None)
    rows = [
        " ".join(row.split())
        for row in run("strength", "1.in", "2.in", cwd=tmp_path).stdout.decode().split("\n")
    ]
    assert {"No move west dungeon 2 of 2.in", "Diagonal moves slips through"} <= set(rows)
    slips = list(caught.values()).count(None)
    assert all(row.endswith("slips through") for row in rows[:slips])
    assert rows[-2] == f"The data exposes {len(caught) - slips} of {len(caught)} known mistakes."


def test_an_unfinished_dungeon_is_exit_2():
    result = run("strength", input=TINY.replace(b"E", b"."))
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"dungeon 1 has no exit" in result.stderr
