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
