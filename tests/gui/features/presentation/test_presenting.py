from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPlainTextEdit

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.text.reader import load
from dungeon_studio.gui.drawing.theme import current_theme, old_route_colour
from dungeon_studio.gui.features.presentation.feature import Presentation
from dungeon_studio.gui.features.try_it.feature import TryIt
from dungeon_studio.gui.state import history
from support import drawn
from support.user import press_button

LOOP = "S...E .###. ....."
# For four minutes the search is the same in all three. It then takes a short way, a long way, or none.
ALIKE_AT_FIRST = [
    "S......E .####### .####### / ######## ######## .......#",
    "S.....#E .######. .######. / ######## ######## ........",
    "S.....#E .####### .####### / ######## ######## .......#",
]


def all_that_is_told(user, monkeypatch):
    """Every text on the screen, written or painted, and whatever else could hint at the answer."""
    painted, draw, views = set(), QPainter.drawText, user.views
    user.until(lambda: not user.is_solving)
    if views.search.isVisible():
        user.until(lambda: views.search._shown == views.search._wanted())
    user.canvas.grab()  # delivers any resize that is due, at which the grid forgets the pointer
    user.move((0, 0, 6))  # Qt drops a move to where the pointer already is
    user.move((0, 0, 7))
    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", lambda *given: (painted.add(given[-1]), draw(*given))[1])
        for view in (user.canvas, views.dungeons, views.levels, views.queue):
            if view.isVisible():
                view.grab()
    written = [each for kind in (QLabel, QAbstractButton) for each in user.window.findChildren(kind)]
    chart, scrubber = views.search.isVisible() and views.search.chart, views.playback_bar.controls.scrubber
    return {
        "painted": painted,
        "legend": dict(user.canvas.legend.entries),  # it is painted only when it changes
        "written": [each.text() for each in written if each.isVisible()],
        "boxes": [
            each.toPlainText() for each in user.window.findChildren(QPlainTextEdit) if each.isVisible()
        ],
        "read aloud": views.dungeons.describe_row(0),
        "enabled": {name for name, action in user.actions.by_name.items() if action.isEnabled()},
        "scrubber": (scrubber.value(), scrubber.maximum()),
        "chart": chart and (chart.curve.getData()[1].tolist(), chart.box.viewRange()),
        "focus": user.state.cursor.cell,
    }


@pytest.mark.parametrize("options", [[], ["Q"], ["Shift+F5"], ["F6", "F2"]])
@pytest.mark.parametrize("presenting", [False, True])
def test_nothing_gives_the_answer_before_the_search_finds_it(user, monkeypatch, options, presenting):
    user.keys(*options, *["F11"] * presenting)
    stories, answers = [], set()
    for picture in ALIKE_AT_FIRST:
        user.given(picture)
        story = [all_that_is_told(user, monkeypatch)] if presenting else []
        user.keys("Home")
        user.until(lambda: user.position == 0)
        for _ in range(5):
            story.append(all_that_is_told(user, monkeypatch))
            user.keys("Right")
        stories.append(story)
        user.keys("End")
        answers.add(user.verdict)
    assert stories[0] == stories[1] == stories[2]
    assert "frontier" in stories[0][-1]["legend"]
    assert answers == {"Escaped in 7 minute(s).", "Escaped in 13 minute(s).", "Trapped!"}


def present(user, *pictures):
    user.given(*pictures)
    user.keys("F11")
    settle(user)


def settle(user):
    user.until(lambda: not user.is_solving)
    QApplication.processEvents()


def leave(user, answer):
    user.will(answer)
    user.keys("F11")
    user.until(lambda: not user.replies.pending and not QApplication.activeModalWidget())


