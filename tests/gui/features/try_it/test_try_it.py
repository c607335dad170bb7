import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDockWidget, QLabel, QWidget

from dungeon_studio.gui.features.try_it.feature import TryIt
from dungeon_studio.gui.views.canvas import overlay
from support.user import press_button

LOOP = "S.. .#. ... / ### ### #.E"
"""Both ways round the wall take 5 minutes."""


@pytest.fixture
def try_it(user):
    user.given(LOOP, "S.# ##E")
    user.keys("T")
    return user.feature(TryIt)


def told(try_it):
    return try_it.bar.headline.text(), try_it.bar.sentence.text()


def legend(user):
    user.canvas.grab()
    return {entry.label for entry in user.canvas.legend.entries.values()}


def test_a_shortest_route_other_than_ours_is_right_and_nothing_is_edited(user, try_it):
    user.press((0, 0))
    for cell in (0, 2), (2, 2):
        user.move(cell)
    assert (told(try_it)[0], user.state.model.scene().analysis) == ("4 minutes so far", None)
    user.keys("PgDown")
    user.release((2, 2))
    assert told(try_it) == ("Right: out in 5 minutes", "No route is shorter than yours.")
    user.until(lambda: user.state.gate.solution)
    user.keys("PgUp")
    assert {"route", "your walk"} <= legend(user)
    assert user.state.gate.solution.route.cell(1) != try_it.exercise.walk[1]
    assert (user.picture, user.steps) == (LOOP, 0)


def test_a_longer_walk_is_told_where_it_first_lost_time(user, try_it):
    user.keys("Right", "Right", "Down", "Down", "Left", "PgDown", "Right")
    assert told(try_it)[0] == "You took 7 minutes; 5 is enough"
    assert (user.state.cursor.cell, "first step that lost time" in legend(user)) == ((0, 2, 1), True)
    press_button(try_it.bar, "Start Again")
    assert (told(try_it)[0], user.state.gate.solution) == ("0 minutes so far", None)


def test_a_refused_move_says_why_and_going_back_takes_steps_back(user, try_it):
    user.click((1, 1))
    assert "diagonal" in told(try_it)[1]
    user.keys("Right", "Down")
    assert (told(try_it), "a wall" in legend(user)) == (("1 minute so far", "A wall is in the way."), True)
    user.press((0, 1))
    for _ in range(2):
        user.state.editor.go_to_level(1)  # as the wheel does
        assert (user.document.level, "no stairs" in told(try_it)[1]) == (0, True)
    user.release((0, 1))
    user.drag((0, 1), (0, 2), (2, 2), (1, 2))
    user.keys("Backspace")
    assert try_it.exercise.walk == ((0, 0, 0), (0, 0, 1), (0, 0, 2))
    user.click((0, 0))
    assert told(try_it)[0] == "0 minutes so far"


@pytest.mark.parametrize(("offset", "level"), [(-9, 0), (9, 2)])
def test_stairs_are_taken_by_their_marks(user, offset, level):
    user.given(".# / S# / .E")
    user.keys("T")
    for kind in QTest.mousePress, QTest.mouseRelease:
        user.send(kind, user.canvas.viewport(), user.pixel((0, 0)) + QPoint(0, offset))
    assert (user.feature(TryIt).exercise.walk[-1], user.document.level) == ((level, 0, 0), level)


def test_trapped_is_an_answer_and_each_dungeon_begins_anew(user, try_it):
    press_button(try_it.bar, "Trapped!")
    assert told(try_it)[0] == "There is a way out in 5 minutes"
    user.keys("Ctrl+PgDown")
    user.until(lambda: told(try_it)[0] == "0 minutes so far")
    assert user.state.gate.solution is None
    press_button(try_it.bar, "Trapped!")
    assert told(try_it)[0] == "Right: there is no way out"


