import os
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from dungeon_studio.core import load
from dungeon_studio.gui.flows.files import examples
from dungeon_studio.gui.state import edit_limits
from dungeon_studio.gui.widgets.dialog import dialog_parent
from support.checking import check
from support.exporting import as_answers, as_input
from support.user import LEFT, PLAIN, press_button, type_file_name

TEXT = b"1 1 4\nS..E\n\n0 0 0\n"
PAINTED = b"1 1 4\nS#.E\n\n0 0 0\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.in"
    path.write_bytes(TEXT)
    return path


def replace(path, content):
    path.with_name("new").write_bytes(content)
    path.with_name("new").replace(path)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_open_paint_and_save_keep_the_line_ends(user, file, newline):
    file.write_bytes(TEXT.replace(b"\n", newline))
    user.will(file)
    user.keys("Ctrl+O")
    user.click((0, 1))
    assert user.window.windowHandle().title() == "a.in* – Dungeon Studio"
    user.keys("Ctrl+S")
    assert file.read_bytes() == PAINTED.replace(b"\n", newline)
    assert user.window.windowHandle().title() == "a.in – Dungeon Studio"
    user.keys("Ctrl+Z")
    assert user.window.isWindowModified()


def test_saving_an_untitled_unfinished_dungeon_asks_for_a_name_and_warns(user, tmp_path):
    user.given("S..")
    user.will(tmp_path / "b")
    user.keys("Ctrl+S")
    assert load(tmp_path / "b.in") == list(user.document.dungeons)
    assert "Dungeon 1 has no exit" in user.notice


def test_work_is_not_discarded_without_asking(launch, file):
    user = launch(file)
    user.click((0, 1))
    user.will("Cancel", "Cancel", "Cancel", "Save")
    user.keys("Ctrl+N", "Ctrl+O")
    assert not user.window.close()
    assert file.read_bytes() == TEXT
    assert user.window.close()
    assert file.read_bytes() == PAINTED


def test_the_next_start_shows_the_last_file_and_lists_it_as_recent(launch, file):
    launch(file).window.close()
    user = launch()
    assert user.document.source.path == file
    user.menu("Open Example").actions()[1].trigger()
    assert user.document.source.path is None
    user.menu("Open Recent").aboutToShow.emit()
    user.menu("Open Recent").actions()[0].trigger()
    assert user.picture == "S..E"


@pytest.mark.parametrize("path", examples().values(), ids=examples())
def test_each_example_is_fit_for_a_judge(path):
    assert check(path.read_bytes()) == []


def test_a_dropped_file_opens(user, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    point = user.canvas.mapTo(user.window, QPointF(200, 200))
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(
            user.window.windowHandle(), kind(point, Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        )
    user.until(lambda: user.document.source.path == file)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"\0\1\2", "binary"), (b"1 900 900\nS" + b"." * 200_000, "line 2")],
    ids=["missing", "binary", "too long to mend"],
)
def test_a_failed_open_says_why_and_leaves_the_document(user, tmp_path, content, cause):
    if content:
        (tmp_path / "x.in").write_bytes(content)
    before = user.document.dungeons
    user.will("OK")
    user.flows.perform(user.flows.files.open, tmp_path / "x.in")
    assert cause in user.replies.seen[-1]
    assert user.document.dungeons is before


def test_skipped_text_is_noted_and_not_overwritten_without_asking(launch, file):
    file.write_bytes(b"Sample Input\n" + TEXT)
    user = launch(file)
    assert "a.in, line 1" in user.notice
    user.will("Cancel", "Overwrite")
    user.keys("Ctrl+S")
    assert file.read_bytes().startswith(b"Sample")
    user.keys("Ctrl+S", "Ctrl+S")
    assert file.read_bytes() == TEXT


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such file names")
def test_names_are_shown_as_plain_text(launch, tmp_path):
    def all_plain(dialog):
        assert {label.textFormat() for label in dialog.findChildren(QLabel) if label.text()} == {
            Qt.TextFormat.PlainText
        }
        press_button(dialog, "Cancel")

    path = tmp_path / "<h1>&[*].in"
    path.write_bytes(b"Words\n" + TEXT)
    user = launch(path)
    assert user.window.windowHandle().title().startswith(path.name + " ")
    assert user.views.notices._label.textFormat() == Qt.TextFormat.PlainText
    user.will(all_plain)
    user.keys("Ctrl+S")


