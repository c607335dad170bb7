"""Exporting dungeons, answers and tests, and keeping an input and its answer file a pair."""

import zipfile

import pytest

from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.mistakes.table import MISTAKES
from dungeon_studio.core.testsets.reading import open_test_set
from dungeon_studio.core.text.reader import loads
from dungeon_studio.gui.views.dialogs.export_text import TextKind
from support.exporting import as_answers, as_input, as_tests
from support.sets import ESCAPED, FILES, TRAPPED, contents, text, write_folder
from support.user import CTRL, type_file_name


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path)


def dungeons_in(path):
    tests = open_test_set(path)
    return [loads(tests.read(name)) for name in tests.inputs]


def test_the_chosen_dungeons_are_exported_as_pairs_and_nothing_is_replaced_unasked(user, folder, tmp_path):
    user.given("S..E", "S.", "S#E")
    user.click_row(user.views.dungeons, 2, CTRL)
    pairs = {"1.in": text("S..E"), "1.ans": ESCAPED, "2.in": text("S#E"), "2.ans": TRAPPED}
    (empty := tmp_path / "empty").mkdir()
    user.will(as_tests(2, ".ans", to_zip=False), folder, "Choose Another…", empty)
    user.choose("export_text")
    assert (contents(empty), contents(folder)) == (pairs, FILES)
    (archive := tmp_path / "week 1.2.zip").write_bytes(b"old")
    user.will(as_tests(2, ".ans"), tmp_path / "week 1.2", "Replace")
    user.choose("export_text")
    with zipfile.ZipFile(archive) as written:
        assert {name: written.read(name) for name in written.namelist()} == pairs
    user.click_row(user.views.dungeons, 1)
    user.will(as_tests())
    user.choose("export_text")
    assert "Dungeon 2 has no exit (E)." in user.notice


def test_tests_hold_several_dungeons_each_unless_the_user_says_otherwise(user, tmp_path):
    user.given(*["SE"] * 10)
    user.will(as_tests(), tmp_path / "a.zip")
    user.choose("export_text")
    assert list(map(len, dungeons_in(tmp_path / "a.zip"))) == [3, 3, 4]


def test_the_dialog_rates_the_files_as_they_are_dealt_and_can_add_pitfalls(user, tmp_path):
    def look(dialog):
        dialog.kinds[TextKind.TESTS].click()
        for files in [user.document.dungeons], [[each] for each in user.document.dungeons]:
            dialog.count.setValue(len(files))
            exposed.append(sum(place is not None for place in strength(files).values()))
            user.until(lambda: f"{exposed[-1]} of {len(MISTAKES)}" in dialog.summary.text())
        as_tests(pitfalls=True)(dialog)

    exposed = []
    user.given("S..E", "E..S", "S#E")
    user.will(look, tmp_path / "a.zip")
    user.choose("export_text")
    assert exposed[0] > exposed[1] and len(user.pictures) == 3
    assert None not in strength(dungeons_in(tmp_path / "a.zip")).values()


def test_import_takes_several_files_in_natural_order_as_one_step(user, folder):
    def choose(dialog):
        dialog.setDirectory(str(folder))
        type_file_name(dialog, '"10.in" "2.in" "1.in"')
        dialog.accept()

    user.given("ES")
    user.will(choose)
    user.keys("Ctrl+I")
    assert (user.pictures, user.steps) == (["ES", "S..E", "S#E", "SE"], 1)


# The answer file beside an input


@pytest.mark.parametrize(
    ("name", "answer"),
    [("a.in", "a.out"), ("a.txt", "a.ans"), ("A.IN", "A.OUT"), ("1.in", "1.OUT"), ("01", "01.a")],
)
def test_a_save_that_makes_the_answer_wrong_offers_to_rewrite_it(launch, tmp_path, name, answer):
    newline = b"\r\n" if name == "a.txt" else b"\n"
    (tmp_path / name).write_bytes(text("S..E"))
    (tmp_path / answer).write_bytes(ESCAPED.replace(b"\n", newline))
    user = launch(tmp_path / name)
    user.keys("Ctrl+S")
    user.click((0, 1))
    user.will("Rewrite")
    user.keys("Ctrl+S")
    assert (tmp_path / answer).read_bytes() == TRAPPED.replace(b"\n", newline)


def test_a_kept_answer_is_noted_but_not_asked_about_again(launch, folder):
    user = launch(folder / "1.in")
    user.click((0, 1))
    user.will("Keep")
    user.keys("Ctrl+S", "Ctrl+S")
    assert ((folder / "1.out").read_bytes(), "1.out does not match" in user.notice) == (ESCAPED, True)


def test_a_program_is_no_answer_file(launch, tmp_path):
    (tmp_path / "a.in").write_bytes(text("S..E"))
    (tmp_path / "a.out").write_bytes(b"\x7fELF")
    user = launch(tmp_path / "a.in")
    user.keys("Ctrl+S")
    assert (user.replies.seen, user.notice) == ([], "")


@pytest.mark.parametrize("answers_first", [False, True])
def test_chosen_dungeons_and_answers_make_a_matching_pair_in_either_order(user, tmp_path, answers_first):
    user.given("S#E", "S..E")
    if answers_first:
        user.will(as_answers, tmp_path / "b.out", as_input, tmp_path / "b.in", "Rewrite")
    else:
        user.will(as_input, tmp_path / "b.in", as_answers, tmp_path / "b.out", "Export Its Answers")
    for action in sorted(["export_text", "export_dungeon"], reverse=answers_first):
        user.choose(action)
    assert ((tmp_path / "b.in").read_bytes(), (tmp_path / "b.out").read_bytes()) == (text("S#E"), TRAPPED)


def test_answers_to_unsaved_edits_are_exported_only_with_them(launch, folder):
    user = launch(folder / "10.in")
    user.choose("duplicate_dungeon")
    user.will(as_answers, folder / "10.out", "Cancel", as_answers, folder / "10.out", "Save and Export")
    user.choose("export_text")
    assert not (folder / "10.out").exists()
    user.choose("export_text")
    assert (folder / "10.in").read_bytes() == text("SE", "SE")
    assert (folder / "10.out").read_bytes() == b"Escaped in 1 minute(s).\n" * 2


def test_answers_are_not_exported_if_the_save_that_goes_with_them_is_cancelled(launch, tmp_path):
    (tmp_path / "a.in").write_bytes(text("S.E") + b"A remark\n")
    user = launch(tmp_path / "a.in")
    user.click((0, 1))
    user.will(as_answers, tmp_path / "a.out", "Save and Export", "Cancel")
    user.choose("export_text")
    assert not (tmp_path / "a.out").exists()
