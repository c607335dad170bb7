from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.mistakes.pseudocode import ADD, FOUND, START, TAKE, TRAPPED
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.flat import search_marks
from dungeon_studio.gui.drawing.queue import Card
from dungeon_studio.gui.drawing.theme import LIT, current_theme


def begin(user, *keys):
    user.keys("Home")
    user.until(lambda: user.position == 0)
    user.keys(*keys)


def test_play_solves_first_and_runs_to_the_end(user):
    user.given("S. / #E")
    user.keys("+", "+", "+", "Space")
    user.until(lambda: user.state.playback.timeline and user.position == user.state.playback.timeline.last)
    assert not user.state.playback.is_playing
    assert (user.document.level, user.views.playback_bar.controls.speed.currentText()) == (1, "8×")
    user.state.playback.toggle()
    assert (user.position, user.state.playback.is_playing) == (0, True)
    user.keys("Space")
    assert not user.state.playback.is_playing


def test_frontier_visited_and_unseen_cells_look_different(user):
    user.given("S...E")
    begin(user, "Right", "Right")
    theme = current_theme()
    assert [user.colour((0, column)) for column in (1, 2, 3)] == [theme.visited, theme.frontier, theme.floor]
    assert user.views.playback_bar.clock.text() == "minute 2"


def test_stepping_back_gives_the_same_frames_in_every_view(user):
    views = user.canvas, user.views.levels, user.views.stack

    def frame():
        return [view.grab().toImage() for view in views]

    begin(user)
    frames = []
    for _ in range(user.state.playback.timeline.last):
        frames.append(frame())
        user.keys("Right")
    assert all(one != other for one, other in zip(frames[1], frames[2], strict=True))
    for expected in reversed(frames):
        user.keys("Left")
        assert frame() == expected


def test_an_edit_solve_or_escape_stops_playback(user):
    user.given("S...E .....")
    for stop in (lambda: user.keys("Esc"), lambda: user.keys("F5"), lambda: user.click((1, 1))):
        begin(user, "Space")
        stop()
        assert (user.position, user.state.playback.is_playing) == (None, False)


def test_a_step_can_be_one_dequeue(user):
    user.given("S.. ..E")
    begin(user, "Right", "Q", "Right")
    bar = user.views.playback_bar
    assert bar.sentence.text() == "Take (1, 2, 1) from the queue."
    queue = user.views.queue.queue
    assert queue.taken == Card((0, 1, 0), minutes=1)
    assert queue.cards == [Card((0, 0, 1), minutes=1, is_next=True), Card((0, 1, 1), minutes=2, is_new=True)]
    assert user.state.model.scene().front_cell == (0, 0, 1)
    assert user.state.model.scene().spotlight == (0, 1, 0)


def test_with_the_queue_every_found_cell_shows_its_minutes(user, monkeypatch):
    def note(painter, centres, minutes, colour, font_size):
        for (x, y), minute in zip(centres, minutes, strict=True):
            written[min(cells, key=lambda cell: (user.pixel(cell) - QPoint(x, y)).manhattanLength())] = minute

    user.given("S... ...E")
    begin(user, "Q", "Right", "Right", "Right")
    written, cells = {}, [(row, column) for row in range(2) for column in range(4)]
    monkeypatch.setattr(search_marks, "write_minutes", note)
    user.canvas.grab()
    assert written == {(0, 0): 0, (1, 0): 1, (0, 1): 1, (1, 1): 2, (0, 2): 2}


def test_pointing_at_a_card_or_a_cell_lights_both(user):
    def lit():
        image, cards = strip.grab().toImage(), strip.card_areas
        on_cards = [cell for area, cell in cards if image.pixelColor(beside_text(area)).name() == LIT]
        return on_cards, [cell for cell in [(0, 0, 1), (0, 1, 0), (0, 1, 1)] if user.colour(cell) == LIT]

    def beside_text(area):
        return QPoint(int(area.left()) + 4, int(area.center().y()))

    user.given("S.. ..E / .## ###")
    begin(user, "Q", "Right")
    strip = user.views.queue
    assert lit() == ([], [])
    places = {cell: area.center().toPoint() for area, cell in strip.card_areas}
    user.send(QTest.mouseMove, strip, places[0, 0, 1])
    assert lit() == ([(0, 0, 1)], [(0, 0, 1)])
    user.move((1, 0))
    assert (lit()[0], user.state.model.scene().lit_cell) == ([(0, 1, 0)], (0, 1, 0))
    user.move((1, 1))  # which is not in the queue
    assert lit() == ([], [])
    user.drag_over(strip, places[1, 0, 0])
    assert (user.document.level, user.position) == (1, 1)


