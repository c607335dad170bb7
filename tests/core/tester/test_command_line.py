import pytest

from dungeon_studio.core.tester.command_line import (
    join_command,
    parse_submission,
    split_command,
    suggest_command,
)


@pytest.mark.parametrize("name", ["Ann's #1 try.PY", "a.c", "a b.cpp", "Main.java"])
def test_a_source_file_stands_for_itself_with_or_without_quotes(tmp_path, name):
    (source := tmp_path / name).touch()
    assert parse_submission(suggest_command(source)) == parse_submission(f" {source} ") == source


def test_a_command_that_ends_in_a_source_file_is_a_command():
    assert parse_submission("pypy3 main.py") == ["pypy3", "main.py"]
    assert parse_submission("./main") == ["./main"]


def test_programs_and_compiled_java_get_their_commands(tmp_path):
    def words(name):
        return split_command(suggest_command(tmp_path / name))

    assert words("a.out") == [str(tmp_path / "a.out")]
    assert words("Main.class") == ["java", "-cp", str(tmp_path), "Main"]
    assert words("main.jar") == ["java", "-jar", str(tmp_path / "main.jar")]


@pytest.mark.parametrize("windows", [False, True])
def test_joined_words_split_into_the_same(windows):
    words = [r"C:\Program Files\py.exe", r"\\server\Ann's\a#1.py", "D:\\", "", "$HOME", "*", "a|b"]
    assert split_command(join_command(words, windows), windows) == words


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize(("text", "cause"), [('python "main.py', "no closing quotation"), ("  ", "empty")])
def test_text_that_is_no_command_is_refused(text, cause, windows):
    with pytest.raises(ValueError, match=cause):
        split_command(text, windows)
