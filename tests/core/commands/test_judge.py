import csv
import signal
import subprocess
import sys

import pytest

from dungeon_studio.core.commands.dispatch import COMMANDS, dispatch
from support.program import PROGRAM, run
from support.solutions import FOLDER, STUDENTS, all_end, solution, started

TINY = b"1 1 2\nSE\n\n0 0 0\n"


def test_a_right_solution_passes_the_built_in_tests_and_saves_nothing(tmp_path):
    result = run("judge", "--time-limit", 60, "--save", tmp_path / "small.in", "--", *solution("right"))
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.startswith(b"Accepted")
    assert not (tmp_path / "small.in").exists()


def test_a_failing_input_is_printed_and_saved(tmp_path):
    (file := tmp_path / "mine.in").write_bytes(b"1 3 3\nE..\n...\n..S\n\n0 0 0\n")
    saved = tmp_path / "small.in"
    result = run("judge", file, "--time-limit", 60, "--save", saved, "--", *solution("missing_move west"))
    assert (result.returncode, result.stderr.startswith(b"Wrong answer. Looking for")) == (1, True)
    assert saved.read_bytes() == b"1 1 2\nES\n\n0 0 0\n"
    assert b"Actual:   Trapped!\nHint: The program makes no move west.\nTime: " in result.stdout
    assert result.stdout.endswith(b"\nInput:\n" + saved.read_bytes())


def test_a_source_file_is_tested_and_a_compile_error_saves_nothing(tmp_path):
    (tmp_path / "crlf.in").write_bytes(TINY.replace(b"\n", b"\r\n"))
    (tmp_path / "a.py").write_text(
        "import sys; assert 13 not in sys.stdin.buffer.read(); print('Escaped in 1 minute(s).')"
    )
    arguments = "judge", "crlf.in", "--time-limit", 60, "--save", "small.in", "--source", "a.py"
    result = run(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout.startswith(b"Accepted")) == (0, True)
    assert b"Warning: On the bytes of crlf.in itself" in result.stdout
    (tmp_path / "a.py").write_text("print 1")
    result = run(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout.startswith(b"Compile error")) == (1, True)
    assert not (tmp_path / "small.in").exists()


def test_a_folder_is_run_file_by_file(tmp_path):
    (tmp_path / "2.in").write_bytes(TINY)
    (tmp_path / "10.in").write_bytes(TINY.replace(b"SE", b"ES"))
    assert run("judge", tmp_path, "--time-limit", 60, "--", *solution("right")).stdout.startswith(
        b"Accepted: 2 of 2"
    )
    assert (
        b"10.in.\n" in run("judge", tmp_path, "--time-limit", 60, "--", *solution("missing_move west")).stdout
    )


