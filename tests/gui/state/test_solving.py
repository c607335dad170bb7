import threading
import time

import pytest

from dungeon_studio.core import load
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.gui.drawing.theme import DISTANCE_RAMP, current_theme
from dungeon_studio.gui.state import answer_gate, solver
from support.user import CTRL, RIGHT, press_button


@pytest.fixture
def gate(monkeypatch):
    """While it is clear, the solver's thread waits."""
    gate = threading.Event()
    gate.set()

    def held(dungeon, progress):
        assert threading.current_thread() is not threading.main_thread()
        while not gate.wait(0.01):
            progress(0.5)
        return analyse(dungeon)

    monkeypatch.setattr(solver, "analyse", held)
    return gate


def middle_colour(user, cell):
    image = user.canvas.grab().toImage()
    return image.pixelColor(user.pixel(cell) * image.devicePixelRatio()).name()


def verdicts(user):
    return [user.views.dungeons.verdict(row) for row in range(len(user.pictures))]


def test_the_first_start_shows_the_sample_and_solves_it_only_when_asked(user):
    assert (user.verdict, verdicts(user)) == ("Not solved yet", [None, None])
    assert middle_colour(user, (0, 2)) == current_theme().floor
    user.solve()
    assert (user.verdict, verdicts(user)) == ("Escaped in 11 minute(s).", ["11 min", "Trapped"])
    assert middle_colour(user, (0, 2)) == current_theme().path
    user.click_row(user.views.dungeons, 1)
    user.until(lambda: user.verdict == "Trapped!")


def test_an_edit_clears_the_path_and_the_verdict(user):
    user.given("S...E .....", "SE")
    user.solve()
    user.click((1, 0))
    assert (user.verdict, verdicts(user)) == ("Not solved yet", [None, "1 min"])
    assert middle_colour(user, (0, 2)) == current_theme().floor


def test_a_result_for_an_earlier_version_is_dropped(user, gate):
    user.given("S.E")
    gate.clear()
    user.keys("F5")
    user.click((0, 1))
    gate.set()
    user.until(lambda: not user.is_solving)
    assert (user.verdict, verdicts(user)) == ("Not solved yet", [None])


def test_solve_as_i_draw_follows_a_drag_and_dims_an_overdue_path(user, gate):
    user.given("S...E .....")
    user.keys("Shift+F5")
    user.until(lambda: user.verdict == "Escaped in 4 minute(s).")
    user.press((0, 4))
    user.move((1, 4))
    user.until(lambda: user.verdict == "Escaped in 5 minute(s).")
    gate.clear()
    user.state.editor.move((0, 0, 2))
    assert user.state.model.scene().route.minutes == 5
    assert not user.state.model.scene().dimmed
    user.until(lambda: user.state.model.scene().dimmed)
    assert (user.verdict, verdicts(user)) == ("Solving…", [None])
    gate.set()
    user.until(lambda: user.verdict == "Escaped in 2 minute(s).")
    assert not user.state.model.scene().dimmed


def test_the_menus_and_the_status_bar_catch_up_with_solve_as_i_draw_while_a_stroke_rests(user, gate):
    user.given("S.E ...")
    user.keys("Shift+F5")
    user.until(lambda: user.verdict == "Escaped in 2 minute(s).")
    dig_out, status = user.controller.actions.by_name["dig_out"], user.views.status.pointer
    gate.clear()
    user.press((0, 1))
    user.move((1, 1))
    assert not dig_out.isEnabled()
    gate.set()
    user.until(dig_out.isEnabled)
    user.release((1, 1))

    gate.clear()
    user.press((0, 1), button=RIGHT)
    assert status.text() == "level 1, row 1, column 2"
    gate.set()
    user.until(lambda: "1 minute from the start" in status.text())
    user.release((0, 1), button=RIGHT)


def test_a_long_solve_shows_progress_and_can_be_stopped(user, gate):
    gate.clear()
    user.keys("F5")
    user.until(user.views.status.progress.isVisible)
    press_button(user.views.status, "Stop")
    user.until(lambda: not user.is_solving)
    assert (user.verdict, user.views.status.progress.isVisible()) == ("Not solved yet", False)


@pytest.mark.parametrize(("picture", "missing"), [("..E", "no start (S)"), ("S..", "no exit (E)")])
def test_solve_says_which_marker_is_missing(user, picture, missing):
    user.given(picture)
    user.solve()
    assert missing in user.verdict
    assert missing in user.notice


