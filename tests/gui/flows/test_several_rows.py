"""Several levels or dungeons, chosen in their lists."""

import pytest
from PySide6.QtWidgets import QApplication

from support.user import CTRL, SHIFT

FOUR = "S.. / #.. / .#. / ..E"


def choose(user, rows, first, *others):
    user.click_row(rows, first)
    for row in others:
        user.click_row(rows, row, CTRL)


def test_shift_and_ctrl_choose_levels_and_all_levels_is_the_case_of_all(user):
    user.given(FOUR)
    levels, all_levels = user.views.levels, user.actions.by_name["all_levels"]
    user.click_row(levels, 1)
    user.click_row(levels, 3, SHIFT)
    assert (user.state.chosen_levels.rows, user.document.level, all_levels.isChecked()) == (
        (1, 2, 3),
        3,
        False,
    )
    user.click_row(levels, 0, CTRL)
    assert all_levels.isChecked()
    user.click_row(levels, 0, CTRL)
    user.keys("Down")
    assert (user.state.chosen_levels.rows, user.document.level) == ((1, 2, 3), 2)
    user.keys("Up", "Up", "Down")
    assert user.state.chosen_levels.rows == (1,)
    user.keys("A")
    assert len(levels.selectedIndexes()) == 4
    user.click_row(levels, 2)
    assert (user.state.chosen_levels.rows, all_levels.isChecked()) == ((2,), False)


@pytest.mark.parametrize(
    ("tool", "expected"), [("B", "S.# / #.. / .## / ..E"), ("F", "S## / #.. / .#. / ..E")]
)
def test_a_tool_acts_on_the_chosen_levels_and_not_between_them(user, tool, expected):
    user.given(FOUR)
    choose(user, user.views.levels, 2, 0)
    user.keys(tool)
    user.click((0, 2))
    assert user.picture == expected


def test_fill_goes_through_the_chosen_levels_that_are_joined(user):
    user.given(FOUR)
    user.keys("F")
    choose(user, user.views.levels, 3, 0, 1)
    user.click((0, 2))
    assert user.picture == "S## / ### / .#. / ..E"


def test_a_selection_on_levels_with_a_gap_leaves_the_gap_alone(user):
    user.given("#.S. / #... / ##.E")
    choose(user, user.views.levels, 2, 0)
    user.keys("M")
    user.drag((0, 0), (0, 1))
    user.keys("H")
    assert user.picture == ".#S. / #... / ##.E"
    user.keys("Ctrl+X")
    assert user.picture == "..S. / #... / ...E"
    user.keys("Ctrl+V")
    assert user.picture == ".#S. / #... / ##.E"


@pytest.mark.parametrize(
    ("name", "expected", "chosen"),
    [
        ("fill_level", "S.. / ### / ### / ..E", (1, 2)),
        ("duplicate_level", "S.. / #.. / .#. / #.. / .#. / ..E", (3, 4)),
        ("delete_level", "S.. / ..E", (1,)),
        ("level_up", "#.. / .#. / S.. / ..E", (0, 1)),
        ("level_down", "S.. / ..E / #.. / .#.", (2, 3)),
    ],
)
def test_a_level_command_acts_on_the_chosen_levels_in_one_step(user, name, expected, chosen):
    user.given(FOUR)
    choose(user, user.views.levels, 1, 2)
    user.choose(name)
    assert (user.picture, user.steps, user.state.chosen_levels.rows) == (expected, 1, chosen)


def test_select_all_in_the_list_of_dungeons_chooses_them_all(user):
    user.given("SE", "S.E", "S#E")
    choose(user, user.views.dungeons, 1)
    user.state.editor.select_all()
    user.keys("Ctrl+A")
    assert (user.state.chosen_dungeons.rows, user.state.selection.box) == ((0, 1, 2), None)


def test_select_all_in_the_list_of_levels_chooses_them_all(user):
    user.given("S. / .. / .E")
    user.click_row(user.views.levels, 1)
    user.keys("Ctrl+A")
    assert (user.state.chosen_levels.rows, user.state.selection.box) == ((0, 1, 2), None)


def test_the_current_dungeon_stays_in_sight_in_its_list(user):
    def is_in_sight():
        return rows.viewport().rect().contains(rows.visualRect(rows.currentIndex()))

    rows = user.views.dungeons
    user.given("SE")
    user.document.append("Add", user.document.dungeons * 60)
    user.document.append("Add", user.document.dungeons[:1])
    assert (rows.currentIndex().row(), is_in_sight()) == (61, True)
    user.window.resize(1024, 500)
    user.until(lambda: user.window.height() < 720)
    assert is_in_sight()
    rows.scrollToTop()
    user.keys("Ctrl+L")
    assert is_in_sight()


def test_chosen_dungeons_are_moved_copied_exported_and_deleted_together(user, tmp_path):
    user.given("SE", "S.E", "S#E", "ES")
    choose(user, user.views.dungeons, 0, 2)
    user.drop_rows(user.views.dungeons, 4)
    assert (user.pictures, user.state.chosen_dungeons.rows) == (["S.E", "ES", "SE", "S#E"], (2, 3))
    user.will("Export…", tmp_path / "two.in")
    user.choose("export_dungeon")
    user.keys("Ctrl+X")
    assert (
        QApplication.clipboard().text()
        == (tmp_path / "two.in").read_text()
        == "1 1 2\nSE\n\n1 1 3\nS#E\n\n0 0 0\n"
    )
    assert user.pictures == ["S.E", "ES"]