def test_each_dungeon_begins_unsolved_with_its_number_and_solve_reveals(user):
    user.given(LOOP, "S.#E")
    user.solve()
    user.keys("F11")
    assert (user.window.isFullScreen(), user.views.levels.isVisible()) == (True, False)
    for number, answer in (1, "Escaped in 4 minute(s)."), (2, "Trapped!"):
        settle(user)
        assert (user.verdict, user.state.model.scene().analysis) == ("Not solved yet", None)
        assert user.feature(Presentation).bar.number.text() == f"Dungeon {number} of 2"
        user.keys("Left", "Esc")
        assert user.verdict == "Not solved yet"
        user.solve()
        assert user.verdict == answer
        user.keys("Ctrl+PgDown")
    user.keys("Ctrl+L", "Ctrl+V", "Esc")
    assert (user.steps, user.window.isFullScreen(), user.views.levels.isVisible()) == (0, False, True)
    assert not user.feature(Presentation).bar.isVisible()


def test_a_clicker_leads_through_the_lesson_and_back(user):
    present(user, "S.E", "S..", "S#E")
    playback = user.state.playback
    user.keys("PgDown", "PgDown")
    assert user.verdict == ""
    user.keys("PgDown")
    assert user.verdict == "Escaped in 2 minute(s)."
    user.actions.by_name["go_on"].trigger()
    assert playback.is_playing
    user.actions.by_name["go_on"].trigger()
    assert playback.position == playback.timeline.last
    user.keys("PgDown", "PgDown")
    settle(user)
    assert (user.document.place.dungeon, user.verdict) == (2, "Not solved yet")
    user.keys("PgDown")
    assert user.verdict == "Trapped!"
    user.keys("PgUp")
    assert (user.document.place.dungeon, user.verdict) == (2, "Not solved yet")
    user.keys("PgUp", "PgUp")
    assert user.document.place.dungeon == 0


def test_a_what_if_shows_the_new_answer_beside_the_old(user):
    user.keys("F")  # the tools do not count
    present(user, LOOP)
    user.keys("F5")
    user.click((0, 2))
    user.until(lambda: user.verdict == "8 minutes, was 4")
    image, pixel = user.canvas.grab().toImage(), user.pixel((0, 3))
    assert image.pixelColor(pixel * image.devicePixelRatio()).name() == old_route_colour(current_theme())
    user.click((2, 2))
    user.until(lambda: user.verdict == "Trapped, was 4")
    user.drag((0, 4), (1, 2), (2, 0))
    user.until(lambda: user.verdict == "2 minutes, was 4")
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    user.until(lambda: user.verdict == "Escaped in 4 minute(s).")
    user.keys("F11")  # and nothing is asked
    assert (user.document.is_modified, user.document.history.undone) == (False, [])


def test_a_what_if_gives_no_answer_away_and_needs_no_earlier_solve(user):
    user.given("S#E")
    user.feature(Presentation).enter()
    user.state.editor.press((0, 0, 1))
    user.state.editor.finish()
    user.until(lambda: user.state.model.baseline.value)
    assert (user.verdict, user.state.model.scene().old_route) == ("Not solved yet", None)
    user.keys("F5")
    user.until(lambda: user.verdict == "2 minutes, was trapped")


def test_undo_and_redo_reach_only_what_ifs_and_discarding_restores_the_history(user):
    user.given(LOOP, LOOP)
    user.click((2, 1))
    user.click((2, 2))
    user.keys("Ctrl+Z", "F11", "Ctrl+Y")
    before = user.document.dungeons
    user.keys("Ctrl+Z")
    assert user.pictures == ["S...E .###. .#...", LOOP]
    user.click((0, 1))
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+PgDown")
    user.click((1, 1))
    assert user.pictures == ["S#..E .###. .#...", "S...E ..##. ....."]
    leave(user, "Discard")
    assert user.document.dungeons is before
    assert user.document.place.dungeon == 1
    user.keys("Ctrl+Y")
    assert (user.pictures, user.steps) == (["S...E .###. .##..", LOOP], 2)


def test_discarding_needs_no_history(user, monkeypatch):
    monkeypatch.setattr(history, "MAX_HISTORY_BYTES", 0)
    present(user, LOOP)
    user.click((0, 1))
    user.click((0, 2))
    leave(user, "Discard")
    assert (user.picture, user.document.is_modified, user.steps) == (LOOP, False, 0)


def test_discarding_leaves_typed_text_with_its_dungeon(user):
    user.given(LOOP, "S.E")
    user.document.enter_text("half a", extends_step=False)
    user.keys("F11")
    user.click((0, 1))
    leave(user, "Discard")
    assert (user.picture, user.document.faulty_text) == (LOOP, ("half a", 0))


