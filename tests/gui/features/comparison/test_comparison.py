import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, MISTAKES
from dungeon_studio.gui.drawing.theme import LIGHT
from dungeon_studio.gui.features.comparison.feature import ComparisonFeature
from dungeon_studio.gui.flows.files import examples
from support.drawn import dungeon
from support.user import LEFT

BY_NAME = {mistake.name: mistake for mistake in MISTAKES}


@pytest.fixture
def window(user):
    user.flows.files.open_example(examples()["Wrong Searches"])
    user.choose("compare_stack")
    return user.feature(ComparisonFeature).window


def press(user, window, *keys):
    user.until(window.isActiveWindow)
    for key in keys:
        QTest.keySequence(window.windowHandle(), QKeySequence(key))
        QApplication.processEvents()


def words(window):
    return window.view.accessibleDescription().splitlines()


def colour(window, side, level, row, column):
    image, found = window.view.grab().toImage(), window.view.geometries
    geometry = [each for each in found if each.level == level][side]
    return image.pixelColor((geometry.centre(row, column) * image.devicePixelRatio()).toPoint()).name()


def test_both_routes_and_their_costs_come_only_at_the_end(user, window):
    assert words(window)[:4] == ["Step 0", "1 cell queued"] * 2
    assert LIGHT.path not in (colour(window, 0, 0, 2, 0), colour(window, 1, 0, 0, 2))
    press(user, window, "End")
    assert words(window) == [
        *("Escaped in 25 minute(s).", "44 cells queued", "Escaped in 33 minute(s).", "43 cells queued"),
        "The wrong route is 8 minutes too long.",
    ]
    assert (
        colour(window, 0, 0, 2, 0) == colour(window, 1, 0, 0, 2) == LIGHT.path != colour(window, 0, 0, 0, 2)
    )


def test_the_stairs_stand_out_on_visited_cells(user, window):
    press(user, window, "M", "M", "M", "End")  # with no move north
    image, geometry = window.view.grab().toImage(), window.view.geometries[-1]
    stair = image.copy(geometry.area(4, 2, 1, 1).toRect())
    colours = {stair.pixelColor(x, y).name() for x in range(stair.width()) for y in range(stair.height())}
    assert LIGHT.text in colours


def test_it_fills_a_presentation_takes_a_clicker_and_leads_back(user):
    user.keys("F11", "C")
    window = user.feature(ComparisonFeature).window
    assert window.isFullScreen()
    press(user, window, "PgDown", "PgDown", "Right", "PgUp")
    assert (window.player.position, window.controls.scrubber.value(), user.position) == (2, 2, None)
    press(user, window, "Esc")
    assert (window.isVisible(), user.window.isFullScreen()) == (False, True)
    user.keys("F11", "C")
    assert (window.isVisible(), window.isFullScreen()) == (True, False)


def test_playing_ends_with_the_longer_search_and_closing_pauses(user, window):
    press(user, window, "M", "M", "Space")
    window.player.advance(1000)
    assert (window.player.position, window.player.is_playing) == (window.player.comparison.wrong.last, False)
    press(user, window, "Space")
    assert window.player.is_playing
    window.close()
    assert not window.player.is_playing


def test_a_click_on_the_scrubber_moves_both(window):
    QTest.mouseClick(window.controls.scrubber, LEFT, pos=QPoint(window.controls.scrubber.width() // 2, 5))
    assert words(window)[0] == words(window)[2] != "Step 0"


def test_mistakes_are_switched_on_the_same_dungeon_and_each_is_labelled_wrong(user, window):
    user.given("SE")
    for mistake in CLASSIC_MISTAKES:
        assert (window.windowTitle(), window.player.position) == (f"Wrong Search: {mistake.title}", 0)
        assert window.mistakes.currentText() == mistake.title
        press(user, window, "End")
        assert words(window)[0] == "Escaped in 25 minute(s)."
        press(user, window, "M")
    user.choose("compare_diagonal")
    assert (user.feature(ComparisonFeature).window, window.player.comparison.last) == (window, 1)


def test_a_click_enlarges_a_level_of_a_full_size_dungeon(user, window):
    user.flows.files.open_untitled(generate("random", (30, 30, 30), 1))
    user.choose("compare_recursion")
    press(user, window, "End")
    window.view.grab()
    small = window.view.geometries[7]
    QTest.mouseClick(window.view, LEFT, pos=small.centre(15, 15).toPoint())
    press(user, window, "Down")
    window.view.grab()
    assert ([each.level for each in window.view.geometries], window.levels.currentText()) == (
        [8, 8],
        "Level 9",
    )
    assert window.view.geometries[0].cell > 3 * small.cell
    user.given("SE")
    user.choose("compare_again")
    assert (window.view.level.value, window.mistakes.currentText()) == (None, BY_NAME["recursion"].title)


@pytest.mark.parametrize("picture", ["S#E", "S.# #.. / ... #.E / #.# ...", "S / . / E"])
def test_every_mistake_that_can_be_watched_is_painted_at_every_step(user, picture):
    for mistake in (each for each in MISTAKES if each.pseudocode):
        user.feature(ComparisonFeature).watch(mistake, dungeon(picture))
        window = user.feature(ComparisonFeature).window
        assert window.mistakes.currentText() == mistake.title
        first = window.view.grab().toImage()
        for position in range(1, window.player.comparison.last + 1):
            window.player.seek(position)
            assert window.view.grab().toImage() != first


def test_a_dungeon_that_is_too_large_is_refused(user):
    user.flows.files.open_untitled([blank((1, 400, 400))])
    user.will("OK")
    user.choose("compare_stack")
    assert "at most 100,000 cells" in user.replies.seen[-1]
    assert user.feature(ComparisonFeature).window is None
