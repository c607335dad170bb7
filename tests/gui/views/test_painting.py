import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from dungeon_studio.core.editing import footprints
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.translation import without_mnemonic
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.tools import BRUSH, DIG, TOOLS
from support.user import CTRL, LEFT, MIDDLE, PLAIN, RIGHT, SHIFT

EMPTY = "S.... ..... ..... ....E"


def test_the_left_button_paints_and_the_right_erases(user):
    user.given(EMPTY)
    user.drag((1, 0), (1, 4))
    assert user.colour((1, 2)) == current_theme().wall
    user.click((1, 2), button=RIGHT)
    assert user.picture == "S.... ##.## ..... ....E"
    user.move((3, 0))
    assert user.colour((1, 2)) == current_theme().floor


def test_with_open_chosen_the_buttons_swap(user):
    user.given("S###E")
    user.keys("X")
    user.drag((0, 1), (0, 3))
    user.click((0, 2), button=RIGHT)
    assert user.picture == "S.#.E"


def test_a_fast_diagonal_drag_digs_a_corridor_that_can_be_walked(user):
    user.flows.files.open_untitled([blank((1, 12, 17), wall=True)])
    user.keys("D")
    user.drag((0, 0), (11, 16))
    user.solve()
    assert user.verdict == "Escaped in 27 minute(s)."
    assert np.count_nonzero(~user.document.current.walls) == 28


def test_a_drag_may_begin_leave_and_end_outside_the_grid(user):
    user.given(EMPTY)
    user.drag((1, -1), (1, 5), (2, 5), (2, 3), (4, 3))
    assert (user.picture, user.steps) == ("S.... ##### ...## ...#E", 1)


def test_a_stroke_passes_over_the_markers(user):
    user.given(".S.E.")
    user.drag((0, 0), (0, 4))
    assert user.picture == "#S#E#"


def test_a_stroke_that_changes_nothing_is_no_step(user):
    user.given("S##E")
    user.drag((0, 1), (0, 2))
    user.drag((0, 0), (0, 1), (0, 0))
    assert user.steps == 0
    assert not user.window.isWindowModified()


def test_a_dragged_marker_opens_only_the_cell_where_it_lands(user):
    user.given("S###E")
    user.drag((0, 0), (0, 1), (0, 3), (0, 4))
    assert (user.picture, user.steps) == (".##SE", 1)


def test_a_marker_comes_along_when_the_level_changes_in_mid_drag(user):
    user.given("S.E / ###")
    user.press((0, 0))
    user.keys("PgDown")
    user.move((0, 1))
    user.release((0, 1))
    assert user.picture == "..E / #S#"
    user.keys("Ctrl+Z")
    assert (user.picture, user.document.level) == ("S.E / ###", 0)


@pytest.mark.parametrize("tool", "BLRFDM")
def test_start_and_exit_place_one_marker_with_any_tool(user, tool):
    user.given("S.E / ###")
    user.keys(tool, "Down", "S")
    user.click((0, 1))
    user.keys("4")
    user.click((0, 2))
    assert user.picture == "... / #SE"


@pytest.mark.parametrize(
    ("keys", "cells", "expected"),
    [
        (["B"], [(1, 0), (1, 2), (2, 2)], "S.... ###.. ..#.. ....E"),
        (["B", "]", "]"], [(1, 2)], "S###. .###. .###. ....E"),
        (["L"], [(1, 0), (3, 0), (1, 4)], "S.... ##### ..... ....E"),
        (["R"], [(0, 1), (3, 0), (2, 4)], "S#### .#..# .#### ....E"),
        (["R", "Shift+R"], [(2, 3), (0, 1)], "S###. .###. .###. ....E"),
        (["F"], [(1, 1)], "S#### ##### ##### ####E"),
    ],
)
def test_each_tool_previews_cancels_and_is_one_step(user, keys, cells, expected):
    user.given(EMPTY)
    user.keys(*keys)
    user.press(cells[0])
    for cell in cells[1:]:
        user.move(cell)
    assert (user.picture, user.steps) == (expected, 0)
    user.keys("Esc")
    user.release(cells[-1])
    assert (user.picture, user.steps) == (EMPTY, 0)
    user.drag(*cells)
    assert (user.picture, user.steps) == (expected, 1)


def test_shift_click_draws_a_line_from_the_last_stroke(user):
    user.given(EMPTY)
    user.click((1, 0))
    user.click((1, 3), modifier=SHIFT)
    assert user.picture == "S.... ####. ..... ....E"


def test_all_levels_digs_a_shaft(user):
    user.given("S## / ### / ##E")
    user.keys("D", "A")
    user.click((0, 1))
    assert user.picture == "S.# / #.# / #.E"


@pytest.mark.parametrize(("keys", "expected"), [([], "S## / .#. / .#E"), (["A"], "S## / .## / .#E")])
def test_fill_keeps_to_its_level_or_goes_through_what_is_joined(user, keys, expected):
    user.given("S#. / .#. / .#E")
    user.keys("F", *keys)
    user.click((0, 2))
    assert user.picture == expected