def test_after_a_vanished_folder_save_as_is_offered(launch, tmp_path):
    (tmp_path / "gone").mkdir()
    (tmp_path / "gone" / "a.in").write_bytes(TEXT)
    user = launch(tmp_path / "gone" / "a.in")
    user.click((0, 1))
    shutil.rmtree(tmp_path / "gone")
    user.will("Cancel", "Save As…", tmp_path / "b.in")
    user.keys("Ctrl+S")
    assert user.window.isWindowModified()
    user.keys("Ctrl+S")
    assert ((tmp_path / "b.in").read_bytes(), user.document.source.name) == (PAINTED, "b.in")


def test_after_a_full_disk_the_old_file_is_whole_and_the_document_modified(launch, file):
    resource = pytest.importorskip("resource")
    user = launch(file)
    user.click((0, 1))
    user.will("Cancel")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (8, limits[1]))
    try:
        user.keys("Ctrl+S")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "File too large" in user.replies.seen[-1]
    assert (file.read_bytes(), list(file.parent.iterdir()), user.window.isWindowModified()) == (
        TEXT,
        [file],
        True,
    )


def test_replacements_in_a_row_are_reloaded_and_can_be_undone(launch, file):
    user = launch(file)
    for row in ("S#.E", "S.#E", "S##E"):
        replace(file, TEXT.replace(b"S..E", row.encode()))
        user.until(lambda row=row: user.picture == row)
        assert not user.window.isWindowModified()
    user.keys("Ctrl+Z")
    assert (user.picture, user.window.isWindowModified()) == ("S.#E", True)


def test_a_file_that_is_deleted_and_made_again_is_reloaded(launch, file):
    user = launch(file)
    file.unlink()
    user.until(user.window.isWindowModified)
    file.write_bytes(PAINTED)
    user.until(lambda: user.picture == "S#.E")
    assert not user.window.isWindowModified()


def test_with_edits_a_replacement_asks_and_so_does_saving_over_it(launch, file):
    user = launch(file)
    user.click((0, 2))
    user.will(lambda dialog: QTest.keyClick(dialog, Qt.Key.Key_Return))  # which keeps mine
    replace(file, PAINTED)
    user.until(lambda: not user.replies.pending)
    user.will("Cancel")
    user.keys("Ctrl+S")
    assert (user.picture, file.read_bytes()) == ("S.#E", PAINTED)
    user.will("Reload")
    replace(file, TEXT.replace(b"S..E", b"S##E"))
    user.until(lambda: user.picture == "S##E")


def test_a_change_just_before_a_save_is_not_overwritten_in_silence(launch, file):
    user = launch(file)
    user.flows.watcher._timer.stop()
    replace(file, PAINTED)
    user.will("Cancel")
    user.keys("Ctrl+S")
    assert file.read_bytes() == PAINTED


def test_pasted_and_imported_text_adds_dungeons(user, file):
    user.given("SE")
    QApplication.clipboard().setText("Sample Input\n1 1 3 S#E")
    user.keys("Ctrl+V")
    assert "Pasted text, line 1" in user.notice
    user.will(file)
    user.keys("Ctrl+I")
    assert (user.pictures, user.steps, user.document.source.path) == (["SE", "S#E", "S..E"], 2, None)


def test_dungeons_and_answers_are_copied_and_exported(launch, file):
    file.write_bytes(b"1 1 3\nS#E\n\n" + TEXT)
    user = launch(file)
    user.choose("copy_all")
    assert QApplication.clipboard().text() == file.read_text()
    user.will(as_answers, lambda dialog: dialog.accept(), as_input, file.with_name("one.in"))
    user.choose("export_text")
    assert file.with_suffix(".out").read_bytes() == b"Trapped!\nEscaped in 3 minute(s).\n"
    user.keys("Ctrl+PgDown")
    user.choose("export_dungeon")
    assert file.with_name("one.in").read_bytes() == TEXT


