import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from dungeon_studio.core.translation import without_mnemonic
from dungeon_studio.gui.window.actions import key_names


def entries(menu):
    """The entries of a menu and its submenus, but for recent files, examples and languages."""
    shown = [each for each in menu.actions() if not each.isSeparator()]
    submenus = [each.menu() for each in shown if each.menu() and "Example" not in each.iconText()]
    return [*shown, *(entry for each in submenus for entry in entries(each))]


def test_the_menus_have_at_most_110_entries(user):
    assert 90 < len(entries(user.window.menuBar())) - len(user.window.menuBar().actions()) <= 110


def test_f1_lists_every_action_with_its_keys(user):
    def read(dialog):
        items = dialog.tree.findItems("", Qt.MatchFlag.MatchContains)
        listed.extend((item.text(0).split(" ▸ ")[-1], item.text(2)) for item in items)
        dialog.reject()

    listed = []
    user.will(read)
    user.keys("F1")
    for row in user.actions.table:
        assert (without_mnemonic(row.text), ", ".join(key_names(row.keys))) in listed
        for key in key_names(row.keys)[:1]:
            assert f"({key})" in user.actions.by_name[row.name].toolTip()


@pytest.mark.parametrize(
    ("words", "downs", "picture"),
    [("east FLIP", 0, "E#S"), ("flip", 3, "S # E"), ("h", 0, "E#S"), ("remove the fewest", 0, "S#E")],
)
def test_the_list_of_actions_runs_the_chosen_one_if_it_is_enabled(user, words, downs, picture):
    def search(dialog):
        QTest.keyClicks(dialog.search, words)
        for key in *[Qt.Key.Key_Down] * downs, Qt.Key.Key_Return, Qt.Key.Key_Escape:
            if dialog.isVisible():
                QTest.keyClick(dialog.search, key)

    user.given("S#E")
    user.will(search)
    user.keys("Ctrl+Shift+P")
    assert user.picture == picture


def test_every_button_says_in_a_sentence_what_it_does(user):
    user.keys("F11", "Esc")
    actions = {button.defaultAction() for button in user.window.findChildren(QToolButton)} - {None}
    assert len(actions) > 30
    assert [each.toolTip() for each in actions if not re.search(r"\n[A-Z].* .*\.$", each.toolTip())] == []


def test_the_view_switch_shows_the_view_and_a_second_click_keeps_it(user):
    buttons = user.views.tools.views.buttons
    for index, view in (1, "sheet"), (1, "sheet"), (2, "stack"), (2, "stack"), (0, "grid"):
        QTest.mouseClick(buttons[index], Qt.MouseButton.LeftButton)
        assert user.options.view.value == view
        assert [each.isChecked() for each in buttons] == [each == index for each in range(3)]


def test_a_flip_acts_on_the_selection_or_else_on_the_dungeon(user):
    user.given("S#..E")
    user.keys("H")
    assert user.picture == "E..#S"
    user.keys("M")
    user.drag((0, 1), (0, 3))
    user.keys("H")
    assert user.picture == "E#..S"