def test_the_scrubber_and_the_chart_move_each_other(user):
    user.given("S.... ..... ....E")
    user.solve()
    user.keys("End")
    chart, scrubber = user.views.search.chart, user.views.playback_bar.controls.scrubber
    user.until(lambda: user.window.rect().contains(chart.mapTo(user.window, chart.rect().bottomRight())))
    assert chart.curve.getData()[1].tolist() == [1, 2, 3, 3, 3, 2, 1]
    user.drag_over(chart.viewport(), chart.box.mapViewToScene(QPointF(4, 1)).toPoint())
    assert scrubber.value() == user.state.playback.moment.minute == 4
    user.drag_over(scrubber, QPoint(3, scrubber.height() // 2))
    user.until(lambda: chart.cursor_line.value() == user.position == 0)


def test_directions_are_shown_and_copied(user):
    user.given("S.. / ##E")
    user.solve()
    user.choose("copy_directions")
    assert QApplication.clipboard().text() == user.views.search.directions.toPlainText() == "east 2, down 1"


def test_the_running_line_follows_the_dequeues(user):
    user.given("S.E .##", "S.#E")
    user.keys("Q")
    for expected in [START, ADD, TAKE, FOUND, FOUND], [START, ADD, TRAPPED]:
        begin(user)
        lines = []
        for _ in expected:
            lines.append(user.views.pseudocode.running_line)
            user.keys("Right")
        assert lines == expected
        user.keys("Ctrl+PgDown")


def test_arrows_point_to_the_parents_of_the_cells_found(user, monkeypatch):
    def note(painter, centres, side, colour, degrees):
        for x, y in centres:
            arrows[min(cells, key=lambda cell: (user.pixel(cell) - QPoint(x, y)).manhattanLength())] = degrees

    user.given("#.### .S..E #.### / ##### #.### #####")
    begin(user, "Right", "F2", "P")
    arrows, discs, cells = {}, [], [(0, 0, 1), (0, 1, 0), (0, 1, 2), (0, 1, 3), (0, 2, 1), (1, 1, 1)]
    monkeypatch.setattr(marks.parent_arrow, "many", note)
    monkeypatch.setattr(search_marks.parent_elsewhere, "many", lambda *details: discs.append(details[-1]))
    user.canvas.grab()
    assert arrows == {(0, 0, 1): 90, (0, 1, 0): 0, (0, 1, 2): 180, (0, 2, 1): -90}
    assert discs == [-1]  # and no arrow, which would look like a move on the level


def test_the_stack_orbits_and_a_click_goes_to_a_plate(user):
    stack = user.views.stack
    user.drag_over(stack, QPoint(60, 60), QPoint(120, 80))
    assert user.controller.centre.camera.value.yaw != 24
    assert user.document.level == 0
    user.choose("reset_stack")
    user.drag_over(stack, stack.projection(user.state.model.scene()).point((2, 2, 2)).toPoint())
    assert user.document.level == 2


def test_the_stack_follows_edits_and_its_spacing_slider(user):
    stack = user.views.stack
    before, drop = stack.grab().toImage(), stack.projection(user.state.model.scene()).drop
    user.click((0, 2))
    assert stack.grab().toImage() != before
    user.keys("F4")
    user.controller.centre.stack.controls.spacing.triggerAction(QSlider.SliderAction.SliderToMinimum)
    user.keys("F4")
    assert stack.projection(user.state.model.scene()).drop < drop


def test_among_many_levels_only_the_current_one_is_solid(user):
    user.flows.files.open_untitled([blank((20, 4, 4))])
    user.keys("F4")
    stack = user.controller.centre.stack

    def is_solid(level):
        image, point = stack.grab().toImage(), stack.projection(user.state.model.scene()).point((level, 2, 2))
        return image.pixelColor((point * image.devicePixelRatio()).toPoint()).name() == current_theme().floor

    assert (is_solid(0), is_solid(15)) == (True, False)
    user.keys(*["Down"] * 15)
    assert (is_solid(0), is_solid(15)) == (False, True)


def test_a_press_during_playback_edits_nothing_by_accident(user):
    user.given("S. / .. / .E")
    begin(user, "Space")
    user.press((0, 0))
    assert not user.state.playback.is_playing
    user.release((0, 0))
    rows = user.views.levels.viewport()
    user.send(QTest.mousePress, rows, QPoint(100, 30))
    user.state.playback.seek(-1)
    user.send(QTest.mouseMove, rows, QPoint(130, 30))
    user.send(QTest.mouseRelease, rows, QPoint(130, 30))
    assert (user.document.level, user.steps) == (2, 0)


def test_a_note_waits_for_the_end_of_a_presentation(user):
    user.state.messages.notice.emit("Read me")
    user.keys("F11")
    assert user.notice == ""
    user.keys("F11")
    assert user.notice == "Read me"


def test_zooming_the_large_stack_crops_neither_the_small_one_nor_the_next_dungeon(user):
    def cells():
        return [
            view.projection(user.state.model.scene()).cell
            for view in (user.views.stack, user.controller.centre.stack)
        ]

    user.given("S. / .E", "S. / #E")
    user.keys("F4")
    small, large = cells()
    user.keys("Ctrl++")
    assert cells() == [small, large * 1.25]
    user.keys("Ctrl+PgDown")
    assert cells() == [small, large]