def test_only_asking_shows_the_answer_and_leaving_brings_the_editor_back(user):
    user.given("S..E ....")
    user.click((0, 1))
    user.solve()
    user.keys("T", "Space", "End", "F6", "Ctrl+Z")
    try_it = user.feature(TryIt)
    assert (user.state.model.scene().analysis, user.views.dungeons.verdict(0)) == (None, None)
    assert (user.actions.by_name["undo"].isEnabled(), user.views.playback_bar.isVisible()) == (False, False)
    user.keys("F5")
    user.until(lambda: told(try_it)[0] == "There is a way out in 5 minutes" and not user.is_solving)
    user.keys("Esc")
    assert (try_it.bar.isVisible(), user.views.playback_bar.isVisible()) == (False, True)
    user.click((1, 3))
    assert user.picture == "S#.E ...#"


def test_being_the_search_explains_each_wrong_cell_and_ends_with_a_tally(user, try_it):
    press_button(try_it.bar, "Be the Search")
    for cell, words in [
        ((1, 1), "a wall"),
        ((0, 0), "already reached"),
        ((0, 2), "Not yet"),
        ((1, 0), "1 more"),
    ]:
        user.click(cell)
        assert words in told(try_it)[1]
    assert "guessed right" in legend(user)
    user.click((0, 1))
    assert told(try_it)[0] == "Which cells does minute 2 reach?"
    for _ in range(2):
        press_button(try_it.bar, "Show Me")
    user.keys("F2")
    for cell in (1, 2, 1), (0, 2, 2):
        user.click(cell)
    assert (user.state.gate.solution, "route" in legend(user)) == (None, False)
    user.click((1, 2, 2))
    assert told(try_it) == ("Escaped in 5 minute(s).", "Cells that you found: 5 of 9. Wrong guesses: 3.")


def test_the_search_may_say_trapped_only_once_it_has_run_out_of_cells(user):
    user.given("S.# ##E")
    user.keys("T")
    try_it = user.feature(TryIt)
    press_button(try_it.bar, "Be the Search")
    press_button(try_it.bar, "Trapped!")
    assert "too soon" in told(try_it)[1]
    user.click((0, 1))
    assert told(try_it)[0] == "Which cells does minute 2 reach?"
    press_button(try_it.bar, "Trapped!")
    assert told(try_it) == ("Trapped!", "Cells that you found: 1 of 1. Wrong guesses: 1.")


def test_a_click_in_a_presented_search_is_a_guess_and_after_it_a_what_if(user):
    user.given("S.. .#E")
    user.keys("F11", "PgDown")
    user.click((1, 1))
    assert (user.picture, user.position, "a wall" in legend(user)) == ("S.. .#E", 0, True)
    user.click((1, 0))
    assert (user.position, "guessed right" in legend(user)) == (0, True)
    user.click((0, 1))
    assert (user.position, "guessed right" in legend(user)) == (1, False)
    user.keys("End")
    user.click((1, 1))
    assert user.picture == "S.. ..E"


def test_a_click_on_the_presented_front_cell_says_that_it_adds_none(user):
    user.given(".S..E")
    user.keys("F11", "PgDown", "Q")
    user.click((0, 1))
    assert user.position == 0
    user.keys("PgDown", "PgDown")
    user.click((0, 0))
    assert user.position == 3


def test_while_presenting_it_has_the_clickers_keys_and_escape_goes_back_to_the_presentation(user):
    user.given("S# / .E")
    user.keys("F11", "T", "PgDown")
    try_it = user.feature(TryIt)
    assert (told(try_it)[0], user.position) == ("1 minute so far", None)
    user.keys("Esc")
    assert (user.window.isFullScreen(), user.state.gate.is_hidden) == (True, True)
    user.keys("PgDown")
    assert user.position == 0


def test_a_window_that_is_closed_in_mid_exercise_opens_with_its_playback_bar(launch):
    user = launch()
    user.keys("T")
    user.window.close()
    assert launch().views.playback_bar.isVisible()


def test_among_all_levels_a_walk_waits_for_the_pointer_to_come_down_the_stairs(user):
    user.given("S.. / ... / ..E")
    user.keys("F2", "T")
    user.press((0, 0, 0))
    user.keys("PgDown")
    for cell in (0, 0, 2), (1, 0, 2):
        user.move(cell)
    assert user.feature(TryIt).exercise.walk == ((0, 0, 0), (1, 0, 0))
    for cell in (1, 0, 0), (1, 0, 1):
        user.move(cell)
    assert user.feature(TryIt).exercise.walk == ((0, 0, 0), (1, 0, 0), (1, 0, 1))


