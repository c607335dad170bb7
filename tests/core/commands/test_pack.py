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
