import random
import re
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.text.reader import loads
from dungeon_studio.core.text.writer import dumps
from dungeon_studio.gui.features.text_pane.feature import TextPaneFeature
from dungeon_studio.gui.state.source_file import SourceFile
from support.user import press_button

TEXT = "2 2 3\nS..\n...\n\n...\n..E\n\n0 0 0\n"
FAULTY = TEXT.replace("S..", "S#..")
OTHER = "1 1 2\nSE\n\n0 0 0\n"


@pytest.fixture(autouse=True)
def fixed_font(qapp):
    """Qt's offscreen platform asks for "monospace", which on Windows is no font's name."""
    if sys.platform == "win32":
        QFont.insertSubstitutions(
            "monospace", list(filter(QFontDatabase.isFixedPitch, QFontDatabase.families()))
        )


@pytest.fixture
def pane(user):
    user.flows.files.open_untitled(loads(TEXT) + loads(OTHER))
    user.keys("F9")
    return user.feature(TextPaneFeature).pane


def pixel(pane, line, column):
    return pane.box.character_area(pane.box._cursor_in(line, column)).topLeft().toPoint() + QPoint(1, 2)


def click(user, pane, line, column):
    user.drag_over(pane.box.viewport(), pixel(pane, line, column))


def shows(user, pane, text):
    user.until(lambda: pane.box.toPlainText() == text)


def paste_over_all(user, pane, text):
    click(user, pane, 0, 0)
    QGuiApplication.clipboard().setText(text)
    user.keys("Ctrl+A", "Ctrl+V")


@pytest.fixture
def faulty(user, pane):
    click(user, pane, 1, 1)
    user.keys("#")
    return pane


def test_it_is_built_on_first_use_and_follows_drawing_and_the_dungeon_in_view(user):
    assert "pane" not in vars(user.feature(TextPaneFeature))
    user.flows.files.open_untitled(loads(TEXT) + loads(OTHER))
    user.keys("F9")
    pane = user.feature(TextPaneFeature).pane
    shows(user, pane, TEXT)
    user.press((1, 1))
    shows(user, pane, TEXT.replace("S..\n...", "S..\n.#."))
    user.release((1, 1))
    user.keys("Ctrl+PgDown")
    shows(user, pane, OTHER)
    assert user.steps == 1
    user.keys("F9")
    assert not pane.isVisible()


def test_closing_it_gives_the_keys_back_to_the_grid(user, pane):
    click(user, pane, 1, 1)
    user.keys("F9")
    assert user.canvas.hasFocus()


