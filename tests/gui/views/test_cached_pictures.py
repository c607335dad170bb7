import os
import random
import subprocess
import sys

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.gui.drawing.picture_cache import PictureCache
from support.user import catch_up

ACTIONS = (
    *("level_above", "level_below", "next_stretch", "previous_stretch", "undo", "flip_columns"),
    *("back", "back", "last", "solve", "zoom_in", "fit", "from_zero", "theme_dark", "theme_light"),
)
RARE_ACTIONS = "distances", "parents", "by_dequeue", "neighbours"  # most of them turn the route's cache off


def on_screen(window):
    return window.backingStore().paintDevice().copy()


def stale_views(user):
    """The views whose pixels on the screen differ from those that they get when painted from nothing."""
    user.until(lambda: not user.is_solving)
    catch_up()
    shown = on_screen(user.window)
    cached = [user.canvas, *user.controller.centre.side_views, user.controller.centre.stack]
    for view in cached:
        view._cache.clear()
    for widget in user.window.findChildren(QWidget):  # the window's own update would skip opaque children
        widget.update()
    user.window.repaint()
    fresh = on_screen(user.window)
    scale, views = user.window.devicePixelRatioF(), user.views
    assert fresh.size() == user.window.size() * scale
    stale = []
    for view in *cached, views.dungeons, views.levels, views.stack:
        area = QRectF(view.mapTo(user.window, view.rect().topLeft()) * scale, view.size() * scale).toRect()
        if view.isVisible() and shown.copy(area) != fresh.copy(area):
            stale.append(view.accessibleName())
    return stale


@pytest.mark.parametrize(
    ("view", "shape"), [("grid", (14, 9, 9)), ("sheet", (5, 15, 15)), ("stack", (9, 11, 11))]
)
def test_each_view_equals_one_painted_afresh(user, view, shape):
    user.window.resize(1000, 620)
    user.flows.files.open_untitled(generate("random", shape, 1))
    for name in view, "side_views", "solve_as_i_draw", "next_stretch":
        user.until(user.actions.by_name[name].isEnabled)
        user.choose(name)
    chance = random.Random(view)

    def draw():
        route = user.state.gate.solution.route if user.state.gate.solution else None
        cell = route.cell(chance.randrange(route.minutes)) if route else tuple(map(chance.randrange, shape))
        user.state.editor.press(cell, erase=not route)
        user.state.editor.finish()

    def seek():
        user.state.playback.seek(chance.randrange(user.state.playback.last + 1))

    def trace():
        user.state.playback.seek(0)
        user.state.playback.seek(user.state.playback.timeline.spread_steps + 2)

    steps = [*ACTIONS, *[draw] * 6, *[seek] * 4]
    chance.shuffle(steps)
    for step in [trace, *["forward"] * 4, "solve", *steps, *RARE_ACTIONS, seek, draw]:
        if callable(step):
            step()
        else:
            user.actions.by_name[step].trigger()
        assert stale_views(user) == [], step


def test_the_views_equal_fresh_ones_at_a_fractional_scale():
    command = [sys.executable, "-m", "pytest", "-q", "-n0", "--tb=short", __file__, "-k", "afresh and grid"]
    result = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "1.25"}, capture_output=True)
    assert result.returncode == 0, result.stdout.decode()


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_a_cached_picture_has_the_pixels_of_one_painted_directly(qapp, scale):
    def stripes(painter, legend=None):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for x in range(12, 48, 8):
            painter.fillRect(QRectF(x, x, 4, 4), QColor("black"))

    def picture(paint):
        image = QImage(120, 120, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            paint(painter)
        return image

    area = QRectF(7, 9, 45, 43)
    assert picture(lambda painter: PictureCache().draw(painter, "", area, 0, stripes)) == picture(stripes)


def test_a_wall_beside_the_route_repaints_neither_the_route_nor_the_list_of_levels(user, monkeypatch):
    user.given(" / ".join(["S... .... ....", *[".... .... ...."] * 12, "...E .... ...."]))
    user.choose("solve_as_i_draw")
    user.until(lambda: user.state.gate.current_solution)
    painted = []
    monkeypatch.setattr(user.views.levels, "paint_content", lambda *arguments: painted.append(arguments))
    route = user.canvas._cache._pictures["route"]
    user.click((2, 1))
    user.until(lambda: user.state.gate.current_solution)
    assert user.steps == 1
    assert (user.canvas._cache._pictures["route"] is route, painted) == (True, [])


@pytest.mark.parametrize("shape", [(256, 256, 256), (1, 4096, 4096)])
def test_cached_pictures_are_bounded_by_the_view_and_not_by_the_dungeon(user, shape):
    user.flows.files.open_untitled([blank(shape)])
    viewport, sizes = user.canvas.viewport(), []
    for name in "grid", *["zoom_in"] * 3, "sheet", *["zoom_in"] * 6, "level_below", "fit":
        user.actions.by_name[name].trigger()
        viewport.repaint()
        sizes.append(sum(each.image.sizeInBytes() for each in user.canvas._cache._pictures.values()))
    screenful = 4 * viewport.width() * viewport.height() * viewport.devicePixelRatioF() ** 2
    assert 0 < max(sizes) < 4 * screenful