def test_what_ifs_are_kept_only_if_the_teacher_says_so(user):
    present(user, LOOP)
    user.click((0, 1))
    leave(user, lambda box: box.escapeButton().click())
    assert (user.window.isFullScreen(), user.document.can_undo) == (True, True)
    leave(user, "Keep")
    assert (user.picture, user.document.is_modified) == ("S#..E .###. .....", True)
    user.keys("Ctrl+Z")
    assert not user.document.is_modified


def test_the_question_comes_before_the_editor_and_its_answers_are_in_view(user):
    def look(box):
        assert (user.window.isFullScreen(), user.views.dungeons.isVisible()) == (True, False)
        assert user.verdict == "Not solved yet"
        press_button(box, "Discard")

    user.given(LOOP, "S.E")
    user.solve()
    user.keys("F11")
    user.click((0, 1))
    user.will(look)
    user.keys("Esc")
    assert (user.replies.pending, user.views.dungeons.verdict(1)) == ([], "2 min")


def test_a_reload_promises_no_undo_that_is_disabled(user, tmp_path):
    (path := tmp_path / "lesson.in").write_text("1 1 3\nS.E\n")
    user.flows.files.open(path)
    user.keys("F11")
    user.click((0, 1))
    user.will("Reload")
    path.write_text("1 1 4\nS..E\n")
    user.until(lambda: user.picture == "S..E")
    assert "After the presentation, Undo" in user.replies.seen[-1]
    assert not user.actions.by_name["undo"].isEnabled()
    user.keys("Esc", "Ctrl+Z")
    assert user.picture == "S#E"


def test_a_small_dungeon_opens_with_all_its_levels_until_the_teacher_chooses(user):
    user.flows.files.open_untitled([blank((3, 4, 5)), blank((3, 30, 30)), blank((2, 2, 2))])
    views = []
    for key in "F11", "Ctrl+PgDown", "Ctrl+PgDown", "Esc", "F11", "F4", "Ctrl+PgUp", "Esc":
        user.keys(key)
        views.append(user.options.view.value)
    assert views == ["sheet", "grid", "sheet", "grid", "sheet", "stack", "stack", "stack"]


def test_pointing_tells_only_the_minutes_of_cells_that_the_search_has_found(user):
    present(user, "S...E")
    user.keys("Right", "Right")
    assert [user.state.model.distance_to((0, 0, column)) for column in range(4)] == [0, 1, None, None]


def test_the_question_also_comes_when_the_window_manager_ends_full_screen_in_mid_stroke(user):
    present(user, LOOP)
    user.press((0, 1))
    user.will("Discard")
    user.window.showNormal()
    user.until(lambda: user.picture == LOOP)
    user.release((0, 1))
    assert (user.picture, user.document.is_modified) == (LOOP, False)


def test_closing_and_signals_treat_what_ifs_as_unsaved_work(user):
    present(user, LOOP)
    user.click((0, 1))
    user.will("Cancel")
    assert not user.window.close()
    assert "Save the changes" in user.replies.seen[-1]
    user.application.shut_down()
    assert "S#..E" in user.flows.autosave.copy.path.read_text()
    user.will("Discard")
    assert user.window.close()
    QApplication.processEvents()
    assert len(user.replies.seen) == 2


def test_saving_keeps_the_what_ifs_so_far(user, tmp_path):
    present(user, LOOP)
    user.click((0, 1))
    user.will(tmp_path / "lesson.in")
    user.keys("Ctrl+S")
    user.click((0, 2))
    leave(user, "Discard")
    assert user.pictures == [drawn.picture(*load(tmp_path / "lesson.in"))] == ["S#..E .###. ....."]
    assert not user.document.is_modified


def test_help_has_the_rules(user):
    user.will("Close")
    user.keys("F11", "Shift+F1")
    assert "north, south, east, west, up or down" in user.replies.seen[-1]


