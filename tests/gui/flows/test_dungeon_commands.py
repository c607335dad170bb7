import pytest
from PySide6.QtTest import QTest

from dungeon_studio.core import solve
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.gui.state import edit_limits
from support.user import LEFT, press_button


def type_size(dialog, shape):
    for box, side in zip(dialog.fields.boxes, shape, strict=True):
        box.selectAll()
        QTest.keyClicks(box, str(side))


def test_new_offers_an_empty_3_by_10_by_10_with_markers_in_opposite_corners(user):
    user.will("Create")
    user.keys("Ctrl+N")
    (dungeon,) = user.document.dungeons
    assert (dungeon.shape, dungeon.start, dungeon.exit) == ((3, 10, 10), (0, 0, 0), (2, 9, 9))
    assert not dungeon.walls.any()


def test_in_a_new_solid_dungeon_a_drag_from_the_start_digs(user):
    def solid(dialog):
        type_size(dialog, (4096, 4096, 2))
        assert not dialog.accept_button.isEnabled()
        assert "16,777,216" in dialog.remark.text()
        type_size(dialog, (1, 2, 2))
        press_button(dialog, "Solid, to dig into")
        press_button(dialog, "Add")

    user.will(solid)
    user.choose("add_dungeon")
    assert (user.picture, user.options.material.value, len(user.pictures)) == ("S# #E", "open", 3)
    user.drag((0, 0), (0, 1))
    assert user.picture == "S. #E"


def test_dungeons_are_duplicated_reordered_and_deleted(user):
    user.given("SE", "S.E")
    user.choose("duplicate_dungeon")
    user.drag_row(user.views.dungeons, 2, 0)
    assert (user.pictures, user.document.place.dungeon) == (["S.E", "SE", "SE"], 0)
    for _ in range(3):
        user.choose("delete_dungeon")
    assert user.views.welcome.isVisible()
    user.will("Add")
    press_button(user.views.welcome, "Add a Dungeon…")
    assert user.canvas.isVisible()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("insert_above", ".. / S# / .E"),
        ("insert_below", "S# / .. / .E"),
        ("duplicate_level", "S# / .# / .E"),
        ("level_down", ".E / S#"),
        ("clear_level", "S. / .E"),
        ("invert_level", "S. / .E"),
        ("flip_columns", "#S / E."),
        ("flip_levels", ".E / S#"),
        ("rotate_right", "S # / . E"),
        ("rotate_left", "# S / E ."),
        ("swap_levels_columns", "S. / #E"),
    ],
)
def test_a_command_is_one_step(user, name, expected):
    user.given("S# / .E")
    user.choose(name)
    assert (user.picture, user.steps) == (expected, 1)
    user.keys("Ctrl+Z")
    assert (user.picture, user.window.isWindowModified()) == ("S# / .E", False)


def test_levels_are_chosen_by_click_and_key_and_reordered_by_drag(user):
    user.given("S. / #. / .E")
    user.click_row(user.views.levels, 2)
    user.keys("Up")
    user.until(lambda: user.document.level == user.views.levels.currentIndex().row() == 1)
    user.choose("fill_level")
    user.drag_row(user.views.levels, 0, 2)
    assert (user.picture, user.document.level) == ("## / .E / S.", 2)


def test_deleting_a_level_warns_of_its_marker_and_spares_the_last(user):
    user.given("S. / .E")
    user.will("Cancel", "Delete Level")
    user.choose("delete_level")
    assert user.picture == "S. / .E"
    user.choose("delete_level")
    assert "S will be cut off" in user.replies.seen[-1]
    user.click_row(user.views.levels, 0)
    user.keys("Del")
    assert (user.picture, user.notice) == (".E", "The last level cannot be deleted.")


def test_resize_warns_before_a_marker_is_cut_off(user):
    def shrink_to_the_east(dialog):
        type_size(dialog, (1, 1, 2))
        assert dialog.remark.text() == "E will be cut off."
        QTest.mouseClick(dialog.compass.button(5), LEFT)
        assert dialog.remark.text() == "S will be cut off."
        press_button(dialog, "Resize")

    user.given("S#E")
    user.will(shrink_to_the_east)
    user.keys("Ctrl+R")
    assert (user.picture, user.verdict) == ("#E", "The dungeon has no start (S).")


def test_undo_goes_to_the_place_that_it_changes(user):
    user.given("S.E", "S.. / ..E")
    user.keys("Ctrl+PgDown", "PgDown")
    user.click((0, 0))
    user.keys("Ctrl+PgUp")
    user.click((0, 1))
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.document.place == (1, 1)
    user.keys("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert (user.document.place, user.pictures) == ((0, 0), ["S#E", "S.. / #.E"])


def test_the_generator_dialog_adds_what_it_previews(user):
    def choose(dialog):
        dialog.kind.setCurrentText("Rooms")
        type_size(dialog, (1, 1, 1))
        user.until(lambda: not dialog.accept_button.isEnabled())
        assert "no room" in dialog.outcome.text()
        type_size(dialog, (4, 6, 2))
        dialog.seed.setValue(7)
        user.until(lambda: dialog.first)
        assert dialog.outcome.text().startswith("Escaped")
        press_button(dialog, "Add")

    user.will(choose)
    user.keys("Ctrl+G")
    assert [user.document.current] == generate("rooms", (4, 6, 2), 7)


def test_the_generator_dialog_gives_all_dungeons_one_answer_or_names_the_longest(user):
    def choose(dialog):
        type_size(dialog, (1, 1, 9))
        dialog.minutes.setValue(20)
        user.until(lambda: not dialog.accept_button.isEnabled())
        assert "the longest was 8" in dialog.outcome.text()
        type_size(dialog, (3, 7, 7))
        dialog.count.setValue(3)
        user.until(lambda: dialog.first)
        press_button(dialog, "Add")

    user.will(choose)
    user.keys("Ctrl+G")
    assert [solve(each).minutes for each in user.document.dungeons[-3:]] == [20, 20, 20]


@pytest.mark.parametrize(("choice", "ends"), [(None, "far"), ("In opposite corners", "corners")])
def test_the_generator_dialog_adds_a_count_of_dungeons_as_one_step(user, choice, ends):
    def choose(dialog):
        dialog.kind.setCurrentText("Random")
        if choice:
            dialog.ends.setCurrentText(choice)
        dialog.seed.setValue(7)
        dialog.count.setValue(3)
        user.until(lambda: dialog.first)
        assert dialog.outcome.text().startswith("The first of 3 dungeons: Escaped")
        press_button(dialog, "Add")

    user.given("S#.E")
    user.will(choose)
    user.keys("Ctrl+G")
    assert list(user.document.dungeons[1:]) == generate("random", (3, 15, 15), 7, 3, ends=ends)
    assert user.steps == 1


def test_the_generator_dialog_adds_the_pitfalls(user):
    def choose(dialog):
        dialog.kind.setCurrentText("Pitfalls")
        assert not dialog.count.isVisible()
        user.until(lambda: dialog.first)
        press_button(dialog, "Add")

    user.given("S#.E")
    user.will(choose)
    user.keys("Ctrl+G")
    assert list(user.document.dungeons[1:]) == pitfalls()


def test_an_edit_is_refused_if_the_file_could_not_be_opened_again(user, monkeypatch):
    monkeypatch.setattr(edit_limits, "MAX_INPUT_BYTES", 20)
    user.given("S.E")
    user.choose("duplicate_dungeon")
    assert user.pictures == ["S.E"]
    assert "A file may hold at most" in user.notice
