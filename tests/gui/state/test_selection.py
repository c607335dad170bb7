import pytest
from PySide6.QtWidgets import QApplication


def select(user, one, other):
    user.keys("M")
    user.drag(one, other)


def test_a_moved_piece_floats_over_what_it_passes(user):
    user.given("#S.... ...#.E")
    select(user, (0, 0), (1, 1))
    user.drag((0, 0), (0, 2))
    assert user.picture == "..#S.. .....E"
    user.drag((0, 2), (0, 1))
    assert (user.picture, user.steps) == (".#S... ...#.E", 2)


def test_a_piece_stops_before_its_marker_would_be_lost(user):
    user.given("#S..E")
    select(user, (0, 0), (0, 1))
    user.drag((0, 0), (0, 2), (0, 3), (0, 4))
    assert user.picture == "..#SE"


def test_escape_puts_a_dragged_piece_back(user):
    user.given("##.SE")
    select(user, (0, 0), (0, 1))
    user.press((0, 0))
    user.move((0, 1))
    user.keys("Esc")
    user.release((0, 1))
    assert (user.picture, user.steps) == ("##.SE", 0)


def test_a_copy_is_plain_rows_and_pastes_in_place_on_another_level(user):
    user.given(".S# .#E / ... ...")
    select(user, (0, 1), (1, 2))
    user.keys("Ctrl+C", "PgDown", "Ctrl+V")
    assert QApplication.clipboard().text() == "S#\n#E\n"
    assert user.picture == ".S# .#E / ..# .#."


def test_a_cut_marker_moves_to_another_dungeon(user):
    user.given("S#.E", "...E")
    select(user, (0, 0), (0, 1))
    user.keys("Ctrl+X", "Ctrl+PgDown", "Ctrl+V")
    assert user.pictures == ["...E", "S#.E"]


def test_rows_from_elsewhere_float_at_the_pointer(user):
    user.given("S.... ..... ....E")
    QApplication.clipboard().setText("##\n#.\n")
    user.move((1, 1))
    user.keys("Ctrl+V")
    user.drag((1, 1), (0, 2))
    assert user.picture == "S.##. ..#.. ....E"


@pytest.mark.parametrize(
    ("key", "expected"),
    [("H", ".#SE ...#"), ("V", "...E S#.#"), ("Del", "...E ...#")],
)
def test_a_selection_is_flipped_or_deleted(user, key, expected):
    user.given("S#.E ...#")
    select(user, (0, 0), (1, 2))
    user.keys(key)
    assert (user.picture, user.steps) == (expected, 1)


def test_a_selection_turns_about_its_middle_and_back(user):
    user.given("..#. S#.E ....")
    select(user, (1, 0), (1, 2))
    user.keys("Z")
    assert user.picture == ".S#. .#.E ...."
    user.keys("Shift+Z")
    assert user.picture == "..#. S#.E ...."


def test_a_turn_that_would_lose_a_marker_is_refused(user):
    user.given("S#.E")
    select(user, (0, 0), (0, 2))
    user.keys("Z")
    assert (user.picture, user.steps) == ("S#.E", 0)
    assert "off the dungeon" in user.notice


def test_a_selection_through_all_levels_moves_them_all(user):
    user.given("#S.E / .#..")
    user.keys("A")
    select(user, (0, 0), (0, 1))
    user.drag((0, 0), (0, 1))
    assert user.picture == ".#SE / ..#."


def test_undo_drops_a_floating_piece(user):
    user.given("#..SE")
    select(user, (0, 0), (0, 1))
    user.drag((0, 0), (0, 1))
    user.keys("Ctrl+Z")
    assert (user.picture, user.state.selection.box) == ("#..SE", None)


def test_without_a_selection_the_focused_list_is_meant(user):
    user.given("S. / #. / .E", "SE")
    user.click_row(user.views.levels, 1)
    user.keys("Ctrl+X")
    assert (user.picture, QApplication.clipboard().text()) == ("S. / .E", "#.\n")
    user.click_row(user.views.dungeons, 1)
    user.keys("Ctrl+X", "Ctrl+V", "Ctrl+V")
    assert user.pictures == ["S. / .E", "SE", "SE"]
    user.click((0, 0))
    user.keys("Del")
    assert len(user.pictures) == 3


def test_a_piece_keeps_floating_after_a_drag_that_returns_or_is_cancelled(user):
    user.given("..#... S....E")
    select(user, (0, 0), (0, 1))
    user.drag((0, 0), (0, 2))
    user.drag((0, 2), (0, 3), (0, 2))
    user.press((0, 2))
    user.move((0, 3))
    user.keys("Esc")
    user.release((0, 3))
    user.drag((0, 2), (0, 4))
    assert user.picture == "..#... S....E"
    assert user.steps == 2


def test_a_selection_does_not_outlive_its_dungeon(user):
    user.given("S..E")
    select(user, (0, 1), (0, 2))
    user.given("S##E")
    assert user.state.selection.box is None


def test_a_level_cut_from_the_list_is_pasted_as_a_new_level(user):
    user.given("S. / #. / .# / .E", "S.E")
    user.click_row(user.views.levels, 0)
    user.will("Delete Level")
    user.keys("Ctrl+X")
    user.click_row(user.views.levels, 1)
    user.keys("Ctrl+V", "Ctrl+V")
    assert (user.picture, user.document.level) == ("#. / .# / S. / .. / .E", 3)
    user.keys("Ctrl+PgDown", "Ctrl+V")
    assert (user.picture, "does not fit" in user.notice) == ("S.E", True)


def test_a_cancelled_cut_changes_nothing_and_reports_nothing(user):
    user.given("S. / .E")
    QApplication.clipboard().setText("mine")
    user.click_row(user.views.levels, 0)
    user.will("Cancel")
    user.keys("Ctrl+X")
    assert (user.steps, QApplication.clipboard().text(), user.views.status.currentMessage()) == (
        0,
        "mine",
        "",
    )


def test_a_room_that_is_moved_through_rock_leaves_rock(user):
    user.given("S.### ####E")
    user.keys("2")
    select(user, (0, 0), (0, 1))
    user.drag((0, 0), (0, 2))
    assert user.picture == "##S.# ####E"
