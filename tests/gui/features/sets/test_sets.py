"""Sets of tests in the window, and the answer files beside inputs."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.testsets.checking import check_stored
from dungeon_studio.core.testsets.writing import write_test_set
from dungeon_studio.gui.features.sets.feature import Sets
from dungeon_studio.gui.state import open_set
from dungeon_studio.gui.state.recovery import RecoveryCopy, Snapshot
from support.data import DATA
from support.user import CTRL, LEFT, PLAIN, type_file_name

STORED = DATA / "stored"
ESCAPED, TRAPPED = b"Escaped in 3 minute(s).\n", b"Trapped!\n"


def text(*rows):
    return "".join(f"1 1 {len(row)}\n{row}\n\n" for row in rows).encode() + b"0 0 0\n"


FILES = {
    "1.in": text("S..E"), "1.out": ESCAPED,
    "2.in": text("S#E"), "2.ans": ESCAPED,
    "10.in": text("SE"),
    "more/3.in": b"1 1 2\nS\n", "more/3.out": TRAPPED,
}  # fmt: skip
LISTED = ["1.in, No faults", "2.in, Answer wrong", "10.in, Answer missing", "more/3.in, Faulty"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "tests" / "more").mkdir(parents=True)
    for name, data in FILES.items():
        (tmp_path / "tests" / name).write_bytes(data)
    return tmp_path / "tests"


@pytest.fixture
def archive(folder):
    return Path(shutil.make_archive(str(folder), "zip", folder))


@pytest.fixture(params=["folder", "archive"])
def either(request):
    return request.getfixturevalue(request.param)


def listed(user):
    user.until(lambda: not user.state.open_set.is_checking)
    rows = user.feature(Sets).panel.list
    assert rows.isVisible()
    return [rows.describe_row(row) for row in range(rows.model().rowCount())]


def highlighted(user):
    return [index.row() for index in user.feature(Sets).panel.list.selectedIndexes()]


def click(user, row):
    user.click_row(user.feature(Sets).panel.list, row)


def test_a_set_is_listed_with_its_states_and_its_first_file_is_open(launch, either):
    user = launch(either)
    assert (listed(user), highlighted(user), user.picture) == (LISTED, [0], "S..E")
    title = user.feature(Sets).panel.title
    assert (title.name.text(), title.summary.text()) == (either.name, "3 not ready")


def test_a_click_opens_a_file_and_asks_about_unsaved_work(launch, either):
    user = launch(either)
    user.click((0, 1))
    user.will("Cancel")
    click(user, 1)
    assert (user.picture, highlighted(user)) == ("S#.E", [0])
    click(user, 0)
    user.will("Discard")
    click(user, 1)
    assert (user.picture, highlighted(user)) == ("S#E", [1])
    user.choose("next_test")
    assert (user.picture, highlighted(user)) == ("SE", [2])
    user.will("Cancel")  # the repair
    click(user, 3)
    user.choose("previous_test")
    assert (user.picture, listed(user)) == ("S#E", LISTED)


def test_a_set_opens_from_the_menu_by_a_drop_and_as_the_last_thing_opened(launch, folder, archive):
    user = launch()
    user.will(folder)
    user.choose("open_folder")
    click(user, 1)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(archive)])
    for kind in (QDragEnterEvent, QDropEvent):
        point = user.canvas.mapTo(user.window, QPointF(200, 200))
        QApplication.sendEvent(
            user.window.windowHandle(), kind(point, Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        )
    user.until(lambda: user.document.source.member)
    assert user.flows.files.recent == [archive, folder]
    user.window.close()
    assert listed(launch()) == LISTED


def test_the_list_goes_with_the_set(launch, folder, tmp_path):
    user = launch(folder)
    panel = user.feature(Sets).panel
    user.will(folder / "2.in")
    user.keys("Ctrl+O")
    assert highlighted(user) == [1]
    user.keys("F11")
    assert not panel.isVisible()
    user.keys("F11")
    user.choose("reset_layout")
    assert panel.isVisible()
    user.choose("close_set")
    assert (panel.isVisible(), user.picture) == (False, "S#E")
    user.flows.files.open(folder)
    assert listed(user) == LISTED
    user.given("SE")
    user.keys("F11", "F11")
    assert not panel.isVisible()


@pytest.mark.parametrize(("name", "cause"), [("", "holds no input files"), ("x.zip", "not a zip")])
def test_what_is_no_set_is_refused_and_the_open_one_stays(launch, folder, tmp_path, name, cause):
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "x.zip").write_bytes(b"words")
    user = launch(folder)
    user.will("OK")
    user.flows.perform(user.flows.files.open, tmp_path / "other" / name)
    assert cause in user.replies.seen[-1]
    assert listed(user) == LISTED


def test_a_set_with_no_readable_file_is_still_listed(launch, folder):
    user = launch(folder / "more")
    assert (listed(user), "can be read" in user.notice) == (["3.in, Faulty"], True)


def test_a_zip_is_read_only(launch, archive, tmp_path):
    def choose_the_zip(dialog):
        dialog.setOption(dialog.Option.DontConfirmOverwrite)
        type_file_name(dialog, archive)
        dialog.accept()

    before, user = archive.read_bytes(), launch(archive)
    user.click((0, 1))
    assert user.window.windowHandle().title().startswith("1.in (read-only)*")
    copy = RecoveryCopy(tmp_path / "copy.recovery")
    copy.write(Snapshot(user.document.dungeons, user.document.source))
    assert (copy.read().dungeons, copy.read().source.path) == (user.document.dungeons, None)
    copy.release()
    user.will("Save As…", choose_the_zip, "OK", tmp_path / "mine.in")
    user.keys("Ctrl+S")
    assert ((tmp_path / "mine.in").read_bytes(), archive.read_bytes()) == (text("S#.E"), before)
    assert (listed(user), highlighted(user)) == (LISTED, [])


def test_states_follow_saves_and_only_changed_files_are_checked_again(launch, folder, monkeypatch):
    user, checked = launch(folder), set()
    listed(user)
    monkeypatch.setattr(
        open_set, "check_stored", lambda tests, name, _: checked.add(name) or check_stored(tests, name)
    )
    user.click((0, 1))
    user.will("Keep")
    user.keys("Ctrl+S")
    assert listed(user)[0] == "1.in, Answer wrong"
    user.will(folder / "5.in")
    user.choose("save_as")
    assert (listed(user)[2], highlighted(user)) == ("5.in, Answer missing", [2])
    user.will(lambda dialog: dialog.accept())
    user.choose("export_answers")
    assert (listed(user)[2], checked, user.flows.files.recent[0]) == (
        "5.in, No faults",
        {"1.in", "5.in"},
        folder,
    )


def test_changes_by_other_programs_show_when_the_user_comes_back(launch, folder):
    user = launch(folder)
    (folder / "2.ans").write_bytes(TRAPPED)
    (folder / "10.in").unlink()
    other = user.application.new_window([]).window
    other.activateWindow()
    user.until(other.isActiveWindow)
    user.keys("B")
    assert listed(user) == ["1.in, No faults", "2.in, No faults", "more/3.in, Faulty"]


def test_the_files_stand_above_the_dungeons_and_30_levels_still_show(launch, tmp_path):
    write_test_set(tmp_path / "large", [[blank((30, 2, 2))] * 10] * 20)
    user = launch(tmp_path / "large")
    levels, files, dungeons = (
        user.views.levels,
        user.feature(Sets).panel,
        user.window.panels.docks["Dungeons"],
    )
    for _ in range(2):
        user.until(lambda: levels.viewport().height() >= 30 * levels.row_height)
        assert user.window.height() == 720
        assert files.geometry().bottom() < dungeons.y() < user.window.panels.docks["Levels"].y()
        assert min(files.list.height(), user.views.dungeons.height()) >= 2 * user.views.dungeons.row_height
        user.choose("reset_layout")


@pytest.mark.parametrize("dungeons", ["hidden", "a tab"])
def test_the_files_show_however_the_dungeons_are_docked(user, folder, dungeons):
    docks = user.window.panels.docks
    if dungeons == "hidden":
        docks["Dungeons"].hide()
    else:
        user.window.tabifyDockWidget(docks["Dungeons"], docks["Levels"])
    user.flows.files.open(folder)
    assert listed(user) == LISTED
    assert user.window.rect().contains(user.feature(Sets).panel.geometry())
    assert docks["Dungeons"].isHidden() == (dungeons == "hidden")


def test_a_stored_layout_loads_with_a_set_and_is_stored_without_it(launch, home, folder):
    shutil.copy(STORED / "layout.ini", home / "settings.ini")
    user = launch(folder)
    assert listed(user) == LISTED
    assert (
        user.window.dockWidgetArea(user.window.panels.docks["Levels"])
        == Qt.DockWidgetArea.RightDockWidgetArea
    )
    user.window.close()
    docks = launch(folder / "1.in").window.panels.docks
    assert [name for name, dock in docks.items() if dock.isVisible()] == ["Dungeons", "Levels", "3D"]


# Export and import


def test_the_chosen_dungeons_are_exported_as_pairs_and_nothing_is_overwritten(
    user, folder, archive, tmp_path
):
    user.given("S..E", "S.", "S#E")
    user.click_row(user.views.dungeons, 2, CTRL)
    pairs = {"1.in": text("S..E"), "1.out": ESCAPED, "2.in": text("S#E"), "2.out": TRAPPED}
    (empty := tmp_path / "empty").mkdir()
    before = archive.read_bytes()
    user.will("To a Folder…", folder, "Choose Another…", empty)
    user.choose("export_tests")
    assert {path.name: path.read_bytes() for path in empty.iterdir()} == pairs
    user.will("To a Zip…", archive, "Choose Another…", tmp_path / "week 1.2")
    user.choose("export_tests")
    with zipfile.ZipFile(tmp_path / "week 1.2.zip") as written:
        assert {name: written.read(name) for name in written.namelist()} == pairs
    assert ({name: (folder / name).read_bytes() for name in FILES}, archive.read_bytes()) == (FILES, before)
    user.click_row(user.views.dungeons, 1)
    user.choose("export_tests")
    assert "dungeon 2 lacks" in user.notice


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


@pytest.mark.parametrize(("name", "answer"), [("a.in", "a.out"), ("a.txt", "a.ans"), ("A.IN", "A.OUT")])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_save_that_makes_the_answer_wrong_offers_to_rewrite_it(launch, tmp_path, name, answer, newline):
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
        user.will(tmp_path / "b.out", tmp_path / "b.in", "Rewrite")
    else:
        user.will(tmp_path / "b.in", tmp_path / "b.out", "Export Its Answers")
    for action in sorted(["export_answers", "export_dungeon"], reverse=not answers_first):
        user.choose(action)
    assert ((tmp_path / "b.in").read_bytes(), (tmp_path / "b.out").read_bytes()) == (text("S#E"), TRAPPED)


def test_answers_to_unsaved_edits_are_exported_only_with_them(launch, folder):
    user = launch(folder / "10.in")
    user.choose("duplicate_dungeon")
    user.will(folder / "10.out", "Cancel", folder / "10.out", "Save and Export")
    user.choose("export_answers")
    assert not (folder / "10.out").exists()
    user.choose("export_answers")
    assert (folder / "10.in").read_bytes() == text("SE", "SE")
    assert (folder / "10.out").read_bytes() == b"Escaped in 1 minute(s).\n" * 2


def test_answers_are_not_exported_if_the_save_that_goes_with_them_is_cancelled(launch, tmp_path):
    (tmp_path / "a.in").write_bytes(text("S.E") + b"A remark\n")
    user = launch(tmp_path / "a.in")
    user.click((0, 1))
    user.will(tmp_path / "a.out", "Save and Export", "Cancel")
    user.choose("export_answers")
    assert not (tmp_path / "a.out").exists()


def test_next_file_gets_past_one_that_cannot_be_read(launch, folder):
    (folder / "2.in").write_bytes(b"1 1 2\nS\n")
    user = launch(folder)
    user.will("Cancel")
    for _ in range(2):
        user.choose("next_test")
    assert user.document.source.name == "10.in"


HAND_OVER = """
import argparse, sys
from PySide6.QtGui import QFileOpenEvent
from dungeon_studio.gui.shell import window_command
from dungeon_studio.gui.shell.qt_application import QtApplication
from dungeon_studio.gui.state.document import Document

def hand_over(name):
    QtApplication.postEvent(QtApplication.instance(), QFileOpenEvent(name))

def share(share=window_command.share_the_interpreter):  # before there is a window
    for name in sys.argv[:2]:
        QtApplication.sendEvent(QtApplication.instance(), QFileOpenEvent(name))
    return share()

def load(self, dungeons, source, *rest, load=Document.load):
    load(self, dungeons, source, *rest)
    if source.path:
        print(source.name)
        hand_over(sys.argv[2]) if str(source.path) == sys.argv[1] else QtApplication.exit(0)

window_command.share_the_interpreter, Document.load = share, load
sys.exit(window_command.run(argparse.Namespace(file=None)))
"""


def test_files_that_macos_hands_over_open_during_the_start_and_later(folder):
    command = [sys.executable, "-c", HAND_OVER, folder / "2.in", folder / "10.in"]
    assert subprocess.check_output(command, text=True, timeout=120).split() == ["2.in", "10.in"]
