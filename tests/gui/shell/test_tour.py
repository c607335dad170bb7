"""All text of the editor is marked for translation. The fixture `tour` checks what each test shows."""

import pytest
from PySide6.QtWidgets import QMenu

from support.tour import ESCAPE, TRAP

PARTS = 3


@pytest.mark.qt_log_ignore("occurs outside target window")
def test_the_menus(tour):
    tour.place = "menus"
    for menu in tour.user.window.findChildren(QMenu):
        menu.popup(tour.user.window.pos())
        tour.look(menu)
        menu.close()


@pytest.mark.parametrize("part", range(PARTS))
def test_each_action_on_a_solved_dungeon(tour, part):
    user = tour.user
    for name, action in list(user.actions.by_name.items())[part::PARTS]:
        if name not in ("close", "quit") and not name.startswith(("theme", "move_", "paint_")):
            user.given(ESCAPE, TRAP)
            user.actions.by_name["solve"].trigger()
            was_checked = action.isChecked()
            tour.choose(name)
            if action.isChecked() != was_checked:
                action.trigger()
            user.state.playback.stop()


def test_playback(tour):
    tour.choose("by_dequeue")
    tour.play()


def test_files_that_are_missing_faulty_or_untidy(tour):
    for name in "4.in", "3.in", "2.in":
        tour.open(name)


def test_unfinished_dungeons_and_none(tour):
    tour.user.given("...", ESCAPE)
    tour.choose("solve", "copy_answers", "clear_level", "new")
    tour.user.given()
    tour.look()
