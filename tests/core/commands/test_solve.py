import json
import os
import signal
import subprocess
import sys

import pytest

from dungeon_studio.core import loads, solve
from support.data import DATA
from support.program import PROGRAM, run

SAMPLE = DATA / "read/sample.in"
ANSWERS = b"Escaped in 11 minute(s).\nTrapped!\n"
REFUSALS = [line.split("\t") for line in (DATA / "refuse/LINES.tsv").read_text().splitlines()]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and devices")


@pytest.mark.parametrize("arguments", [[SAMPLE], [], ["-"]], ids=["file", "nothing", "dash"])
def test_only_the_answers_are_printed(arguments):
    result = run("solve", *arguments, input=SAMPLE.read_bytes())
    assert (result.returncode, result.stdout, result.stderr) == (0, ANSWERS, b"")


def test_judge_files_give_their_published_answers(judge_data):
    paths = sorted(judge_data.glob("*.in"))
    assert paths
    for path in paths:
        published = path.with_suffix(".out").read_bytes()
        assert run("solve", path).stdout.splitlines() == published.splitlines(), path.name


def test_notes_go_to_standard_error():
    result = run("solve", input=b"1 1 2\nSE\n")
    assert (result.returncode, result.stdout) == (0, b"Escaped in 1 minute(s).\n")
    assert result.stderr.splitlines() == [b"<stdin>:2: note: the closing 0 0 0 is missing"]


@pytest.mark.parametrize(("name", "line"), REFUSALS)
def test_a_refused_file_gets_a_place_and_no_answers(name, line):
    result = run("solve", f"{name}.in", cwd=DATA / "refuse")
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.startswith(f"{name}.in:{line}:".encode())
    assert len(result.stderr.splitlines()) == 1


def test_a_missing_file_is_named(tmp_path):
    result = run("solve", "absent.in", cwd=tmp_path)
    assert result.returncode == 2 and result.stderr.startswith(b"absent.in: cannot read: ")


def test_json_has_minutes_and_paths():
    assert json.loads(run("solve", "--json", input=b"2 1 2 S# .E 1 1 3 S#E").stdout) == [
        {"minutes": 2, "path": [[0, 0, 0], [1, 0, 0], [1, 0, 1]]},
        {"minutes": None, "path": None},
    ]
    assert json.loads(run("solve", "--json", input=b"0 0 0").stdout) == []


def test_json_holds_a_long_path_whole():
    bend = ["." * 4000, "#" * 3999 + ".", "." * 4000, "." + "#" * 3999]
    text = "1 13 4000\nS" + "\n".join(bend * 3)[1:] + "\n" + "." * 3999 + "E"
    (answer,) = json.loads(run("solve", "--json", input=text.encode()).stdout)
    assert answer["minutes"] > 20_000 and answer["path"] == solve(loads(text)[0]).path.tolist()


def test_a_small_file_loads_neither_qt_nor_numba():
    imports = run("solve", SAMPLE, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert b"numpy" in imports and b"PySide6" not in imports and b"numba" not in imports


@posix_only
def test_a_closed_pipe_ends_quietly():
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    result = subprocess.run([PROGRAM, "solve", SAMPLE], stdout=writing_end, stderr=subprocess.PIPE)
    os.close(writing_end)
    assert (result.returncode, result.stderr) == (141, b"")


@posix_only
def test_ctrl_c_ends_quietly():
    with subprocess.Popen(
        [PROGRAM, "solve"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        process.stdin.write(b"\n" * 2**19)  # more than a pipe holds, so this returns once it is reading
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")