def test_a_large_fill_is_done_in_the_background(user, monkeypatch):
    user.flows.files.open_untitled([blank((1, 300, 300))])
    user.keys("F")
    threads, search = [], footprints.search
    monkeypatch.setattr(
        footprints,
        "search",
        lambda *a, **k: threads.append(threading.current_thread().name) or search(*a, **k),
    )
    user.click((150, 150))
    assert threads == ["job"]
    assert (np.count_nonzero(~user.document.current.walls), user.steps) == (2, 1)


def test_a_fill_drag_floods_only_when_it_enters_another_region(user, monkeypatch):
    user.given("S..#... ...#..E")
    user.keys("F")
    user.press((0, 1))
    seeds, search = [], footprints.search
    monkeypatch.setattr(footprints, "search", lambda *a, **k: seeds.append(a[1]) or search(*a, **k))
    for cell in (0, 2), (1, 2), (1, 1), (1, 4), (0, 4), (0, 5):
        user.move(cell)
    assert (seeds, user.picture) == ([(0, 1, 4)], "S..#### ...###E")


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_a_tool_needs_only_its_row(user, tool):
    user.given(EMPTY)
    user.keys("Ctrl+0" if tool is BRUSH else tool.key)
    action, button = user.actions.by_name[tool.name], user.views.tools.findChild(QToolButton, tool.name)
    assert (button.isChecked(), button.isVisible(), button.icon().isNull()) == (True, True, False)
    assert action in user.menu("Draw").actions()
    assert [key.toString() for key in action.shortcuts()] == [tool.key]
    assert (
        user.views.status.pointer.text()
        == f"{tool.hint} The right button {'builds walls' if tool is DIG else 'digs'}."
    )
    user.drag((1, 0), (2, 3), button=RIGHT if tool is DIG else LEFT)
    assert user.steps == 1 if tool.footprint else user.state.selection.box

    def find_its_key(dialog):
        (item,) = dialog.tree.findItems(without_mnemonic(tool.text), Qt.MatchFlag.MatchExactly)
        assert item.text(2) == tool.key
        dialog.reject()

    user.will(find_its_key)
    user.keys("F1")


def test_a_command_in_mid_stroke_finishes_the_stroke_first(user):
    user.given("S...E / .....")
    user.press((0, 1))
    user.keys("Ctrl+0")
    user.move((0, 3))
    user.release((0, 3))
    assert (user.picture, user.steps) == ("S#..E / .....", 1)
    user.press((0, 2))
    user.keys("Ctrl+Z")
    user.release((0, 2))
    assert (user.picture, user.steps) == ("S#..E / .....", 1)


@pytest.mark.parametrize("keys", [["D"], ["L", "2"], ["R", "2"], ["L", "2", "F2"]], ids="+".join)
def test_a_corridor_through_several_levels_is_one_drag_and_one_step(user, keys):
    user.given(solid := "S#### / ##### / ##### / ####E")
    user.keys(*keys)
    end, viewport = user.pixel((0, 3)), user.canvas.viewport()
    user.press((0, 1))
    user.move((0, 2))
    user.keys("PgDown")
    user.send(QTest.mouseMove, viewport, end)
    for angle in -60, -60, -120:  # a touchpad turns by less than a notch
        wheel(user, end, PLAIN, angle)
    user.send(QTest.mouseRelease, viewport, end)
    assert (user.picture, user.steps, user.document.level) == ("S..## / ##..# / ###.# / ###.E", 1, 3)
    user.keys("Ctrl+Z")
    assert user.picture == solid


@pytest.mark.parametrize("turns_back", [False, True])
def test_among_all_levels_a_stroke_waits_for_the_pointer_to_come_to_its_new_level(user, turns_back):
    user.given("S## ### / ### ##E")
    user.keys("D", "F2")
    user.press((0, 0, 1))
    user.keys("PgDown")
    user.move((0, 0, 2))
    if turns_back:
        user.keys("PgUp")
    for cell in (0, 1, 2), (1, 1, 0), (1, 0, 0):
        user.move(cell)
    assert user.picture == "S.# ### / #.# ##E"
    assert "same cell" in user.views.status.currentMessage()
    for cell in (0, 1), (1, 1):
        user.move(cell)
    assert user.picture == ("S.# #.# / #.# ##E" if turns_back else "S.# ### / #.# #.E")


def test_a_stroke_joins_the_levels_that_a_fast_wheel_skips(user):
    user.given("S# / ## / ## / #E")
    user.keys("D")
    user.press((0, 1))
    wheel(user, user.pixel((0, 1)), PLAIN, -360)
    assert user.picture == "S. / #. / #. / #E"


def test_a_dragged_selection_comes_along_to_another_level(user):
    user.given("S##.E / .....")
    user.keys("M")
    user.drag((0, 1), (0, 2))
    user.press((0, 1))
    user.keys("PgDown")
    user.release((0, 1))
    assert (user.picture, user.steps) == ("S...E / .##..", 1)


