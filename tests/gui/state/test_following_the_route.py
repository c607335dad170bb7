from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from dungeon_studio.core.editing.cells import place
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate


def in_view(user, cell):
    return user.canvas.view_box.geometry().contains(user.pixel(cell)) and user.document.level == cell[0]


def test_a_dungeon_opens_on_the_level_of_s(user):
    user.given("E / . / S", "E / S / .", ". / . / S")
    levels = [user.document.level]
    user.keys("Ctrl+PgDown")
    levels.append(user.document.level)
    user.choose("delete_dungeon")
    assert [*levels, user.document.level] == [2, 1, 2]


def test_solve_brings_the_route_into_view_but_leaves_a_level_that_has_some(user):
    user.given("S. / #E / ..")
    user.keys("Down", "Down")
    user.solve()
    assert user.document.level == 0
    user.keys("Down")
    user.solve()
    assert user.document.level == 1
    user.flows.files.open_untitled([place(blank((1, 60, 60)), "exit", (0, 0, 3))])
    user.move((55, 55))
    user.keys(*["Ctrl++"] * 8)
    user.solve()
    assert in_view(user, (0, 0, 0))


def test_n_goes_through_every_stretch_of_a_large_maze_and_brings_each_into_view(user):
    user.flows.files.open_untitled(generate("maze", (30, 30, 30), 1))
    user.solve()
    user.keys(*["Ctrl++"] * 5)
    route = user.state.route_position.route
    for first, _ in route.stretches:
        user.keys("N")
        assert in_view(user, route.cell(first))
        assert f"minute {first:,} " in user.views.playback_bar.sentence.text()
    user.keys("N", "Shift+N")
    assert user.state.model.scene().stretch == len(route.stretches) - 2


def test_the_sentence_and_the_list_of_levels_give_the_minutes_on_each_level(user):
    user.given("S.# / #.# / #.E")
    user.solve()
    sentence = user.views.playback_bar.sentence
    user.keys("PgDown", "N")  # which starts from S, wherever one is
    assert (
        sentence.text()
        == "Part 1 of 2: From minute 0 to 1 the route is on level 1. Then it goes down to level 3."
    )
    assert user.state.model.scene().highlighted_steps == range(4)
    assert user.views.levels.describe_row(2) == "Level 3, E, minutes 3–4"
    user.keys("N")
    assert sentence.text() == "Part 2 of 2: From minute 3 to 4 the route is on level 3. It ends there, at E."


def test_the_chart_of_a_single_level_gives_up_its_room_unless_it_is_played_or_trapped(user):
    user.given("S.E", "S#E", "S / E")
    shown = []
    for key in "F5", "Home", "Esc", "Ctrl+PgDown", "Ctrl+PgDown":
        user.keys(key)
        if key != "Home":
            user.solve()
        shown.append(user.views.search.isVisible())
    assert shown == [False, True, False, True, True]


def test_the_chart_of_levels_gives_way_to_the_frontier_in_playback_and_can_be_dragged(user):
    user.given("S.# / #.# / #.E")
    user.solve()
    panel = user.views.search
    chart = panel.chart
    user.until(lambda: user.window.rect().contains(chart.mapTo(user.window, chart.rect().bottomRight())))
    assert chart.curve.getData()[1].tolist() == [1, 1, 2, 3, 3]
    user.drag_over(chart.viewport(), *(chart.box.mapViewToScene(QPointF(x, 2)).toPoint() for x in (0, 4, 2)))
    assert (user.state.cursor.cell, user.state.route_position.is_marked) == ((1, 0, 1), True)
    user.keys("Home")
    user.until(lambda: "frontier" in panel.title.text())
    user.keys("Esc")
    user.until(lambda: "level" in panel.title.text())


def test_all_30_levels_fit_a_small_screen_and_show_their_thumbnail_on_hover(user):
    user.window.resize(1340, 680)  # 768 pixels, less a frame and a task bar
    levels = user.views.levels
    user.send(QTest.mouseMove, levels.viewport(), QPoint(60, 20))
    assert levels.preview.isHidden()
    user.flows.files.open_untitled([blank((30, 30, 30))])
    user.until(lambda: levels.height() >= 30 * levels.row_height)
    user.send(QTest.mouseMove, levels.viewport(), levels.visualRect(levels.model().index(29)).center())
    assert (levels.preview.isVisible(), levels.preview.level) == (True, 29)
    assert user.window.rect().contains(levels.preview.geometry())


def test_the_legend_explains_the_side_views_too(user):
    user.given("S.# ... / ### ##E")
    user.keys("F8")
    user.solve()
    centre = user.controller.centre
    centre.grab()
    assert (
        "route outside the side view"
        in centre.legend_bar.legend.entries.keys() - user.canvas.legend.entries.keys()
    )
    assert not {"wall", "start"} & centre.legend_bar.legend.entries.keys()
