"""Opening sets of tests, and the list of their files."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.testsets.checking import check_stored
from dungeon_studio.gui.features.sets.feature import Sets
from dungeon_studio.gui.state import open_set
from dungeon_studio.gui.state.recovery import RecoveryCopy, Snapshot
from support.data import DATA
from support.exporting import as_answers
from support.sets import TRAPPED, text, write_folder
from support.user import LEFT, PLAIN, type_file_name

STORED = DATA / "stored"
LISTED = ["1.in, No faults", "2.in, Answer wrong", "10.in, Answer missing", "more/3.in, Faulty"]


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path)


@pytest.fixture
def archive(folder):
    return Path(shutil.make_archive(str(folder), "zip", folder))


@pytest.fixture(params=["folder", "archive"])
def either(request):
    return request.getfixturevalue(request.param)


def listed(user):
    user.until(lambda: not user.state.open_set.is_checking)
    rows = user.feature(Sets).panel.files
    assert rows.isVisible()
    return [rows.describe_row(row) for row in range(rows.model().rowCount())]


def highlighted(user):
    return [index.row() for index in user.feature(Sets).panel.files.selectedIndexes()]


def click(user, row):
    user.click_row(user.feature(Sets).panel.files, row)


def test_a_set_is_listed_with_its_states_and_its_first_file_is_open(launch, either):
    user = launch(either)
    assert (listed(user), highlighted(user), user.picture) == (LISTED, [0], "S..E")
    title = user.feature(Sets).panel
    assert (title.name.text(), title.summary.text()) == (either.name, "Faults in 3 of 4")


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
    click(user, 3)
    assert (user.document.is_only_text, highlighted(user)) == (True, [3])
    user.choose("previous_test")
    assert (user.picture, listed(user)) == ("SE", LISTED)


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
    user.choose("close_check")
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
    user.will(as_answers, lambda dialog: dialog.accept())
    user.choose("export_text")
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


def test_next_file_gets_past_one_that_cannot_be_read(launch, folder):
    (folder / "2.in").write_bytes(b"\0")
    user = launch(folder)
    user.will("OK")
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
