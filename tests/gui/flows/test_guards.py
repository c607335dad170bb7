"""Nothing is edited while it may not be, and nothing is written over or replaced unasked."""

import pytest

from dungeon_studio.core.testsets.checking import Cure
from dungeon_studio.core.testsets.writing import write_test_set
from dungeon_studio.core.text.reader import loads
from dungeon_studio.gui.features.comparison.feature import ComparisonFeature
from dungeon_studio.gui.features.sets.feature import Sets
from dungeon_studio.gui.features.tester import feature as tester_feature
from dungeon_studio.gui.state.source_file import stamp_of
from support.sets import ESCAPED, text, write_folder
from support.user import catch_up, press_button

PAGE = b"Notes\n" + text("S..E")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.in").write_bytes(text("S..E"))
    return tmp_path / "a.in"


def recovered(launch, user):
    """A new run of the program, with the work that this one left in its recovery copy."""
    user.application.shut_down()
    user.flows.autosave.copy.release()
    user.will("Recover")
    return launch()


def test_drags_and_drops_change_nothing_in_an_exercise(user):
    user.given("S. / .E", "SE")
    before = user.document.dungeons
    user.keys("T")
    user.drop_rows(user.views.levels, 2)
    user.drop_rows(user.views.dungeons, 2)
    for dropped in "1 1 2\nSE\n", "##\n":
        user.window.text_dropped.emit(dropped)
        catch_up()
    assert user.document.dungeons is before and "cannot be changed" in user.notice


def test_a_file_from_outside_is_not_opened_after_go_on_presenting(user, file):
    user.given("S.E")
    user.keys("F11")
    user.click((0, 1))
    user.will("Go On Presenting")
    user.controller.open_when_idle(file)
    assert user.picture == "S#E" and user.options.presenting.value


@pytest.mark.parametrize("data", [PAGE, b"Notes\n1 1 4\nS.E\n"], ids=["skipped", "unreadable"])
def test_save_still_asks_after_a_recovery(launch, file, data):
    file.write_bytes(data)
    user = launch(file)
    user.will("Add")
    user.choose("add_dungeon")
    user = recovered(launch, user)
    user.will("Cancel")
    user.keys("Ctrl+S")
    assert "Overwrite a.in?" in user.replies.seen[-1] and file.read_bytes() == data


def test_an_export_cannot_replace_the_open_zip_by_a_name_without_its_suffix(launch, tmp_path):
    write_test_set(path := tmp_path / "tests.zip", [loads("1 1 2 SE")] * 2)
    before, user = path.read_bytes(), launch(path)
    user.will("Export…", tmp_path / "tests", "OK", lambda dialog: dialog.reject())
    user.choose("export_tests")
    assert path.read_bytes() == before and "read-only" in user.replies.seen[-2]


def test_crlf_is_kept_by_every_save(launch, file):
    file.write_bytes(text("S..E").replace(b"\n", b"\r\n"))
    user = launch(file)
    for column in 1, 2:
        user.click((0, column))
        user.keys("Ctrl+S")
    assert file.read_bytes() == text("S##E").replace(b"\n", b"\r\n")


def test_a_file_is_not_reloaded_while_it_is_still_being_written(launch, file):
    user = launch(file)
    for count in 1, 2, 3:
        file.write_bytes(b"1 1 2\nSE\n\n" * count)
        user.flows.watcher._compare(user.document.source, stamp_of(file))
        assert user.pictures == ["S..E"]
    user.flows.watcher._compare(user.document.source, stamp_of(file))
    assert user.pictures == ["SE"] * 3


def test_copying_the_answers_in_a_presentation_does_not_show_them_afterwards(user):
    user.given("S.E", "S#E")
    user.keys("F11")
    user.choose("copy_answers")
    user.keys("Esc")
    assert [user.views.dungeons.verdict(row) for row in (0, 1)] == [None, None]


def test_the_comparison_closes_as_a_presentation_begins(user):
    user.keys("C")
    comparison = user.feature(ComparisonFeature).window
    assert comparison.isVisible()
    user.choose("present")
    assert not comparison.isVisible()


def test_tidy_writes_lf_in_a_set_and_takes_up_an_outside_change(launch, tmp_path):
    (tmp_path / "1.in").write_bytes(text("S..E").replace(b"\n", b"\r\n"))
    (tmp_path / "1.out").write_bytes(ESCAPED)
    user = launch(tmp_path)
    user.until(lambda: user.state.open_set.needing(Cure.TIDY_INPUT))
    user.flows.watcher.stop()
    (tmp_path / "1.in").write_bytes(text("E..S").replace(b"\n", b"\r\n"))
    user.will("Tidy")
    press_button(user.feature(Sets).panel, "Tidy…")
    assert (user.picture, user.document.source.newline) == ("E..S", "\n")
    assert (tmp_path / "1.in").read_bytes() == text("E..S")


def test_add_file_asks_before_it_leaves_dungeons_out_and_shows_the_notes(launch, tmp_path, file):
    file.write_bytes(text("SE") + text("S.E"))
    user = launch(write_folder(tmp_path))
    user.will(file, "Add")
    user.choose("add_test_copies")
    assert "more dungeons stand after 0 0 0" in user.replies.seen[-1] and "a.in, line 5" in user.notice


def test_save_as_zip_asks_before_it_ships_faulty_tests(launch, tmp_path):
    (write_folder(tmp_path) / "7.out").write_bytes(ESCAPED)
    user = launch(tmp_path / "tests")
    user.will("Cancel")
    user.choose("save_set_as_zip")
    assert "2.in, 10.in, more/3.in, 7.out" in user.replies.seen[-1]


@pytest.mark.parametrize("change", ["edit", "tab", "tests"])
def test_a_verdict_is_out_of_date_once_the_tests_change(user, change):
    user.given("S.E")
    user.keys("Ctrl+T")
    tester = user.feature(tester_feature.TesterFeature).tester
    tester.form.tabs.setCurrentIndex(1)
    tester.form.test_on.setCurrentIndex(1)
    tester.form.output.setPlainText("Escaped in 2 minute(s).")
    press_button(tester.panel, "Compare")
    assert tester.results.rows[0].result.is_accepted and not tester.panel.view.stale.isVisible()
    if change == "edit":
        user.click((0, 1))
    else:
        (tester.form.tabs if change == "tab" else tester.form.test_on).setCurrentIndex(0)
    assert tester.panel.view.stale.isVisible()
