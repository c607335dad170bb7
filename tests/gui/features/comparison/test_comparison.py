import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, MISTAKES
from dungeon_studio.gui.drawing.theme import LIGHT, LIT
from dungeon_studio.gui.features.comparison.feature import ComparisonFeature
from dungeon_studio.gui.features.comparison.side_by_side import queue_of
from dungeon_studio.gui.flows.files import examples
from support.drawn import dungeon
from support.user import LEFT

BY_NAME = {mistake.name: mistake for mistake in MISTAKES}


@pytest.fixture
def window(user):
    user.flows.files.open_example(examples()["Wrong Searches"])
    user.choose("wrong_search")
    return user.feature(ComparisonFeature).window


def press(user, window, *keys):
    user.until(window.isActiveWindow)
    for key in keys:
        QTest.keySequence(window.windowHandle(), QKeySequence(key))
        QApplication.processEvents()


def words(window):
    return window.view.accessibleDescription().splitlines()


def chosen(window):
    """The title of the mistake that the two boxes show."""
    mistakes, directions = window.chooser.mistakes, window.chooser.directions
    return f"No move {directions.currentText()}" if directions.isVisible() else mistakes.currentText()


def levels(window):
    return [level for side in window.view.sides for level in side.levels]


def colour(window, side, level, row, column):
    image, found = window.view.grab().toImage(), levels(window)
    geometry = [each for each in found if each.level == level][side]
    return image.pixelColor((geometry.centre(row + 0.27, column) * image.devicePixelRatio()).toPoint()).name()


def test_both_routes_and_their_costs_come_only_at_the_end(user, window):
    assert words(window)[:4] == ["Step 0", "1 cell queued"] * 2
    assert LIGHT.badge not in (colour(window, 0, 0, 2, 0), colour(window, 1, 0, 0, 2))
    press(user, window, "End")
    assert words(window) == [
        *("Escaped in 25 minute(s).", "44 cells queued", "Escaped in 33 minute(s).", "43 cells queued"),
        "The wrong route is 8 minutes too long.",
    ]
    assert (
        colour(window, 0, 0, 2, 0) == colour(window, 1, 0, 0, 2) == LIGHT.badge != colour(window, 0, 0, 0, 2)
    )


def test_the_stairs_stand_out_on_visited_cells(user, window):
    user.feature(ComparisonFeature).watch(BY_NAME["missing-north"], user.document.current)
    press(user, window, "End")
    image, geometry = window.view.grab().toImage(), levels(window)[-1]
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
    assert window.height() < window.screen().availableSize().height()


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
    seen = set()
    for key in ["M", "M", "M", *["D"] * 6, "M", "M"]:
        mistake = window.player.comparison.mistake
        seen.add(mistake)
        assert (window.windowTitle(), window.player.position) == (f"Wrong Search: {mistake.title}", 0)
        assert chosen(window) == mistake.title
        press(user, window, "End")
        assert words(window)[0] == "Escaped in 25 minute(s)."
        press(user, window, key)
    assert (seen, window.chooser.mistakes.count()) == (set(CLASSIC_MISTAKES), 5)
    user.choose("wrong_search")
    assert (user.feature(ComparisonFeature).window, window.player.comparison.last) == (window, 1)


@pytest.mark.parametrize(("picture", "direction"), [("E.S ...", "west"), ("S. / .. / .E", "down")])
def test_the_missing_move_is_at_first_one_that_matters(user, picture, direction):
    user.given(picture)
    user.keys("C")
    window = user.feature(ComparisonFeature).window
    press(user, window, "M", "M", "M", "End")
    assert (chosen(window), words(window)[2]) == (f"No move {direction}", "Trapped!")


def test_a_card_has_the_minutes_that_its_own_search_counts_and_lights_its_cell(user):
    user.feature(ComparisonFeature).watch(BY_NAME["recursion"], dungeon("S.. ... ..E"))
    window = user.feature(ComparisonFeature).window
    window.player.seek(3)
    queues = [queue_of(side, None) for side in window.player.comparison.sides(3)]
    assert [[card.minutes for card in each.cards] for each in queues] == [[2, 2, 2], [0, 1, 2, 3]]
    window.view.grab()
    area, cell = window.view.sides[1].cards[1]
    QTest.mouseMove(window.windowHandle(), window.view.mapTo(window, area.center().toPoint()))
    assert colour(window, 1, *cell) == LIT != colour(window, 0, *cell)


def test_a_click_enlarges_a_level_of_a_full_size_dungeon(user, window):
    press(user, window, "M")
    user.flows.files.open_untitled(generate("random", (30, 30, 30), 1))
    user.choose("wrong_search")
    press(user, window, "End")
    window.view.grab()
    small = levels(window)[7]
    QTest.mouseClick(window.view, LEFT, pos=small.centre(15, 15).toPoint())
    press(user, window, "Down")
    window.view.grab()
    assert ([each.level for each in levels(window)], window.levels.currentText()) == (
        [8, 8],
        "Level 9",
    )
    assert levels(window)[0].cell > 3 * small.cell
    user.given("SE")
    user.choose("wrong_search")
    assert (window.view.level.value, window.chooser.mistakes.currentText()) == (
        None,
        BY_NAME["recursion"].title,
    )


@pytest.mark.parametrize("picture", ["S#E", "S.# #.. / ... #.E / #.# ...", "S / . / E"])
def test_every_mistake_that_can_be_watched_is_painted_at_every_step(user, picture):
    for mistake in (each for each in MISTAKES if each.pseudocode):
        user.feature(ComparisonFeature).watch(mistake, dungeon(picture))
        window = user.feature(ComparisonFeature).window
        assert chosen(window) == mistake.title
        first = window.view.grab().toImage()
        for position in range(1, window.player.comparison.last + 1):
            window.player.seek(position)
            assert window.view.grab().toImage() != first


def test_a_dungeon_that_is_too_large_is_refused(user):
    user.flows.files.open_untitled([blank((1, 400, 400))])
    user.will("OK")
    user.choose("wrong_search")
    assert "at most 100,000 cells" in user.replies.seen[-1]
    assert user.feature(ComparisonFeature).window is None
