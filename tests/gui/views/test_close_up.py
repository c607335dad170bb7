"""The large 3D view follows the route from close by."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPoint, QRectF

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.stack.close_up import CloseUp
from dungeon_studio.gui.drawing.stack.projection import Camera

ROOM = QRectF(100, 20, 800, 500)
DUNGEON = generate("random", (12, 12, 12), 3)[0]


@pytest.fixture
def stack(user):
    user.flows.files.open_untitled([DUNGEON])
    user.solve()
    user.keys("F4")
    return user.controller.centre.stack


def close_up(user):
    return user.controller.centre.stack.close_up(user.state.model.scene())


@pytest.mark.parametrize("camera", [Camera(), Camera(yaw=0, pitch=8), Camera(yaw=200, pitch=85)])
@pytest.mark.parametrize(
    ("kind", "shape"),
    [("maze", (7, 9, 9)), ("snake", (1, 20, 20)), ("maze", (40, 1, 1)), ("maze", (8, 1, 9))],
)
def test_every_step_of_a_walk_is_in_sight_and_no_level_covers_another(camera, kind, shape):
    route = analyse(generate(kind, shape, 1)[0]).route
    for step in range(route.minutes + 1):
        view = CloseUp(shape, route, step, camera, ROOM, is_walking=True)
        assert view.shows(step) and ROOM.contains(view.point(step))
        plate, (level, row, column) = view.plate_of(step), route.cell(step)
        assert plate.level == level and plate.cells.contains(column, row)
        for one, other in combinations([view.main, *view.landings.values()], 2):
            assert one.level == other.level or not one.outline.intersects(other.outline)
        assert all(view.point(lower).y() > view.point(upper).y() for lower, upper in view.flights)


def test_n_closes_in_and_steps_and_fit_shows_the_whole_route_again(user, stack):
    stretches = [range(first, last + 1) for first, last in user.state.route_position.route.stretches.tolist()]
    assert close_up(user) is None
    seen = []
    for key in "N", "N", "N", "Shift+N", "Ctrl+0", "N":
        user.keys(key)
        seen.append(close_up(user) and close_up(user).steps)
    assert seen == [stretches[0], stretches[1], stretches[2], stretches[1], None, stretches[1]]


def test_the_mouse_alone_follows_the_route_and_orbits(user, stack):
    stack.controls.follow.click()
    before = close_up(user)
    user.drag_over(stack, before.point(before.departure[-1]).toPoint())
    after = close_up(user)
    assert after.steps[0] == before.departure[-1]
    user.drag_over(stack, QPoint(60, 60), QPoint(120, 80))
    assert close_up(user).steps == after.steps and close_up(user).main.outline != after.main.outline
    under_pointer = close_up(user).point(after.steps[0])
    stack.zoom(2, under_pointer)
    assert (close_up(user).point(after.steps[0]) - under_pointer).manhattanLength() < 1
    stack.controls.whole.click()
    assert close_up(user) is None


def test_the_numbers_are_minutes_from_s(user, stack, monkeypatch):
    user.keys("N")
    signs = {}
    for name in "entrance", "departure":
        monkeypatch.setattr(
            marks, name, lambda _, at, side, theme, number, *rest: signs.setdefault(number, at)
        )
    user.keys("N")
    stack.grab()
    view, search = close_up(user), user.state.model.solution.search
    assert len(signs) >= len(view.steps) + 2
    for number, at in signs.items():
        plate = view.plate_of(int(number))
        place = plate.transform.inverted()[0].map(at)
        assert search.distance((plate.level, int(place.y()), int(place.x()))) == int(number)


def test_the_walk_is_followed_but_not_the_search_nor_a_jump_to_the_end(user, stack):
    playback = user.state.playback
    walk = playback.last - user.state.route_position.route.minutes
    playback.seek(playback.last)
    assert close_up(user) is None
    playback.seek(walk + 9)
    assert close_up(user).shows(9) and playback.steps_a_second == 3
    user.keys("Ctrl+0")
    playback.step(1)
    assert close_up(user) is None
    user.keys("N")
    playback.seek(3)
    assert close_up(user) is None


def test_a_small_dungeon_stays_whole(user):
    user.solve()
    user.keys("F4", "N", "N")
    assert (close_up(user), user.document.level) == (None, 1)


def test_the_kept_picture_is_replaced_when_anything_in_it_changes(user, stack):
    user.keys("N")
    pictures = [stack.grab().toImage()]
    for action in "zoom_in", "distances", "from_zero", "theme_dark":
        user.choose(action)
        assert close_up(user), action
        pictures.append(stack.grab().toImage())
    assert all(one != following for one, following in pairwise(pictures))
