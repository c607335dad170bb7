"""What a user of other editors expects: any maze comes in, Space pans, and nothing moves by itself."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.gui.drawing.flat import adjacent_levels
from dungeon_studio.gui.features.text_pane.feature import TextPaneFeature
from dungeon_studio.gui.widgets.dialog import FRAME_SIZE
from support import drawn
from support.data import DATA
from support.user import CTRL, LEFT, PLAIN, User, catch_up, press_button


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.keys("Ctrl+V")


def test_rows_with_s_and_e_are_a_dungeon_unless_they_are_our_own_selection(user):
    user.given("S.E ... ...")
    paste(user, "S#\n.E\n")
    assert user.pictures == ["S.E ... ...", "S# .E"]
    assert user.notice.splitlines() == [
        "1 dungeon added",
        "Pasted text, line 1: there is no header, so the size is taken to be 1×2×2",
    ]
    user.keys("Ctrl+A", "Ctrl+C", "Ctrl+PgUp", "Ctrl+V")
    assert user.pictures == ["S#E ... ...", "S# .E"]


@pytest.mark.parametrize("is_opened", [False, True])
def test_a_maze_in_other_letters_becomes_a_dungeon_once_each_has_a_meaning(user, is_opened):
    path = DATA / "other-letters/letters-a-b.txt"
    user.flows.files.open(path) if is_opened else paste(user, path.read_text())
    pane = user.feature(TextPaneFeature).pane
    buttons = {each.accessibleName(): each for each in pane.symbols.findChildren(QToolButton)}
    assert pane.preview.isVisible() and not buttons["a blank: Start"].isEnabled()
    for name in "a blank: Open", "'B': Start", "'A': Start", "'B': Exit":
        assert not pane.symbols.use.isEnabled()
        buttons[name].click()
    room = "###### #S...# #.##.# #...E# ######"
    assert pane.preview.scene.dungeon == drawn.dungeon(room)
    press_button(pane, "Use as a Dungeon")
    user.until(user.canvas.isVisible)
    assert user.picture == room and user.document.source.loses_text == is_opened


def test_a_paste_goes_to_every_chosen_level(user):
    user.given("#.S / ... / ... / ..E")
    user.keys("M")
    user.drag((0, 0), (0, 1))
    user.keys("Ctrl+C")
    user.click_row(user.views.levels, 1)
    user.click_row(user.views.levels, 3, CTRL)
    user.keys("Ctrl+V")
    assert (user.picture, user.steps) == ("#.S / #.. / ... / #.E", 1)


def test_space_pans_while_it_is_held_and_plays_when_it_is_tapped(user):
    user.keys(*["Ctrl++"] * 5)
    origin, middle = user.canvas.view_box.origin, user.canvas.viewport().rect().center()
    QTest.keyPress(user.window.windowHandle(), Qt.Key.Key_Space)
    user.drag_over(user.canvas.viewport(), middle, middle + QPoint(0, 30))
    QTest.keyRelease(user.window.windowHandle(), Qt.Key.Key_Space)
    assert (user.canvas.view_box.origin - origin, user.steps, user.position) == (QPointF(0, 30), 0, None)
    user.keys("Space")
    assert user.state.playback.is_playing


def test_inertia_changes_no_level_in_mid_drag(user):
    user.press((0, 1))
    at, phase = QPointF(user.pixel((0, 1))), Qt.ScrollPhase.ScrollMomentum
    QApplication.sendEvent(
        user.canvas.viewport(), QWheelEvent(at, at, QPoint(), QPoint(0, -600), LEFT, PLAIN, phase, False)
    )
    assert user.document.level == 0
    user.release((0, 1))


@pytest.mark.parametrize("tool", ["R", "L", "M"])
def test_the_pointer_shows_the_tool_and_a_drag_its_size(user, tool):
    user.given("S... .... ...E")
    user.move((1, 0))
    brush = user.canvas.viewport().cursor()
    user.keys(tool)
    assert user.canvas.viewport().cursor() != brush
    user.press((0, 1))
    user.move((1, 3))
    assert user.state.editor.gesture.size(user.state.editor.pointer) == "2×3"
    user.release((1, 3))


def test_the_preview_has_the_colour_of_the_material(user):
    user.given("S.#E")
    user.move((0, 1))
    assert QColor(user.colour((0, 1))).lightness() < 190
    user.keys("2")
    user.move((0, 2))
    assert QColor(user.colour((0, 2))).lightness() > 160


def test_nothing_shifts_with_a_tool_or_a_notice(user):
    def places():
        return [each.geometry() for each in (user.canvas, *user.views.tools.findChildren(QToolButton))]

    before = places()
    user.keys("R")
    user.flows.ui.notice("A long notice. " * 40 + "\nAnd more.")
    catch_up()
    assert places() == before
    user.will("OK")
    press_button(user.views.notices, "Notes…")
    assert "And more." in user.replies.seen[-1]


def test_what_has_nothing_to_say_is_not_there(user):
    steppers, search = user.views.playback_bar.controls.steppers, user.views.search
    assert (steppers.isVisible(), search.isVisible()) == (False, False)
    user.keys("Ctrl+PgDown")
    user.solve()
    assert search.dig.isVisible() and not search.chart.isVisible()
    user.keys("Home")
    assert steppers.isVisible() and search.chart.isVisible()


def test_where_stairs_are_the_rule_they_are_marked_only_near_the_pointer(user, monkeypatch):
    counts = []
    monkeypatch.setattr(adjacent_levels, "_paint_chevrons", lambda *given: counts.append(given[4].sum()))
    user.flows.files.open_untitled([blank((3, 10, 10))])
    user.move((5, 5))
    user.canvas.grab()
    assert (
        max(counts) == 21 and user.canvas.legend.entries["stairs down"].label == "most cells have stairs down"
    )


def test_resize_previews_and_add_dungeon_remembers(user):
    def grow(dialog):
        dialog.fields.boxes[1].setValue(3)
        assert dialog.preview.scene.dungeon == drawn.dungeon("... S#E .#.")
        press_button(dialog, "Resize")

    def solid(dialog):
        dialog.fields.boxes[0].setValue(7)
        dialog.solid.setChecked(True)
        press_button(dialog, "Add")

    user.given("... S#E")
    user.will(grow, solid, "Add")
    user.keys("Ctrl+R", "Ctrl+Shift+N", "Ctrl+Shift+N")
    assert user.document.dungeons == (drawn.dungeon("... S#E .#."), *[blank((7, 10, 10), wall=True)] * 2)


def test_generating_replaces_only_an_untouched_blank_dungeon(user):
    user.will("Create", "Add", "Add")
    user.keys("Ctrl+N", "Ctrl+G")
    assert [each.shape for each in user.document.dungeons] == [(3, 15, 15)]
    user.keys("Ctrl+G")
    assert len(user.document.dungeons) == 2


def test_two_windows_fit_side_by_side_and_share_dungeons(user):
    user.keys("Ctrl+C")
    user.choose("new_window")
    other = User(user.application, user.application.controllers[-1], user.qtbot, user.replies)
    other.window.resize(676, 700)
    other.keys("Ctrl+V")
    assert other.picture == user.picture and other.window.width() == 676 and other.canvas.width() > 400
    assert other.window.findChild(QToolButton, "solve").isVisible()


def test_a_second_launch_does_not_reopen_a_file_that_is_open(launch, tmp_path):
    (path := tmp_path / "a.in").write_text("1 1 2\nSE\n\n0 0 0\n")
    first = launch(path)
    assert launch().document.source.path is None
    first.window.close()
    assert launch().document.source.path == path


def test_a_level_of_30_by_30_gets_360_pixels_on_a_small_laptop(user):
    user.flows.files.open_untitled([blank((30, 30, 30))])
    user.window.resize(QSize(1024, 576) - FRAME_SIZE)
    user.solve()
    assert user.canvas.view_box.cell * 30 >= 360
