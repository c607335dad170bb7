import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QMenu,
    QScrollBar,
    QWidget,
)

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.gui.drawing.flat import sheet
from dungeon_studio.gui.drawing.theme import DARK, LIGHT, current_theme


def unnamed_controls(parent):
    kinds = QAbstractButton, QAbstractScrollArea, QAbstractSlider, QAbstractSpinBox, QComboBox
    controls = [each for each in parent.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]
    assert controls
    named = [
        each
        for each in controls
        if each.accessibleName() or (isinstance(each, QAbstractButton) and each.text())
    ]
    return [each for each in controls if each not in named and not isinstance(each, QScrollBar | QHeaderView)]


@pytest.mark.parametrize("mode", [[], ["F11"], ["K"]])
def test_no_key_is_bound_twice(user, mode):
    user.present() if mode == ["F11"] else user.keys(*mode)
    keys = Counter(key.toString() for action in user.window.actions() for key in action.shortcuts())
    assert len(keys) > 60
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_entry_of_a_menu_has_a_letter_of_its_own(user):
    menus = user.window.findChildren(QMenu)
    for menu in [user.window.menuBar(), *menus]:
        letters = [
            letter.lower() for action in menu.actions() for letter in re.findall("&(.)", action.text())
        ]
        assert len(letters) == len(set(letters)), letters


def test_every_control_has_an_accessible_name(user):
    def inspect(dialog):
        assert unnamed_controls(dialog) == []
        dialog.reject()

    user.solve()
    assert unnamed_controls(user.window) == []
    user.will(*[inspect] * 4)
    user.keys("Ctrl+N", "Ctrl+R", "Ctrl+G", "Ctrl+E")


@pytest.mark.parametrize("keys", [[], ["F8"]])
def test_tab_goes_through_the_panels_in_reading_order_and_keys_work_in_each(user, keys):
    user.keys(*keys)
    user.solve()
    visited = []
    while (focus := QApplication.focusWidget()) not in visited:
        visited.append(focus)
        user.keys("Down", "L")
        assert (user.document.place, user.options.tool.value.name) == ((0, 1), "tool_line"), focus
        user.keys("Up", "B", "Tab")
    landmarks = [
        user.canvas,
        *user.controller.centre.side_views,
        user.views.playback_bar._buttons[0],
        user.views.tools.brush_size,
        user.views.dungeons,
        user.views.levels,
    ]
    assert [each for each in visited if each in landmarks] == landmarks


def test_the_theme_and_the_layout_are_remembered(launch):
    user = launch()
    assert current_theme() is LIGHT
    user.choose("theme_dark")
    assert user.colour((1, 1)) == DARK.wall
    user.solve()
    user.window.panels.docks["Search"].toggleViewAction().trigger()
    user.window.close()
    user = launch()
    user.solve()
    assert (current_theme(), user.views.search.isVisible(), user.views.stack.isVisible()) == (
        DARK,
        False,
        True,
    )
    user.choose("reset_layout")
    assert user.views.search.isVisible()


def test_the_system_theme_is_followed(user, monkeypatch):
    hints = QApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert current_theme() is DARK


def test_it_all_fits_a_small_projector(user):
    for step in user.solve, lambda: user.keys("Q", "Right"), user.present:
        step()
        user.until(lambda: not user.is_solving)
        least = user.window.minimumSizeHint()
        assert least.width() <= 1340
        assert least.height() <= 700
    assert user.views.tools.sizeHint().width() <= 1340


def test_ways_between_levels_and_neighbours_show_only_where_they_exist(user):
    def cell_image(column):
        image, side = user.canvas.grab().toImage(), user.canvas.view_box.cell
        scale, centre = image.devicePixelRatio(), user.pixel((0, column))
        return image.copy(
            *(
                round(each * scale)
                for each in (centre.x() - side / 2 + 2, centre.y() - side / 2 + 2, side - 4, side - 4)
            )
        )

    user.given("S.#.## / ....#. / E#..##")
    user.keys("Down")
    only_up, only_down, both, _, neither = (cell_image(column) for column in range(1, 6))
    assert only_up != only_down != both != only_up != neither != only_down
    user.keys("F3")
    assert (cell_image(1) != only_up, cell_image(5) == neither) == (True, True)


