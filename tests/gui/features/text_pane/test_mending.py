"""Text that cannot be read opens in the text pane."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dungeon_studio.gui.features.text_pane.feature import TextPaneFeature
from support.sets import write_folder
from support.user import press_button

BROKEN = b"1 1 4\nS..\n\n0 0 0\n"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.in").write_bytes(BROKEN)
    return tmp_path / "a.in"


def pane_of(user):
    pane = user.feature(TextPaneFeature).pane
    user.until(lambda: pane.box.hasFocus() and pane.box.viewport().rect().contains(pane.box.cursorRect()))
    return pane


@pytest.mark.parametrize(("before", "encoding"), [(0, "utf-16"), (500, "ascii")])
def test_a_file_is_mended_from_the_caret_and_changes_only_when_saved(launch, file, before, encoding):
    text = "1 1 2\r\nSE\r\n\r\n" * before + "1 1 4\r\nS.\r\n\r\n0 0 0\r\n"
    file.write_bytes(text.encode(encoding))
    user = launch(file)
    pane = pane_of(user)
    assert f"line {3 * before + 2}, column 3" in pane.cause.text() and not user.window.isWindowModified()
    QTest.keyClicks(pane.box, ".")
    assert "column 4" in pane.cause.text()
    user.keys("Ctrl+S")
    QTest.keyClicks(pane.box, "E")
    assert (user.picture, user.window.isWindowModified()) == ("S..E", True)
    assert file.read_bytes() == text.encode(encoding)
    user.keys("Ctrl+S")
    assert file.read_bytes() == text.replace("S.", "S..E").encode()


def test_a_fault_far_along_a_row_is_in_sight(launch, file):
    file.write_text("1 2 400\n" + "." * 400 + "\n" + "." * 390 + "x" + "." * 9)
    box = pane_of(launch(file)).box
    assert box.toPlainText()[box.textCursor().position()] == "x"


def test_only_text_that_was_typed_in_is_asked_about(launch, file):
    assert launch(file).window.close()
    user = launch(file)
    QTest.keyClicks(pane_of(user).box, "x")
    user.will("Cancel")
    assert not user.window.close()


def test_discarding_an_unreadable_file_brings_back_the_document_and_its_set(launch, file, tmp_path):
    user = launch(write_folder(tmp_path))
    user.click((0, 1))
    user.keys("Ctrl+Z")
    user.flows.files.open(file)
    assert user.document.is_only_text and user.flows.files.recent == [tmp_path / "tests"]
    press_button(pane_of(user), "Discard Text")
    assert (user.picture, user.state.open_set.current, user.document.can_redo) == ("S..E", "1.in", True)


def test_once_the_refused_line_of_a_pasted_page_is_deleted_the_rest_is_read(user):
    user.given("SE")
    page = "My maze\n1 1 3\nS.E\n0 0 0\nOutput\n"
    user.flows.clipboard.paste(f"S#E\n{page}")
    pane_of(user).box.setPlainText(page)
    assert (user.pictures, user.document.faulty_text) == (["SE", "S.E"], None)


def test_other_dungeons_do_not_replace_the_unreadable_file_unasked(launch, file):
    user = launch(file)
    user.will("Add", "Cancel")
    user.choose("add_dungeon")
    user.keys("Ctrl+S")
    assert "Overwrite a.in?" in user.replies.seen[-1] and file.read_bytes() == BROKEN


def test_the_pane_follows_a_file_that_is_mended_in_another_editor(launch, file):
    user = launch(file)
    file.write_bytes(BROKEN.replace(b"S..", b"S."))
    user.until(lambda: "column 3" in pane_of(user).cause.text())
    file.write_bytes(BROKEN.replace(b"S..", b"S..E"))
    user.until(lambda: user.pictures == ["S..E"])
    assert not user.document.has_unsaved_work


def test_pasted_text_is_added_once_it_is_mended(user):
    user.given("SE")
    QApplication.clipboard().setText(BROKEN.decode())
    user.keys("Ctrl+V")
    QTest.keyClicks(pane_of(user).box, "E")
    assert user.pictures == ["SE", "S..E"]