def test_the_lit_tool_and_material_are_what_a_click_does(user):
    user.given(EMPTY)
    for key, lit in [
        ("D", "dig open"),
        ("1", "brush wall"),
        ("X", "dig open"),
        ("S", "brush start"),
        ("L", "line open"),
        ("E", "brush exit"),
        ("1", "line wall"),
    ]:
        user.keys(key)
        checked = [name for name, action in user.actions.by_name.items() if action.isChecked()]
        names = [name.partition("_")[2] for name in checked if name.startswith(("tool_", "material_"))]
        assert set(names) == set(lit.split())
    user.keys("D", "1")
    user.click((1, 1))
    assert user.picture == "S.... .#... ..... ....E"


def test_a_button_that_comes_back_to_the_toolbar_is_not_enabled_by_that(user):
    redo = user.views.tools.findChild(QToolButton, "redo")
    user.window.setFixedWidth(500)
    user.until(redo.isHidden)
    user.window.setFixedWidth(1340)
    user.until(redo.isVisible)
    assert not redo.isEnabled()


def test_in_the_sheet_a_stroke_stays_on_its_level_and_a_marker_does_not(user):
    user.given("S.. ... / ... ..E")
    user.keys("F2")
    one, other = (0, 0, 1), (1, 0, 1)
    user.drag(other, one)
    assert user.picture.startswith("S.. ... / ")
    assert user.document.current.walls[other]
    user.drag((0, 0, 0), (1, 1, 0))
    assert (user.document.current.start, user.document.level) == ((1, 1, 0), 1)


def wheel(user, pixel, modifier, angle=120):
    point = QPointF(pixel)
    event = QWheelEvent(
        point,
        point,
        QPoint(),
        QPoint(0, angle),
        Qt.MouseButton.NoButton,
        modifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(user.canvas.viewport(), event)


def test_zoom_and_pan_move_the_cells_and_fit_brings_them_back(user):
    user.flows.files.open_untitled([blank((1, 30, 30))])
    fitted, side = user.pixel((7, 20)), user.canvas.view_box.cell
    for _ in range(4):
        wheel(user, fitted, CTRL)
    assert user.canvas.view_box.cell > 2 * side
    assert (user.pixel((7, 20)) - fitted).manhattanLength() <= 5
    zoomed = user.pixel((7, 20))
    wheel(user, fitted, PLAIN)
    user.drag_over(user.canvas.viewport(), fitted, fitted + QPoint(40, 0), button=MIDDLE)
    assert user.pixel((7, 20)) - zoomed == QPoint(40, 60)
    user.click((8, 19))
    assert np.argwhere(user.document.current.walls).tolist() == [[0, 8, 19]]
    user.keys("Ctrl+0")
    assert user.pixel((7, 20)) == fitted


def test_a_grid_that_fits_does_not_scroll_and_a_larger_one_stops_at_its_edge(user):
    user.flows.files.open_untitled([blank((1, 30, 30))])
    corner = user.pixel((0, 0))
    wheel(user, corner, PLAIN, -1200)
    wheel(user, corner, SHIFT, -1200)
    user.drag_over(user.canvas.viewport(), corner, corner + QPoint(90, 90), button=MIDDLE)
    assert (user.pixel((0, 0)), user.canvas.view_box.is_fitted) == (corner, True)
    wheel(user, corner, CTRL, 480)
    wheel(user, corner, PLAIN, -12000)
    view = user.canvas.view_box
    assert 0 < view.geometry().bottom() - user.pixel((29, 0)).y() < view.cell
    wheel(user, corner, CTRL, -480)
    assert all(view.geometry().contains(user.pixel(cell)) for cell in [(0, 0), (29, 29)])


def test_small_steps_of_zoom_add_up_and_give_whole_pixels(user):
    user.flows.files.open_untitled([blank((1, 30, 30))])
    sides = [user.canvas.view_box.cell]
    for _ in range(70):
        user.canvas.zoom(1.01)
        sides.append(user.canvas.view_box.cell)
    pixels = sorted({round(side * user.canvas.devicePixelRatioF(), 6) for side in sides})
    assert pixels == list(range(round(pixels[0]), 2 * round(pixels[0]) + 1))


def test_the_status_bar_names_the_cell_under_the_pointer(user):
    user.given(EMPTY)
    user.move((2, 3))
    assert user.views.status.pointer.text() == "level 1, row 3, column 4"
    user.choose("from_zero")
    assert user.views.status.pointer.text() == "level 0, row 2, column 3"


def test_undo_scrolls_to_the_cells_that_it_changes(user):
    user.flows.files.open_untitled([blank((1, 60, 60))])
    user.click((55, 55))
    user.move((2, 2))
    user.keys(*["Ctrl++"] * 8)
    assert not user.canvas.rect().contains(user.pixel((55, 55)))
    user.keys("Ctrl+Z")
    assert user.canvas.rect().contains(user.pixel((55, 55)))