def test_several_sources_and_folders_make_a_table(tmp_path):
    right, wrong = "input(); print('Escaped in 1 minute(s).')", "import sys; sys.stdin.read()"
    (tmp_path / "class" / "张伟").mkdir(parents=True)
    files = {"=1+1.py": wrong, "class/张伟/a.py": right, "class/._b.py": "", "class/notes.txt": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    sources = "--source", "=1+1.py", "--source", "absent.py", "--source", "class"
    result = run("judge", "-", "--time-limit", 60, *sources, "--csv", "t.csv", cwd=tmp_path, input=TINY)
    assert result.returncode == 1
    assert [line.split()[:2] for line in result.stdout.decode().splitlines()] == [
        ["=1+1.py", "Wrong"],
        ["absent.py", "Not"],
        ["class/张伟/a.py", "Accepted"],
    ]
    assert (result.stderr.count(b"not a sandbox"), result.stderr.count(b"passed over")) == (1, 1)
    header, *rows = csv.reader((tmp_path / "t.csv").read_text(encoding="utf-8").splitlines())
    assert header == ["\ufefffile", "verdict", "hint", "seconds"]
    assert [row[:2] for row in rows] == [
        ["'=1+1.py", "Wrong answer"],
        ["absent.py", "Not tested"],
        ["class/张伟/a.py", "Accepted"],
    ]
    assert "prints nothing" in rows[0][2]
    assert float(rows[2][3]) > 0
    assert run("judge", "-", "--time-limit", 60, *sources[4:], cwd=tmp_path, input=TINY).returncode == 0


def test_with_no_compiler_the_two_other_ways_are_named(no_compilers, capsys):
    # In this process, since Windows gives a new one its own ProgramFiles again.
    assert dispatch(["judge", "--source", str(STUDENTS / "gets.cpp")], COMMANDS, COMMANDS["judge"]) == 2
    advice = capsys.readouterr().err
    assert "your IDE built" in advice and "paste its output" in advice


def test_all_after_the_dashes_is_the_programs_own():
    echo = [sys.executable, "-c", "import sys; print(*sys.argv[1:])", "--save", "--", "--help"]
    assert b"Actual:   --save -- --help\n" in run("judge", "-", "--", *echo, input=TINY).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], b"then -- and a command"),
        (["python", "main.py"], b"then -- and a command"),
        (["--time-limit", "0", "--", "x"], b"above 0"),
        (["--time-limit", "nan", "--", "x"], b"above 0"),
        (["absent.in", "--", "x"], b"absent.in: cannot read"),
        (["unfinished.in", "--", "x"], b"unfinished.in:1:1: dungeon 1 has no exit"),
        (["--", "no-such-program-anywhere"], b"cannot start no-such-program-anywhere"),
        (["--", "main.cpp"], b"try: --source main.cpp"),
        (["--source", "absent.py"], b"cannot build absent.py"),
        (["--source", "main.py", "--", "x"], b"or else --source"),
        (["--source", STUDENTS / "right.js"], b"-- COMMAND, the command that runs it\ntry: -- node"),
        (["--source", "a.py", "--source", "b.py", "--save", "x.in"], b"--save takes one program"),
        (["--source", FOLDER.parents[1] / "docs"], b"holds no file that ends in .c"),
        (["--", "Main.class"], b"try: -- java"),
    ],
)
def test_what_cannot_be_tested_is_exit_2_and_no_verdict(tmp_path, arguments, cause):
    for name in "unfinished.in", "main.cpp", "Main.class":
        (tmp_path / name).write_bytes(TINY.replace(b"E", b"."))
    result = run("judge", *arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, b"")
    assert cause in result.stderr.replace(b"\r\n", b"\n")


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_users_processes_too(tmp_path, name):
    number = getattr(signal, name)
    command = [PROGRAM, "judge", "--time-limit", "60", "--", *solution("hangs", tmp_path / "pids")]
    inherited = signal.signal(number, signal.SIG_DFL)  # a test run in the background may be ignoring it
    try:
        judge = subprocess.Popen(command, stderr=subprocess.PIPE)
    finally:
        signal.signal(number, inherited)
    with judge:
        pids = started(tmp_path / "pids")
        judge.send_signal(number)
        assert judge.communicate(timeout=30)[1] == b""
    assert judge.returncode == 128 + number
    assert all_end(pids)


def test_sample_in_does_not_hide_tests_of_another_layout(tmp_path):
    files = {"sample.in": TINY, "sample.out": b"Escaped in 1 minute(s).\n", "output2.txt": b""}
    for name, data in (files | {"input1.txt": b"1 1 3\nS#E\n\n0 0 0\n", "output1.txt": b"7\n"}).items():
        (tmp_path / name).write_bytes(data)
    faults = run("check", tmp_path)
    assert faults.returncode == 1 and b"output1.txt is wrong" in faults.stdout
    assert b"output2.txt:1:1: this answer file has no input" in faults.stdout
    assert run("judge", tmp_path, "--time-limit", 60, "--", *solution("never_trapped")).returncode == 1


def test_nothing_is_run_on_no_dungeons_or_for_an_empty_name_and_no_input_is_written_over(tmp_path):
    (tmp_path / "a.in").write_bytes(TINY)
    (tmp_path / "a.py").write_text("print()")
    for arguments, cause in (
        (["-", "--source", "a.py"], b"no dungeons"),
        (["--source", ""], b"the name is empty"),
        (["a.in", "--source", "a.py", "--save", "a.in"], b"name another OUT"),
        (["--source", "a.py", "--csv", "a.py"], b"name another OUT"),
    ):
        result = run("judge", *arguments, input=b"0 0 0\n", cwd=tmp_path)
        assert result.returncode == 2 and cause in result.stderr
