"""After a failed write, the next name is checked like the first. No pair is written from stale data."""

import pytest

from support.exporting import as_answers
from support.user import press_button, type_file_name

TEXT, PAINTED = b"1 1 4\nS..E\n\n0 0 0\n", b"1 1 4\nS#.E\n\n0 0 0\n"
ESCAPED, TRAPPED = b"Escaped in 3 minute(s).\n", b"Trapped!\n"


def read_only(path, data=b"old"):
    path.write_bytes(data)
    path.chmod(0o444)
    return path


def replacing(path):
    """A reply to a file dialog that skips Qt's own question about replacing the file."""

    def reply(dialog):
        dialog.setOption(dialog.Option.DontConfirmOverwrite)
        type_file_name(dialog, path)
        dialog.accept()

    return reply


def test_a_picture_has_the_format_of_the_name_that_it_gets_in_the_end(user, tmp_path):
    user.will("Export…", replacing(read_only(tmp_path / "ro.png")), "Save As…", tmp_path / "other.svg")
    user.keys("Ctrl+E")
    assert b"<svg" in (tmp_path / "other.svg").read_bytes()


def test_answers_are_checked_against_the_input_beside_the_second_name(user, tmp_path):
    (tmp_path / "b.in").write_bytes(PAINTED)
    user.given("S..E")
    user.will(
        as_answers,
        replacing(read_only(tmp_path / "a.out")),
        "Save As…",
        tmp_path / "b.out",
        "Export Its Answers",
    )
    user.choose("export_text")
    assert (tmp_path / "b.out").read_bytes() == TRAPPED


def test_a_second_name_that_is_the_open_file_loses_no_text_unasked(launch, tmp_path):
    (file := tmp_path / "a.in").write_bytes(b"A remark\n" + TEXT)
    user = launch(file)
    user.will(replacing(read_only(tmp_path / "ro.in")), "Save As…", replacing(file), "Cancel")
    user.choose("save_as")
    assert "Overwrite a.in?" in user.replies.seen[-1] and file.read_bytes().startswith(b"A remark")


@pytest.mark.parametrize("changed", ["a.in", "a.out"])
def test_a_pair_that_changes_while_the_question_shows_is_not_rewritten(launch, tmp_path, changed):
    def change_and_agree(dialog):
        (tmp_path / changed).write_bytes(b"1 1 2 SE" if changed == "a.in" else b"theirs")
        press_button(dialog, "Rewrite")

    (tmp_path / "a.in").write_bytes(PAINTED)
    (tmp_path / "a.out").write_bytes(ESCAPED)
    user = launch(tmp_path / "a.in")
    user.will(change_and_agree, "OK")
    user.keys("Ctrl+S")
    assert f"has just changed {changed}" in user.replies.seen[-1]
    assert (tmp_path / "a.out").read_bytes() != TRAPPED


def test_agreeing_to_drop_skipped_text_does_not_overwrite_a_change_made_meanwhile(launch, tmp_path):
    def change_and_agree(dialog):
        file.write_bytes(PAINTED)
        press_button(dialog, "Overwrite")

    (file := tmp_path / "a.in").write_bytes(b"A remark\n" + TEXT)
    user = launch(file)
    user.will(change_and_agree, "Cancel")
    user.keys("Ctrl+S")
    assert file.read_bytes() == PAINTED


def test_with_a_read_only_answer_file_the_message_says_that_the_input_was_saved(launch, tmp_path):
    (tmp_path / "a.in").write_bytes(TEXT)
    read_only(tmp_path / "a.out", ESCAPED)
    user = launch(tmp_path / "a.in")
    user.click((0, 1))
    user.will("Rewrite", "OK")
    user.keys("Ctrl+S")
    assert "a.in was saved, but its answers were not: The file is read-only." in user.replies.seen[-1]
    assert (tmp_path / "a.in").read_bytes() == PAINTED
