import subprocess
import sys

import pytest

from dungeon_studio.core.commands import files
from dungeon_studio.core.commands.dispatch import COMMANDS, dispatch
from support.program import PROGRAM, run

CANONICAL = b"2 1 2\nS.\n\n#E\n\n0 0 0\n"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and devices")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.in").write_bytes(b"2 1 2\r\n s .\r\n # e\r\n")
    return tmp_path / "a.in"


def test_standard_output_gets_canonical_text_with_lf(file):
    result = run("format", file)
    assert (result.returncode, result.stdout) == (0, CANONICAL)


def test_in_place_a_file_keeps_its_crlf(file):
    assert run("format", file, "-o", file).returncode == 0
    assert file.read_bytes() == CANONICAL.replace(b"\n", b"\r\n")


def test_an_unfinished_dungeon_is_written_with_a_warning():
    result = run("format", input=b"1 1 2 S. 0 0 0")
    assert (result.returncode, result.stdout) == (0, b"1 1 2\nS.\n\n0 0 0\n")
    assert b"dungeon 1 has no exit" in result.stderr


def test_dungeons_after_the_terminator_are_never_dropped_in_place(file):
    file.write_bytes(CANONICAL * 2)
    by_another_name = run("format", file, "-o", file.name, cwd=file.parent)
    with file.open("rb") as stream:
        by_standard_input = run("format", "-o", file, input=None, stdin=stream)
    for result in (by_another_name, by_standard_input):
        assert result.returncode == 2 and b"would be lost; name another OUT" in result.stderr
    assert file.read_bytes() == CANONICAL * 2

    assert run("format", file, "-o", file.with_name("b.in")).returncode == 0
    assert file.with_name("b.in").read_bytes() == CANONICAL


def test_unreadable_input_leaves_the_output_alone(file):
    before = file.read_bytes()
    assert run("format", "-o", file, input=b"1 1 2\nS\n").returncode == 2
    assert file.read_bytes() == before


@posix_only
def test_after_a_short_write_the_old_file_is_whole(file):
    import resource

    before = file.read_bytes()
    result = run(
        "format", file, "-o", file, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert result.returncode == 2 and b"cannot write: File too large" in result.stderr
    assert list(file.parent.iterdir()) == [file] and file.read_bytes() == before


@posix_only
def test_dev_stdout_adds_to_a_redirected_file(file):
    file.write_bytes(b"before\n")
    with file.open("ab") as stream:
        subprocess.run([PROGRAM, "format", "-o", "/dev/stdout"], input=CANONICAL, stdout=stream, check=True)
    assert file.read_bytes() == b"before\n" + CANONICAL


def test_what_would_grow_too_large_to_read_is_not_written(file, monkeypatch, capsys):
    file.write_bytes(flattened := b"2 1 2 S.#E")
    monkeypatch.setattr(files, "MAX_INPUT_BYTES", len(CANONICAL) - 1)
    assert dispatch(["format", str(file), "-o", str(file)], COMMANDS, COMMANDS["format"]) == 2
    assert "256 MiB" in capsys.readouterr().err and file.read_bytes() == flattened


@pytest.mark.parametrize("before", [[], ["-o"], ["-"]], ids=["input", "output", "surplus"])
def test_control_characters_in_names_are_printed_escaped(before):
    result = run("format", *before, "no/\x1b[2J\n.in", input=CANONICAL)
    assert result.returncode == 2 and rb"no/\x1b[2J\n.in" in result.stderr and b"\x1b" not in result.stderr


@pytest.mark.parametrize("text", [b"0 0 0 1\n0 1 0 0\n", b"0 0 0\n1 1 0\n", b"My notes\n" + CANONICAL])
def test_a_file_whose_text_was_skipped_is_never_written_over(tmp_path, text):
    (file := tmp_path / "maze.txt").write_bytes(text)
    assert run("format", file, "-o", file).returncode == 2 and file.read_bytes() == text
