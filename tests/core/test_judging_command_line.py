import subprocess

import pytest

from dungeon_studio.core.judging.command_line import (
    NeedsCompiling,
    join_command,
    split_command,
    suggest_command,
)


def test_a_python_file_gets_an_interpreter_that_runs_it(tmp_path):
    script = tmp_path / "Ann's #1 try.PY"
    script.write_text("print(6 * 7)")
    assert subprocess.check_output(split_command(suggest_command(script))).strip() == b"42"


def test_programs_and_compiled_java_get_their_commands(tmp_path):
    def words(name):
        return split_command(suggest_command(tmp_path / name))

    assert words("a.out") == [str(tmp_path / "a.out")]
    assert words("Main.class") == ["java", "-cp", str(tmp_path), "Main"]
    assert words("main.jar") == ["java", "-jar", str(tmp_path / "main.jar")]


@pytest.mark.parametrize("name", ["a.c", "a.cpp", "Main.java"])
def test_no_command_runs_source_code(name):
    with pytest.raises(NeedsCompiling, match="compile it first"):
        suggest_command(name)


@pytest.mark.parametrize("windows", [False, True])
def test_joined_words_split_into_the_same(windows):
    words = [r"C:\Program Files\py.exe", r"\\server\Ann's\a#1.py", "D:\\", "", "$HOME", "*", "a|b"]
    assert split_command(join_command(words, windows), windows) == words


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize(("text", "cause"), [('python "main.py', "no closing quotation"), ("  ", "empty")])
def test_text_that_is_no_command_is_refused(text, cause, windows):
    with pytest.raises(ValueError, match=cause):
        split_command(text, windows)