@pytest.mark.parametrize(
    "shape", [(1, 1, 1), (1, 1, 4096), (1, 4096, 1), (4096, 1, 1), (7, 300, 2), (1, 700, 700)]
)
def test_odd_shapes_are_drawn_and_solved_in_every_view(user, shape):
    user.flows.files.open_untitled([blank(shape)])
    user.solve()
    user.keys("F3", "F6", "End", "F2", "Left", "F4", "Home", "Ctrl++", "F4", "Ctrl++", "Ctrl+-", "Ctrl+-")
    user.keys("Esc")
    assert user.verdict == (
        f"Escaped in {sum(shape) - 3} minute(s)." if max(shape) > 1 else "The dungeon has no exit (E)."
    )


def test_the_rulers_come_back_after_the_sheet(user):
    before = user.canvas.grab().toImage()
    user.keys("F2", "F2")
    assert user.canvas.grab().toImage() == before


@pytest.mark.parametrize("presents", [False, True])
def test_the_playback_bar_has_room_for_its_words(user, presents):
    user.present() if presents else user.solve()
    user.keys("Q", "Right")
    bar = user.views.playback_bar
    user.window.resize(1340, 720)
    user.until(lambda: bar.clock.x() > bar.controls.speed.geometry().right())
    for label in (bar.clock, bar.sentence):
        assert label.height() >= label.fontMetrics().height()
        assert label.width() >= label.fontMetrics().horizontalAdvance(label.text()) > 0


@pytest.mark.parametrize("width", [820, 900, 1000, 1100, 1200])
@pytest.mark.parametrize("tool", "BR")
def test_solve_stays_in_a_narrow_window(user, width, tool):
    user.window.resize(width, 600)
    user.keys(tool, "F8", "F5")
    assert user.window.width() == width
    assert user.window.findChild(QAbstractButton, "solve_as_i_draw").isVisible()


def test_a_change_of_theme_moves_nothing(user):
    def places():
        shown = [each for each in user.window.findChildren(QWidget) if each.isVisible()]
        return {each: each.geometry() for each in shown}, user.pixel((1, 1))

    user.solve()
    user.keys("F8")
    before = places()
    for theme in ("theme_dark", "theme_light"):
        user.choose(theme)
        QApplication.processEvents()
        assert places() == before


@pytest.mark.parametrize("before", [[], ["F2"]])
def test_the_large_3d_view_takes_the_small_ones_room_and_leads_back(launch, before):
    user = launch()
    user.keys(*before)
    view, height = user.options.view.value, user.views.stack.height()
    user.keys("F4")
    assert (user.controller.centre.stack.isVisible(), user.views.stack.isVisible()) == (True, False)
    user.keys("F4")
    assert (user.options.view.value, user.views.stack.isVisible()) == (view, True)
    assert user.views.stack.height() == height
    user.keys("F4")
    user.present()
    user.window.close()
    assert launch().views.stack.isVisible()


def test_leaving_full_screen_by_the_window_manager_ends_a_presentation(user):
    user.present()
    user.window.showNormal()
    user.until(user.views.tools.isVisible)
    assert not user.window.isFullScreen()


def test_context_menus_name_their_verbs(user):
    texts = [action.iconText() for action in user.views.dungeons.actions()]
    assert {text.split()[0].rstrip("…") for text in texts} == {
        "Add",
        "Generate",
        "Duplicate",
        "Delete",
        "Resize",
        "Move",
        "Copy",
        "Export",
    }
    user.will("Copy as Judge Text")
    user.open_context_menu(user.views.dungeons, 1)
    user.until(lambda: QApplication.clipboard().text().startswith("1 3 3"))


def test_a_hint_goes_with_the_next_edit_and_a_note_stays(user):
    user.given("S..")
    user.solve()
    assert "no exit" in user.notice
    user.click((0, 1))
    assert user.notice == ""
    user.state.messages.notice.emit("Read me")
    user.keys("Ctrl+Z")
    assert user.notice == "Read me"


def test_the_first_window_asks_for_no_more_room_than_a_small_screen_has(user):
    assert user.application.new_window([blank((3, 4, 5))]).window.width() <= 900


@pytest.mark.parametrize("shape", [(2, 1, 2), (3, 10, 10), (30, 30, 30), (300, 5, 5)])
def test_the_sheet_labels_its_levels_at_every_size(user, monkeypatch, shape):
    written = []
    monkeypatch.setattr(sheet, "draw_text", lambda painter, at, text, *style, **more: written.append(text))
    user.flows.files.open_untitled([blank(shape)])
    user.keys("F2")
    user.canvas.grab()
    assert {text.removeprefix("Level ") for text in written} >= {"1", "2"}
