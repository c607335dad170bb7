import pytest

from dungeon_studio.core.tester.command_line import (
    join_command,
    launch_command,
    parse_words,
    split_command,
    submission_of,
)


def submitted(text):
    return submission_of(parse_words(text))


def test_a_path_needs_no_quotes_whatever_it_holds(tmp_path):
    source, program = tmp_path / "Ann's maze.cpp", tmp_path / "Ann's maze"
    source.touch()
    program.touch()
    assert submitted(f" {source} ").name == submitted(join_command([str(source)])).name == source.name
    assert submitted(str(program)) == program


def test_anything_else_is_a_command():
    assert submitted("pypy3 main.py") == ["pypy3", "main.py"]
    assert submitted("pypy3 o'brien.py") == ["pypy3", "o'brien.py"]
    assert submitted("./main") == ["./main"]


def test_a_built_program_is_started_from_any_folder(tmp_path):
    assert launch_command(tmp_path / "Main.class") == ["java", "-cp", str(tmp_path), "Main"]
    assert launch_command(tmp_path / "a.jar") == ["java", "-jar", str(tmp_path / "a.jar")]
    assert launch_command(tmp_path / "a.out") == [str(tmp_path / "a.out")]


@pytest.mark.parametrize("windows", [False, True])
def test_joined_words_are_split_again(windows):
    words = ["C:\\My Code\\a.exe", "it's", "#1", "$HOME"]
    assert split_command(join_command(words, windows), windows) == words


@pytest.mark.parametrize(("text", "cause"), [("  ", "empty"), ('a "b', "no closing quotation")])
def test_a_command_that_cannot_be_split_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        split_command(text)