def test_the_route_is_marked(user, pane):
    def tinted():
        image, places = pane.box.viewport().grab().toImage(), [(1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]
        plain = image.pixel(pixel(pane, 7, 9))
        return {(line - 1, at) for line, at in places if image.pixel(pixel(pane, line, at)) != plain}

    paste_over_all(user, pane, "1 2 4\nS.#E\n#...\n\n\n\n\n\n0 0 0")
    user.state.editor.move(None)
    assert tinted() == set()
    user.solve()
    assert tinted() == {(0, 1), (1, 1), (1, 2)}


def test_the_caret_and_the_pointer_follow_each_other(user, pane):
    user.move((1, 2))
    user.until(lambda: pane.box.caret_cell == (0, 1, 2))
    click(user, pane, 4, 1)
    assert (user.state.editor.hover, user.document.level) == ((1, 0, 1), 1)
    user.keys("Down")
    assert user.state.editor.hover == (1, 1, 1)
    user.move((0, 0))
    pane._refresh()
    assert pane.box.caret_cell == (1, 1, 1)  # it stays with whoever is typing


def test_a_run_of_typing_is_one_step_of_the_one_history(user, pane):
    user.click((1, 0))
    drawn = user.document.dungeons
    click(user, pane, 1, 1)
    user.keys("Del", "#", "Down", "Backspace", "#")
    first = dumps([user.document.current])
    assert (first, user.steps) == (TEXT.replace("S..\n...", "S#.\n##."), 2)
    click(user, pane, 4, 0)
    user.keys("#", "Del")
    assert user.steps == 3
    user.keys("Ctrl+Z")
    assert (pane.box.toPlainText(), pane.box.caret_cell) == (first, (1, 0, 0))
    user.keys("Ctrl+Z")
    assert user.document.dungeons is drawn
    user.keys("Ctrl+Z")
    assert (pane.box.toPlainText(), user.document.is_modified) == (TEXT, False)
    user.keys("Ctrl+Y", "Ctrl+Shift+Z")
    assert pane.box.toPlainText() == first


def test_typing_that_comes_to_nothing_is_no_step(user, faulty):
    user.keys("Backspace")
    assert (user.steps, user.window.isWindowModified(), faulty.cause.isVisible()) == (0, False, False)


@pytest.mark.parametrize("keyboard_cursor", [False, True])
def test_no_key_of_text_triggers_an_action(user, pane, keyboard_cursor):
    user.solve()
    user.options.keyboard_cursor.set(keyboard_cursor)
    click(user, pane, 1, 1)
    triggered, keys = [], ["Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V"]
    for name, action in user.actions.by_name.items():
        action.triggered.connect(lambda _=False, name=name: triggered.append(name))
        keys += [key.toString() for key in action.shortcuts()]
    plain = [key for key in keys if not re.search("Ctrl|Alt|Esc|F[0-9]", key)]
    assert {"B", "Del", "PgDown", "Space", "Home"} <= set(plain)
    user.keys(*keys[:4], *plain)
    assert triggered == []


def test_the_edit_menu_acts_on_the_text(user, pane):
    click(user, pane, 1, 1)
    for name in ("select_all", "cut"):
        user.choose(name)
    assert (QGuiApplication.clipboard().text(), pane.box.toPlainText()) == (TEXT, "")
    user.choose("paste")
    assert (pane.box.toPlainText(), len(user.document.dungeons)) == (TEXT, 2)


def test_a_selection_outlasts_a_refresh_that_was_put_off(user, pane):
    click(user, pane, 1, 1)
    pane._refresh()
    user.document.go_to_level(1)
    pane.box.selectAll()
    pane._refresh()
    assert pane.box.textCursor().hasSelection()


def test_valid_text_keeps_its_layout_and_may_hold_several_dungeons(user, pane):
    paste_over_all(user, pane, "2 1 2\ns.\n.e")
    assert (pane.box.toPlainText(), user.document.current.exit) == ("2 1 2\ns.\n.e", (1, 0, 1))
    paste_over_all(user, pane, "1 1 3\nS.E\n1 1 3\nS#E\n")
    assert user.pictures == ["S.E", "S#E", "SE"]
    user.keys("Ctrl+Z")
    assert len(user.pictures) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FAULTY, "line 2, column 4: expected 3 cells"),
        (TEXT + "my note", "line 9, column 1: this text belongs to no dungeon"),
        ("0 0 0", "expected a dungeon"),
        ("", "expected a dungeon"),
    ],
)
def test_faulty_text_shows_its_cause_and_leaves_the_dungeon(user, pane, text, cause):
    before = user.document.dungeons
    paste_over_all(user, pane, text)
    assert pane.cause.isVisible() and cause in pane.cause.text()
    assert user.document.dungeons is before and user.window.isWindowModified()


ROADS = {
    "drawing": lambda user, _: user.click((1, 1)),
    "undoing a stroke": lambda user, _: (user.click((1, 1)), user.keys("Ctrl+Z")),
    "undo and redo": lambda user, _: user.keys("Ctrl+Z", "Ctrl+Y"),
    "another dungeon": lambda user, _: user.keys("Ctrl+PgDown"),
    "reloading": lambda user, _: user.document.reload(loads(TEXT) + loads(OTHER), SourceFile()),
    "saving": lambda user, folder: (user.will(folder / "a.in"), user.keys("Ctrl+S")),
    "closing the pane": lambda user, _: user.keys("F9", "F9"),
    "presenting": lambda user, _: user.keys("F11", "Esc"),
    "opening": lambda user, _: (user.will("Cancel"), user.keys("Ctrl+O")),
    "a cancelled opening": lambda user, _: (
        user.will("Discard Text", lambda files: files.reject()),
        user.keys("Ctrl+O"),
    ),
    "a new file": lambda user, _: (user.will("Cancel"), user.keys("Ctrl+N")),
    "closing the window": lambda user, _: (user.will("Cancel"), user.keys("Ctrl+W")),
    "discarding, undone": lambda user, _: (press_button(user.window, "Discard Text"), user.keys("Ctrl+Z")),
}


@pytest.mark.qt_log_ignore("occurs outside target window")  # the offscreen screen is very small
@pytest.mark.parametrize("road", ROADS)
def test_faulty_text_is_kept_and_can_still_be_mended(user, faulty, tmp_path, road):
    ROADS[road](user, tmp_path)
    faulty._refresh()
    assert faulty.isVisible() and faulty.box.toPlainText() == FAULTY and user.window.isWindowModified()
    click(user, faulty, 1, 2)
    user.keys("Del")
    assert list(user.document.dungeons) == loads(TEXT.replace("S..", "S#.")) + loads(OTHER)
    assert user.document.place.dungeon == 0