def test_answers_are_refused_for_an_unfinished_dungeon_by_name(user):
    user.given("SE", "S.")
    QApplication.clipboard().setText("mine")
    user.choose("copy_answers")
    assert "Dungeon 2 has no exit (E)" in user.notice
    assert QApplication.clipboard().text() == "mine"


def test_a_change_in_the_middle_of_a_save_is_not_overwritten(launch, file):
    def content(progress):
        replace(file, PAINTED)
        yield TEXT

    user = launch(file)
    user.flows.watcher._timer.stop()
    with pytest.raises(OSError, match="Another program"):
        user.flows.io.write(file, content)
    assert file.read_bytes() == PAINTED


def test_a_file_that_comes_back_or_is_only_touched_needs_no_question(launch, file):
    user = launch(file)
    file.rename(file.with_name("away"))
    user.until(user.window.isWindowModified)
    file.with_name("away").rename(file)
    user.until(lambda: not user.window.isWindowModified())
    user.click((0, 1))
    replace(file, TEXT)
    user.until(lambda: not user.document.source.is_outdated())
    assert (user.picture, user.window.isWindowModified()) == ("S#.E", True)


@pytest.mark.parametrize(
    ("action", "first", "suffix"),
    [("save_as", [], ".in"), ("export_text", [as_input], ".in"), ("export_text", [as_answers], ".out")],
)
def test_a_name_that_gets_a_suffix_replaces_no_file_unasked(user, tmp_path, action, first, suffix):
    def type_name(dialog):
        assert dialog.defaultSuffix() == ""  # GTK's dialog would add it after its own check
        type_file_name(dialog, tmp_path / "maze")
        dialog.accept()

    old = tmp_path / f"maze{suffix}"
    old.write_text("old")
    user.will(*first, type_name, "Cancel", lambda dialog: dialog.reject())
    user.choose(action)
    assert (old.read_text(), f"{old.name} already exists" in user.replies.seen[-2]) == ("old", True)
    user.will(*first, type_name, "Replace")
    user.choose(action)
    assert (list(tmp_path.iterdir()), old.read_text() == "old") == ([old], False)


def test_an_export_onto_the_open_file_is_refused(launch, file):
    file.write_bytes(b"1 1 2\nSE\n\n" + TEXT)
    user = launch(file)
    user.will(as_input, file.with_suffix(""), "Replace", "OK", file.with_name("other.in"))
    user.choose("export_dungeon")
    assert "open in this window" in user.replies.seen[3]
    assert (len(load(file)), len(load(file.with_name("other.in")))) == (2, 1)


def test_a_cancelled_export_reports_nothing(user):
    user.given("S.")
    user.will(as_input, lambda dialog: dialog.reject())
    user.choose("export_dungeon")
    assert (user.notice, user.views.status.currentMessage()) == ("", "")


def test_a_file_that_would_be_too_large_to_open_again_is_not_written(launch, file, monkeypatch):
    flat = b"4 1 1 S..E 1 1 2 SE"
    file.write_bytes(flat)
    monkeypatch.setattr(edit_limits, "MAX_INPUT_BYTES", len(flat) + 9)
    user = launch(file)
    user.will("Cancel")
    user.keys("Ctrl+S")
    assert ("may hold at most" in user.replies.seen[-1], file.read_bytes()) == (True, flat)
    user.keys("Ctrl+PgDown")
    user.choose("delete_dungeon")
    user.keys("Ctrl+S")
    assert len(load(file)) == 1


def test_a_dialog_that_has_just_closed_is_no_parent_for_the_next(user, monkeypatch):
    closed = QDialog(user.window)
    monkeypatch.setattr(QApplication, "activeWindow", lambda: closed)
    assert dialog_parent(user.window) is user.window
