import pytest

from support.program import run

ONE = b"1 1 3\nS.E\n\n"


def test_a_canonical_file_passes_in_silence():
    result = run("check", input=ONE + b"0 0 0\n")
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


def test_faults_are_listed_in_order():
    result = run("check", "--max-side", 2, input=b"1 1 3\nS.. \n\n0 0 0\n")
    assert result.returncode == 1
    assert result.stdout.decode().splitlines() == [
        "<stdin>:1:1: dungeon 1 is 1×1×3, but a side may be at most 2",
        "<stdin>:1:1: dungeon 1 has no exit (E)",
        "<stdin>:2:4: the line ends in blanks or separators",
    ]


def test_a_repeat_is_a_note_and_no_fault():
    result = run("check", input=ONE * 2 + b"0 0 0\n")
    assert (result.returncode, result.stdout) == (0, b"")
    assert b"<stdin>:4: note: dungeon 2 repeats dungeon 1" in result.stderr


def test_unreadable_text_is_unusable():
    result = run("check", input=b"1 1 3\nSE\n")
    assert result.returncode == 2 and result.stderr.startswith(b"<stdin>:2:3: dungeon 1: expected 3 cells")


@pytest.mark.parametrize("side", ["0", "many"])
def test_the_longest_side_must_be_a_positive_number(side):
    result = run("check", "--max-side", side, input=ONE)
    assert result.returncode == 2 and b"at least 1" in result.stderr


@pytest.fixture
def folder(tmp_path):
    for name in "1.in", "2.in", "10.in":
        (tmp_path / name).write_bytes(b"1 1 2\nSE\n\n" + ONE + b"0 0 0\n")
    (tmp_path / "1.out").write_bytes(b"Escaped in 1 minute(s).\nEscaped in 2 minute(s).\n")
    (tmp_path / "2.out").write_bytes(b"Escaped in 1 minute(s).\nTrapped!\n")
    return tmp_path


def test_in_a_folder_a_wrong_or_missing_answer_is_a_fault(folder):
    result = run("check", ".", cwd=folder)
    assert (result.returncode, result.stderr) == (1, b"")
    assert result.stdout.decode().splitlines() == [
        "2.in:4:1: the answer file 2.out is wrong: expected “Escaped in 2 minute(s).”, found “Trapped!”",
        "10.in:1:1: there is no answer file",
    ]


def test_beside_lone_files_a_wrong_answer_is_a_note(folder):
    result = run("check", "1.in", "2.in", "10.in", cwd=folder)
    assert (result.returncode, result.stdout) == (0, b"")
    (note,) = result.stderr.splitlines()
    assert note.startswith(b"2.in:4: note: the answer file 2.out is wrong")


def test_what_cannot_be_read_does_not_stop_the_rest(folder):
    (folder / "1.in").write_bytes(b"1 1 3\nSE\n")
    (folder / "empty").mkdir()
    result = run("check", "absent.zip", "empty", ".", cwd=folder)
    assert result.returncode == 2 and len(result.stdout.splitlines()) == 2
    assert [line.split(b":")[0] for line in result.stderr.splitlines()] == [b"absent.zip", b"empty", b"1.in"]