def test_ctrl_click_follows_the_path_and_a_plain_click_paints(user):
    user.given("S.# / #.# / #.E")
    user.solve()
    user.move((0, 1))
    assert "Ctrl+click follows the route to level 3" in user.views.status.pointer.text()
    user.click((0, 1), modifier=CTRL)
    assert (user.document.level, user.steps) == (2, 0)
    user.keys("Up")
    user.click((0, 1))
    assert user.picture == "S.# / ### / #.E"


def test_distances_colour_the_cells_and_hovering_shows_the_route(user):
    user.given("S.. E..")
    user.keys("F6")
    user.until(lambda: user.state.solver.is_current)
    assert user.colour((0, 1)) != user.colour((0, 2)) == user.colour((1, 1)) != user.colour((1, 2))
    assert user.colour((1, 2)) == DISTANCE_RAMP[-1]
    user.move((1, 2))
    assert "3 minutes from the start" in user.views.status.pointer.text()
    assert user.state.model.route_to(user.state.editor.hover).path.tolist() == [
        [0, 0, 0],
        [0, 1, 0],
        [0, 1, 1],
        [0, 1, 2],
    ]


def test_a_trap_is_explained_and_dug_out_in_one_step(user):
    user.given("S.##.E")
    user.solve()
    theme = current_theme()
    assert (user.colour((0, 1)), user.colour((0, 4))) == (theme.start_region, theme.exit_region)
    press_button(user.views.search, "Dig 2 walls to join S and E")
    user.until(lambda: user.verdict == "Escaped in 5 minute(s).")
    user.keys("Ctrl+Z")
    assert user.picture == "S.##.E"


def test_every_judge_dungeon_gets_its_published_answer_in_every_view(launch, judge_data):
    user = launch(judge_data / "uva532-judge.in")
    user.solve()
    answers = (judge_data / "uva532-judge.out").read_text().splitlines()
    assert len(answers) == len(load(judge_data / "uva532-judge.in"))
    for answer in answers:
        user.until(lambda: user.state.solver.is_current)
        user.keys("F2", "F4", "F4")
        assert user.verdict == answer
        user.keys("Ctrl+PgDown")


def test_with_solve_as_i_draw_nothing_is_inherited_or_copied_from_an_earlier_solution(user, gate):
    user.given("S..E ....")
    user.keys("Shift+F5")
    user.until(lambda: user.state.solver.is_current)
    gate.clear()
    user.click((0, 1))
    assert user.state.model.scene().route
    assert not user.actions.by_name["copy_directions"].isEnabled()
    user.given("S##E ####")
    assert user.state.model.scene().route is None


def test_playback_does_not_begin_if_the_wait_for_its_search_is_cancelled(user, monkeypatch):
    def endless(dungeon, progress):
        while True:
            progress(0)
            time.sleep(0.01)

    monkeypatch.setattr(answer_gate, "analyse", endless)
    user.replies.on_progress = lambda dialog: dialog.reject()
    user.keys("Space")
    assert (user.position, user.state.playback.is_playing, user.verdict) == (None, False, "Not solved yet")


def test_once_compiled_solve_as_i_draw_has_a_small_path_ready_for_the_frame_of_its_stroke(user):
    pytest.importorskip("numba")
    user.given("S..E ....")
    user.keys("Shift+F5")
    user.until(lambda: solver.JIT.is_compiled)
    user.state.editor.press((0, 0, 1))
    assert user.verdict == "Escaped in 5 minute(s)."


def test_an_edit_waits_a_moment_for_the_route_of_a_larger_dungeon(user, gate, monkeypatch):
    pytest.importorskip("numba")
    user.given("S..E ....")
    user.keys("Shift+F5")
    user.until(lambda: solver.JIT.is_compiled and not user.is_solving)
    monkeypatch.setattr(solver, "SECONDS_FOR_NEW_ROUTE", 60)
    user.state.editor.press((0, 0, 1))
    assert (user.verdict, user.is_solving) == ("Escaped in 5 minute(s).", False)

    monkeypatch.setattr(solver, "SECONDS_FOR_NEW_ROUTE", 0.001)
    gate.clear()
    user.state.editor.press((0, 0, 1), erase=True)
    assert (user.verdict, user.is_solving) == ("Escaped in 5 minute(s).", True)
    gate.set()
    user.until(lambda: user.verdict == "Escaped in 3 minute(s)." and not user.is_solving)