def test_leaving_shows_only_the_answers_that_were_asked_for(user):
    user.given("SE", "S.E", "S..E")
    user.keys("F11")
    user.solve()
    user.document.go_to_dungeon(1)
    settle(user)
    user.keys("Esc")
    user.until(lambda: not user.is_solving)
    assert [user.views.dungeons.verdict(row) for row in range(3)] == ["1 min", None, None]
    assert user.verdict == "Not solved yet"


@pytest.mark.parametrize(
    ("keys", "panels"), [("F11 Q Esc", ("Dungeons", "Levels")), ("F4 F11 F4 Esc", ("3D", "Search"))]
)
def test_the_panels_come_back_in_their_proportions(user, keys, panels):
    upper, lower = (user.window.panels.docks[name] for name in panels)
    share = upper.height() / lower.height()
    user.keys(*keys.split())
    user.until(lambda: not user.window.isFullScreen() and upper.isVisible())
    user.until(lambda: upper.height() / lower.height() == pytest.approx(share, abs=0.03))


@pytest.mark.parametrize(
    ("key", "verdict"), [("Right", "Not solved yet"), ("End", "Escaped in 3 minute(s).")]
)
def test_playback_leaves_a_dungeon_solved_only_if_it_came_to_the_answer(user, key, verdict):
    user.given("S..E")
    user.keys("F11")
    user.keys(key, "Esc", "Esc")
    assert (user.window.isFullScreen(), user.verdict) == (False, verdict)


def test_a_reload_that_leaves_no_dungeon_ends_the_presentation(user):
    user.given(LOOP)
    user.keys("F11")
    user.document.reload([], user.document.source)
    assert (user.window.isFullScreen(), user.state.editor.is_writable) == (False, True)


def test_the_bar_fits_the_screen_with_a_large_system_font(english_afterwards, qapp, launch):
    font = qapp.font()
    font.setPixelSize(19)
    qapp.setFont(font)
    user = launch()
    user.window.screen = lambda: SimpleNamespace(size=lambda: QSize(1366, 768))
    user.keys("F11")
    assert user.options.is_large
    bar = user.feature(Presentation).bar
    for width, style in (1366, "ToolButtonTextBesideIcon"), (960, "ToolButtonIconOnly"):
        user.window.setFixedWidth(width)
        user.until(lambda width=width: bar.width() == width)
        assert bar.sizeHint().width() <= width
        assert bar.findChild(QAbstractButton, "solve").toolButtonStyle().name == style


def test_with_the_queue_the_question_is_on_screen_and_a_later_cell_is_not_right(user):
    user.given("..S.. ####E")
    user.present()
    user.keys("Q", "PgDown", "PgDown")
    assert user.views.playback_bar.sentence.text().endswith("front cell, (1, 1, 4), add? Click them.")
    assert [(group.minutes, group.length) for group in user.views.queue.queue.groups] == [(1, 2), (2, 0)]
    assert not user.views.playback_bar.controls.scrubber.isVisible()
    user.click((0, 0))
    assert user.position == 1 and user.feature(TryIt).playback_guesses._guesses.wrong
    user.click((0, 4))
    assert user.position == 2


def test_with_the_queue_the_dungeon_has_half_a_projectors_height(user):
    user.flows.files.open_untitled([blank((5, 10, 20))])
    user.window.screen = user.views.queue.screen = lambda: SimpleNamespace(size=lambda: QSize(1366, 768))
    user.present()
    user.window.setFixedSize(1366, 768)
    user.keys("Q", "PgDown")
    user.until(lambda: user.canvas.view_box.cell * 10 >= 768 / 2)
    assert user.views.pseudocode.isVisible()


def test_the_clicker_goes_along_the_3d_tour_and_back_without_wiping_the_solution(user):
    user.flows.files.open_untitled(generate("maze", (7, 9, 9), 1))
    user.present()
    user.keys("F4")
    user.solve()
    stack, stretches = user.controller.centre.stack, []
    for key in "PgDown", "PgDown", "PgDown", "PgUp", "PgUp", "PgUp":
        user.keys(key)
        stretches.append(user.state.route_position.stretch if stack.shows_close_up else None)
    assert stretches == [0, 1, 2, 1, 0, None] and user.verdict.startswith("Escaped")
