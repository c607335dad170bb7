import subprocess
import sys

import pytest

from dungeon_studio.core.commands.files import read_dungeons
from support.program import run

TWO = b"1 1 3\nS.E\n\n1 1 3\nS#E\n\n0 0 0\n"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_each_file_becomes_a_canonical_pair(tmp_path):
    (tmp_path / "a.txt").write_bytes(TWO.lower().replace(b"\n", b"\r\n"))
    assert run("pack", "a.txt", "-", "-o", "set", input=b"1 1 2 SE", cwd=tmp_path).returncode == 0
    assert contents(tmp_path / "set") == {
        "1.in": TWO,
        "1.out": b"Escaped in 2 minute(s).\nTrapped!\n",
        "2.in": b"1 1 2\nSE\n\n0 0 0\n",
        "2.out": b"Escaped in 1 minute(s).\n",
    }


def test_each_dungeon_can_become_a_pair_in_a_zip_that_passes_the_check(tmp_path):
    path = tmp_path / "set.zip"
    assert run("pack", "--each", "--answers-suffix", ".ans", "-o", path, input=TWO).returncode == 0
    assert [(file.name, len(file.dungeons)) for file in read_dungeons(str(path))] == [
        (str(path / "1.in"), 1),
        (str(path / "2.in"), 1),
    ]
    result = run("check", path)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


def test_dungeons_are_dealt_in_order_into_so_many_files(tmp_path):
    text = b"".join(b"1 1 %d S%sE " % (gap + 2, b"." * gap) for gap in range(5))
    (tmp_path / "a.in").write_bytes(TWO)
    assert run("pack", "-", "a.in", "--files", "3", "-o", "set", input=text, cwd=tmp_path).returncode == 0
    widths = [[each.shape[2] for each in file.dungeons] for file in read_dungeons(str(tmp_path / "set"))]
    assert widths == [[2, 3], [4, 5], [6, 3, 3]]
    result = run("pack", "a.in", "--files", "3", "-o", "more", cwd=tmp_path)
    assert result.returncode == 2 and b"more dungeons than 2" in result.stderr


KILLED_WRITER = """
import os, pathlib, sys
from dungeon_studio.core import loads
from dungeon_studio.core.testsets.writing import write_test_set
tests = [loads("1 1 2 SE")] * 9
write_test_set(pathlib.Path(sys.argv[1]), tests, progress=lambda done: done > 0.8 and os._exit(9))
"""


@pytest.mark.skipif(
    sys.platform == "win32", reason="there, what a kill leaves is cleared only after a minute"
)
@pytest.mark.parametrize("out", ["set", "."])
def test_a_killed_pack_shows_no_file_and_the_next_one_clears_what_it_hid(tmp_path, out):
    assert (
        subprocess.run([sys.executable, "-c", KILLED_WRITER, out], cwd=tmp_path, check=False).returncode == 9
    )
    assert list(tmp_path.glob(".*/1.in")) and not list(tmp_path.glob("[!.]*"))
    assert run("pack", "-o", out, input=TWO, cwd=tmp_path).returncode == 0
    assert {path.name for path in tmp_path.rglob("*")} - {out} == {"1.in", "1.out"}


KILLED_MOVER = """
import os, pathlib, sys
from dungeon_studio.core import storage
from dungeon_studio.core.file_tree import open_tree
from dungeon_studio.core.testsets.reading import open_test_set
from dungeon_studio.core.testsets.writing import copy_test_set
source, target, moves = pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]), int(sys.argv[3])
def move_and_die(old, new):
    old.replace(new)
    if len(open_tree(target).names) >= moves:
        os._exit(9)
storage.rename_with_retries = move_and_die
copy_test_set(open_test_set(source), target)
"""


def killed_while_moving(tmp_path, stems, moves):
    """A folder that existed, into which a program had moved so many files of a set when it was killed."""
    source, target = tmp_path / "source", tmp_path / "target"
    for stem in stems:
        (source / stem).parent.mkdir(parents=True, exist_ok=True)
        (source / f"{stem}.in").write_bytes(b"1 1 2\nSE\n\n0 0 0\n")
        (source / f"{stem}.out").write_bytes(b"Escaped in 1 minute(s).\n")
    target.mkdir()
    killed = subprocess.run([sys.executable, "-c", KILLED_MOVER, source, target, str(moves)], check=False)
    assert killed.returncode == 9
    return target


@pytest.mark.skipif(sys.platform == "win32", reason="there, a kill is noticed only after a minute")
@pytest.mark.parametrize(
    ("stems", "moves"), [(["1", "2"], 1), (["1", "2"], 3), (["sample/1", "secret/1"], 2)]
)
def test_a_kill_among_the_renames_leaves_no_set_that_passes_and_the_next_pack_works(tmp_path, stems, moves):
    target = killed_while_moving(tmp_path, stems, moves)
    checked = run("check", "target", cwd=tmp_path)
    assert checked.returncode == 1 and b"there is no answer file" in checked.stdout
    assert run("pack", "-o", "target", input=TWO, cwd=tmp_path).returncode == 0
    assert {path.name for path in target.rglob("*")} == {"1.in", "1.out"}


@pytest.mark.parametrize("name", ["1.in", "notes.txt"])
def test_what_a_killed_pack_left_is_kept_once_somebody_has_worked_on_it(tmp_path, name):
    target = killed_while_moving(tmp_path, ["1", "2"], 3)
    (target / name).write_bytes(b"mine")
    before = {path: path.read_bytes() for path in target.glob("[!.]*")}
    result = run("pack", "-o", "target", input=TWO, cwd=tmp_path)
    assert result.returncode == 2 and b"not empty" in result.stderr
    assert {path: path.read_bytes() for path in target.glob("[!.]*")} == before


@pytest.mark.parametrize(
    ("text", "out", "cause"),
    [
        (b"1 1 2 S.", "set", b"no exit"),
        (TWO, ".", b"not empty"),
        (TWO, "a", b"exists"),
        (TWO, "-", b"must name"),
    ],
)
def test_a_refused_pack_changes_nothing(tmp_path, text, out, cause):
    (tmp_path / "a").write_bytes(b"mine")
    result = run("pack", "-o", out, input=text, cwd=tmp_path)
    assert result.returncode == 2 and cause in result.stderr
    assert contents(tmp_path) == {"a": b"mine"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
@pytest.mark.parametrize("out", ["set", ".", "set.zip"])
def test_after_a_short_write_nothing_is_left(tmp_path, out):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30, 30))  # 1.in fits, and 1.out does not

    result = run("pack", "-o", out, input=TWO, cwd=tmp_path, preexec_fn=limit)
    assert result.returncode == 2 and b"File too large" in result.stderr
    assert contents(tmp_path) == {}
