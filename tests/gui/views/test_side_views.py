import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing.cells import markers
from dungeon_studio.core.editing.transforms import blank, uniform
from dungeon_studio.core.plane import Plane
from dungeon_studio.gui.drawing.flat.level import Sections
from dungeon_studio.gui.drawing.theme import current_theme
from dungeon_studio.gui.state.tools import TOOLS
from support.strategies import dungeons
from support.user import CTRL, LEFT, RIGHT

SIDES = [Plane.ROW, Plane.COLUMN]


def transposed(dungeon, plane):
    places = {marker: plane.to_plane(cell) for marker, cell in markers(dungeon).items()}
    return Dungeon.from_walls(dungeon.walls.transpose(plane.value), **places)


@pytest.mark.parametrize("plane", SIDES)
def test_an_edit_in_a_side_view_equals_that_edit_on_the_transposed_dungeon(user, plane):
    @settings(max_examples=80, suppress_health_check=list(HealthCheck))
    @given(dungeons(max_side=5, finished=False), st.data())
    def check(dungeon, data):
        user.options.tool.set(data.draw(st.sampled_from([tool for tool in TOOLS if tool.footprint])))
        user.options.material.set(data.draw(st.sampled_from(["wall", "open", "start", "exit"])))
        user.options.brush_size.set(data.draw(st.integers(1, 3)))
        user.options.filled.set(data.draw(st.booleans()))
        depth, down, across = plane.to_plane(dungeon.shape)
        point = st.tuples(
            st.just(data.draw(st.integers(0, depth - 1))),
            st.integers(0, down - 1),
            st.integers(0, across - 1),
        )
        points, button = (
            data.draw(st.lists(point, min_size=1, max_size=3)),
            data.draw(st.sampled_from([LEFT, RIGHT])),
        )
        results = []
        for case, view in (transposed(dungeon, plane), Plane.LEVEL), (dungeon, plane):
            user.flows.files.open_untitled([case])
            user.use(view)
            user.state.cursor.move_to(view.from_plane(points[0]))
            user.drag(*map(view.from_plane, points), button=button)
            results.append(transposed(user.document.current, view))
        assert results[0] == results[1]

    user.keys("F8")
    check()


@pytest.mark.parametrize("plane", SIDES)
def test_one_drag_digs_a_shaft(user, plane):
    user.flows.files.open_untitled([blank((30, 30, 30), wall=True)])
    user.keys("F8", "D")
    user.click((7, 9), modifier=CTRL)
    assert (user.state.cursor.cell, user.steps) == ((0, 7, 9), 0)
    user.use(plane)
    user.drag((4, 7, 9), (19, 7, 9))
    dug = np.argwhere(~user.document.current.walls)[1:-1]
    assert (dug.tolist(), user.steps) == ([[level, 7, 9] for level in range(4, 20)], 1)
    assert user.state.cursor.cell == (19, 7, 9)


def test_the_other_planes_follow_a_stroke_before_it_ends(user, monkeypatch):
    user.given("S.. / ... / ..E")
    user.keys("F8")
    user.use(Plane.ROW)
    user.press((0, 0, 1))
    painted, paint_cells = {}, Sections.paint_cells

    def record(sections, *others):
        painted[sections.scene.plane] = sections.scene.dungeon
        paint_cells(sections, *others)

    monkeypatch.setattr(Sections, "paint_cells", record)
    user.move((0, 0, 2))
    user.until(lambda: painted == dict.fromkeys(Plane, user.document.current))
    assert (user.picture, user.steps) == ("S## / ... / ..E", 0)


def test_a_side_view_shows_the_route_and_the_wave(user):
    user.given("S# ## / .# ## / .E ##")
    user.keys("F8")
    user.use(Plane.ROW)
    user.solve()
    user.state.cursor.move_to((0, 0, 0))  # so that the crosshair runs along the route
    image = user.canvas.grab().toImage()
    assert image.pixelColor(user.pixel((1, 0, 0)) * image.devicePixelRatio()).name() == current_theme().path
    user.keys("Home", "Right")
    assert user.colour((1, 0, 0)) == current_theme().frontier


def test_a_block_selected_in_a_side_view_moves_between_levels(user):
    user.given("S#. / .#. / ... / ..E")
    user.keys("F8", "M")
    user.use(Plane.ROW)
    user.drag((0, 0, 1), (1, 0, 2))
    user.drag((0, 0, 1), (1, 0, 1))
    assert user.picture == "S.. / .#. / .#. / ..E"


def test_a_whole_dungeon_is_drawn_with_the_keyboard(user):
    user.given("### #S# / ### ###")
    user.keys("K", "D", "Shift+Up", "Shift+Left", "Shift+Left", "Shift+PgDown", "Down", "E", "Return")
    assert (user.picture, user.position) == ("..# #S# / .## E##", None)
    assert "level 2, row 2, column 1" in user.views.status.pointer.text()
    user.keys("Esc", "Up")
    assert (user.options.keyboard_cursor.value, user.state.cursor.cell) == (False, (0, 1, 0))


def test_without_a_start_the_keyboard_cursor_begins_in_view(user):
    user.flows.files.open_untitled([uniform((1, 60, 60), wall=False)])
    user.move((50, 50))
    user.keys(*["Ctrl++"] * 8, "K")
    assert user.state.cursor.cell[1] > 30
    assert user.canvas.rect().contains(user.pixel(user.state.cursor.cell))


def test_with_select_the_keyboard_cursor_selects(user):
    user.given("S## ##E")
    user.keys("K", "M", "Right", "Shift+Right", "Del")
    assert user.picture == "S.. ##E"