@pytest.mark.parametrize(("action", "index"), [("dungeon_later", 1), ("delete_dungeon", 1)])
def test_faulty_text_follows_its_dungeon_or_becomes_a_new_one(user, faulty, action, index):
    user.choose(action)
    user.keys("Del")
    assert list(user.document.dungeons) == loads(OTHER) + loads(TEXT.replace("S..", "S#."))
    assert user.document.place.dungeon == index


def test_faulty_text_goes_once_the_user_agrees(user, faulty):
    user.will("Discard Text", "Create")
    user.keys("Ctrl+N")
    shows(user, faulty, dumps(user.document.dungeons))
    assert not user.window.isWindowModified()


def test_faulty_text_is_recovered(user, faulty, launch):
    assert user.application.rescue()
    user.flows.autosave.copy.release()
    user.will("Recover")
    second = launch()
    assert second.feature(TextPaneFeature).pane.isVisible()
    shows(second, second.feature(TextPaneFeature).pane, FAULTY)
    assert second.document.dungeons == user.document.dungeons


@pytest.mark.parametrize(
    ("shape", "is_on"), [((40, 40, 40), True), ((40, 40, 41), False), ((1, 2001, 1), False)]
)
def test_it_says_that_it_is_off_for_a_large_dungeon(user, pane, shape, is_on):
    user.flows.files.open_untitled([blank(shape)])
    pane._refresh()
    assert (pane.box.isVisible(), pane.too_large.isVisible()) == (is_on, not is_on)


def test_a_huge_paste_is_refused(user, pane):
    paste_over_all(user, pane, "." * 200_000)
    assert "too long" in user.notice and pane.box.toPlainText() == TEXT


def test_a_whole_level_of_30_by_30_is_in_sight(user, pane):
    user.keys("F9")
    user.window.resize(1366, 720)
    user.flows.files.open_untitled(generate("random", (30, 30, 30), 1))
    user.document.go_to_level(17)
    user.keys("F9")
    user.until(lambda: pane.box.caret_cell and pane.box.caret_cell[0] == 17)
    assert (user.window.width(), pane.box.horizontalScrollBar().maximum()) == (1366, 0)
    assert all(pane.box.viewport().rect().contains(pixel(pane, 17 * 31 + line, 30)) for line in (1, 30))


def test_the_pane_gives_way_in_a_window_too_narrow_for_thirty_columns(user):
    user.window.resize(820, 600)
    user.keys("F8", "F9")
    assert user.window.width() == 820


@pytest.mark.parametrize("seed", range(3))
def test_after_any_typing_the_text_and_the_document_agree_and_undo_gives_the_start(user, pane, seed):
    choices, first = random.Random(seed), user.document.dungeons
    keys = ["#", ".", "Del", "Backspace", "Return", "Up", "Down", "Left", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]
    keys += ["Ctrl+PgDown", "Ctrl+PgUp", "Ctrl+D"]
    for _ in range(150):
        if choices.random() < 0.2 or not pane.box.hasFocus():
            click(user, pane, choices.randrange(6), choices.randrange(3))
        user.keys(choices.choice(keys))
        QApplication.processEvents()
        text, faulty_text = pane.box.toPlainText(), user.document.faulty_text
        assert text == faulty_text.text if faulty_text else loads(text) == [user.document.current]
    while user.steps:
        user.document.undo()
    assert user.document.dungeons is first and pane.box.toPlainText() != "" and not user.document.faulty_text


def test_faulty_text_does_not_pass_to_a_dungeon_that_only_equals_its_own(user, pane):
    user.choose("duplicate_dungeon")
    paste_over_all(user, pane, "1 1 3")
    user.choose("delete_dungeon")
    paste_over_all(user, pane, "1 1 3\nS#E\n")
    assert user.pictures == ["S.. ... / ... ..E", "SE", "S#E"]


def test_faulty_text_stays_in_sight_after_the_last_dungeon_is_deleted(user, faulty):
    for _ in range(2):
        user.choose("delete_dungeon")
    assert (user.pictures, user.document.faulty_text.text) == ([], FAULTY)
    assert user.feature(TextPaneFeature).pane.box.isVisible()


def test_a_save_says_that_it_left_faulty_text_out_until_the_text_is_valid(user, pane, faulty, tmp_path):
    user.will(tmp_path / "a.in")
    user.keys("Ctrl+S")
    assert "was not saved" in user.notice
    paste_over_all(user, pane, TEXT)
    assert not user.views.notices.isVisible()