def test_nothing_tells_the_answer_until_the_exercise_ends(user):
    def enabled():
        names = "copy_answers", "export_text", "export_dungeon", "export_tests", "wrong_search"
        return {user.actions.by_name[name].isEnabled() for name in names if name in user.actions.by_name}

    user.given(LOOP)
    report = QDockWidget(user.window)
    report.setWidget(QLabel("Expected 5 minutes"))
    user.window.panels.show_task(report)
    user.keys("T")
    assert (enabled(), report.isVisible()) == ({False}, False)
    user.choose("try_show_me")
    assert enabled() == {True}
    user.choose("try_again")
    assert enabled() == {False}
    user.choose("try_leave")
    assert (enabled(), report.isVisible()) == ({True}, True)


def test_an_exercise_does_not_go_on_behind_the_3d_view(user):
    user.given(LOOP)
    user.keys("F2", "F4", "T")
    try_it, view = user.feature(TryIt), user.options.view
    assert view.value == "sheet"
    user.keys("F4")
    assert (view.value, "F4" in told(try_it)[1]) == ("stack", True)
    user.keys("Right")
    assert (view.value, "F4" in told(try_it)[1]) == ("sheet", False)
    user.keys("F4")
    user.choose("try_show_me")
    assert view.value == "stack"
    user.choose("try_again")
    assert view.value == "sheet"


def test_an_exercise_has_no_marks_of_the_tools_or_the_queue(user):
    user.given(LOOP)
    user.keys("D", "T")
    user.choose("try_be_the_search")
    user.click((0, 1))
    user.move((1, 1))
    assert "frontier" in legend(user)
    assert not {"front of the queue", "stairs down if dug"} & legend(user)


def test_a_wrong_search_that_is_being_watched_closes_when_an_exercise_begins(user):
    user.given(LOOP)
    user.choose("wrong_search")
    (comparison,) = [
        each for each in user.window.findChildren(QWidget) if each.isWindow() and each.isVisible()
    ]
    user.choose("try_it")
    assert not comparison.isVisible()


def test_a_reload_that_leaves_no_dungeon_ends_the_exercise(user, try_it):
    user.document.reload([], user.document.source)
    user.until(lambda: user.state.editor.is_writable)
    assert not try_it.bar.isVisible()


@pytest.mark.parametrize(("keys", "is_below"), [("Right Down", True), ("Down Down Right Up", False)])
def test_the_reason_for_a_refusal_lies_on_the_side_away_from_the_walker(
    user, try_it, monkeypatch, keys, is_below
):
    places = {}
    monkeypatch.setattr(overlay, "draw_text", lambda _, at, text, *rest, **more: places.update({text: at}))
    user.keys(*keys.split())
    user.canvas.grab()
    assert (places["a wall"].y() > user.pixel((1, 1)).y()) == is_below


def test_the_result_is_not_cut_short_by_the_buttons_with_a_large_font(english_afterwards, qapp, launch):
    font = qapp.font()
    font.setPixelSize(19)
    qapp.setFont(font)
    user = launch()
    user.given(LOOP)
    user.window.setFixedWidth(1016)
    user.keys("T", "Right", "Right", "Down", "Down", "Left", "PgDown", "Right")
    headline = user.feature(TryIt).bar.headline
    assert QFontMetrics(headline.shown_font()).horizontalAdvance(headline.text()) < headline.width()


def test_with_the_queue_be_the_search_asks_for_the_front_cell_and_works_by_keys(user):
    user.given(".S.. ###E")
    user.keys("Q", "T")
    user.choose("try_be_the_search")
    exercise = user.feature(TryIt).exercise
    assert exercise.headline == "Which cells does the front cell, (1, 1, 2), add?"
    user.keys("Return")
    assert exercise.sentence.startswith("It is too soon")
    user.keys("Left", "Return", "Right", "Right", "Return")  # both neighbours of S
    user.keys("Right", "Return", "Return", "Down", "Return")  # one, none, and E
    assert exercise.is_over and exercise.sentence == "Cells that you found: 4 of 4. Wrong guesses: 1."
