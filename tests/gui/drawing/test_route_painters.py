"""What the painters show of a route, judged by the pixels and the text that they draw."""

from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from dungeon_studio.core import Dungeon
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_sheet, paint_whole_sheet
from dungeon_studio.gui.drawing.stack import route as stack_route
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.theme import DARK, LIGHT
from dungeon_studio.gui.features.export.picture import Picture
from dungeon_studio.gui.state.scene import Display, Scene
from support.drawn import dungeon

pytestmark = pytest.mark.usefixtures("qapp")

PAGE, CELL = QRectF(0, 0, 600, 600), 16
SHAFT = "S...# ##### / ###.# ##### / ###.# ##### / ###.. ####E"


def solved(case, **fields):
    return Scene(case, analysis=analyse(case), **fields)


def pixels(paint):
    image = QImage(PAGE.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.canvas))
    with QPainter(image) as painter:
        paint(painter)
    return np.frombuffer(bytes(image.constBits()), np.uint32).reshape(image.height(), image.width())


def texts(paint):
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    with QPainter(generator) as painter:
        paint(painter)
    return [element.text for element in ElementTree.fromstring(buffer.data().data()).findall(".//{*}text")]


def section(scene, index, cell=CELL):
    sheet = Sheet.of_level(scene.plane.to_plane(scene.dungeon.shape), index)
    return lambda painter: paint_sheet(painter, scene, LIGHT, sheet, QPointF(), cell, PAGE, 12)


def sheet(scene):
    return lambda painter: paint_whole_sheet(painter, scene, LIGHT, PAGE, 12)


def cells_with(colour, paint):
    """The (down, across) of the cells that have a pixel of this colour."""
    return {tuple(cell) for cell in (np.argwhere(pixels(paint) == QColor(colour).rgba()) // CELL).tolist()}


@pytest.mark.parametrize("plane", [Plane.ROW, Plane.COLUMN])
@pytest.mark.parametrize("kind", ["maze", "trapped"])
@pytest.mark.parametrize(("played", "distances"), [(False, False), (True, False), (False, True)])
def test_a_vertical_section_colours_each_cell_as_its_level_does(plane, kind, played, distances):
    scene = solved(generate(kind, (5, 7, 9), 1)[0], display=Display(distances=distances))
    if played:
        scene = replace(scene, moment=Timeline(scene.analysis).moment(9))

    def colours(plane):
        count, down, across = plane.to_plane(scene.dungeon.shape)
        images = [pixels(section(replace(scene, plane=plane), index, 60)) for index in range(count)]
        return np.array(images)[:, 3::60, 3::60][:, :down, :across]  # a corner that no mark reaches

    assert np.array_equal(colours(plane), colours(Plane.LEVEL).transpose(plane.value))


def test_a_vertical_section_has_its_part_of_the_route_solid_and_the_rest_dashed():
    scene = solved(dungeon(SHAFT), plane=Plane.ROW)
    in_row = {(0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3)}
    assert in_row <= cells_with(LIGHT.path, section(scene, 0))
    assert in_row <= cells_with(LIGHT.path_elsewhere, section(scene, 1))
    assert not cells_with(LIGHT.path, section(scene, 1))


def test_the_grid_shows_the_route_and_the_markers_of_other_levels_and_the_sheet_does_not():
    scene = solved(dungeon(SHAFT))
    assert {(0, 1), (0, 2)} <= cells_with(LIGHT.path_elsewhere, section(scene, 3))
    assert {"S", "E"} <= set(texts(section(scene, 1)))
    assert not cells_with(LIGHT.path_elsewhere, sheet(scene))
    assert texts(sheet(scene)).count("S") == 1


def test_of_a_long_route_only_the_neighbouring_stretches_are_dashed():
    scene = solved(generate("maze", (9, 30, 30), 1)[0], stretch=5)
    route = scene.route
    level = route.cell(route.stretches[5, 0])[0]
    before, after = ({route.cell(step)[1:] for step in route.steps_of(index)} for index in (4, 6))
    dashed = cells_with(LIGHT.path_elsewhere, section(scene, level))
    assert route.is_long
    assert dashed <= before | after
    assert dashed & before
    assert dashed & after
    assert cells_with(LIGHT.path_elsewhere, section(replace(scene, stretch=None), level)) > dashed


def test_a_shaft_has_the_number_of_the_stretch_that_it_leads_to_on_every_level():
    scene = solved(dungeon(SHAFT))
    assert [sorted(texts(section(scene, level))) for level in range(4)] == [["2", "E", "S"]] * 4


def test_a_crowded_level_numbers_only_the_current_stretch():
    walls = np.ones((3, 30, 30), bool)
    walls[0] = generate("snake", (1, 30, 30), 0)[0].walls[0]
    ends = [(0, *cell) for cell in np.argwhere(~walls[0])[[0, -1]].tolist()]
    walls[2] = walls[0]
    walls[0, :, 3::8] = walls[2, :, 7::8] = True  # so the route must keep changing level
    walls[1, :, 1::4] = walls[0, :, 1::4]
    scene = solved(Dungeon.from_walls(walls, *ends), stretch=10)
    assert len(scene.route.stretches) > 60
    level = scene.route.cell(scene.route.stretches[10, 0])[0]
    assert sorted(texts(section(scene, level))) == ["11", "12", "E", "S"]


def test_only_the_current_stretch_is_highlighted():
    scene = solved(dungeon(SHAFT))
    assert (0, 2) in cells_with(LIGHT.highlight, section(replace(scene, stretch=0), 0))
    for other in None, 1, 99:
        assert not cells_with(LIGHT.highlight, section(replace(scene, stretch=other), 0))


@pytest.mark.parametrize("plane", [Plane.ROW, Plane.COLUMN])
@pytest.mark.parametrize("going_up", [False, True])
def test_a_stretch_off_a_side_view_tints_its_cells_and_hides_no_wall(plane, going_up):
    walls = np.ones((4, 5, 5), bool)
    top, bottom = (3, 0) if going_up else (0, 3)
    walls[top, :4, 0] = walls[top, 3, :4] = walls[:, 3, 3] = False
    dug = walls.copy()
    dug[plane.from_plane((1, top, 2))] = False

    def picture(walls, stretch, cell):
        case = Dungeon.from_walls(walls, start=(top, 0, 0), exit=(bottom, 3, 3))
        return pixels(section(solved(case, plane=plane, stretch=stretch), 1, cell))

    changed = picture(walls, 0, 40) != picture(walls, None, 40)
    tinted = {tuple(cell) for cell in np.argwhere(changed[2::40, 2::40]).tolist()}
    assert tinted == {(top, across) for across in range(4)} | {(level, 3) for level in range(4)}
    small = 5  # pixels, as in a side view of 30³
    assert np.count_nonzero(picture(walls, 0, small) != picture(dug, 0, small)) > small**2 / 2


def test_the_sheet_has_row_and_column_numbers():
    scene = Scene(Dungeon.from_walls(np.zeros((2, 3, 4))), display=Display(index_base=0))
    assert sorted(texts(sheet(scene))) == sorted([*"012", *"0123"] * 2 + ["Level 0", "Level 1"])


@pytest.mark.parametrize("rock", [False, True])
def test_an_open_level_and_rock_have_chevrons_only_near_the_pointer(rock):
    walls = np.zeros((2, 20, 20), bool)
    walls[0] = rock
    plain = Scene(Dungeon.from_walls(walls))
    scene = replace(plain, display=Display(links=True, links_on_walls=True))

    def marked(scene):
        return np.argwhere(pixels(section(scene, 0)) != pixels(section(plain, 0))) // CELL

    assert len(marked(scene)) == len(marked(replace(scene, pointer=(1, 9, 9)))) == 0
    assert abs(marked(replace(scene, pointer=(0, 9, 9))) - 9).max() == 2


@pytest.mark.parametrize("distances", [False, True])
def test_a_rare_way_down_is_always_marked(distances):
    scene = solved(dungeon("S.E. .... / #### ###."), display=Display(distances=distances))
    linked = replace(scene, display=replace(scene.display, links=True))
    changed = np.argwhere(pixels(section(scene, 0)) != pixels(section(linked, 0))) // CELL
    assert np.unique(changed, axis=0).tolist() == [[1, 3]]


def test_a_small_level_shows_a_dozen_ways_down():
    walls = np.ones((2, 7, 11), bool)
    walls[0], walls[1, :2, :6] = False, False
    plain = Scene(Dungeon.from_walls(walls))
    changed = pixels(section(plain, 0)) != pixels(section(replace(plain, display=Display(links=True)), 0))
    assert len(np.unique(np.argwhere(changed) // CELL, axis=0)) == 12


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_walls_are_much_darker_than_the_floor(theme):
    assert QColor(theme.floor).lightness() - QColor(theme.wall).lightness() > 70


@pytest.mark.parametrize("levels", [4, 20])
@pytest.mark.parametrize("pitch", [27, 70])
def test_no_level_of_the_stack_hides_the_route(levels, pitch):
    scene = solved(generate("random", (levels, 12, 12), 3)[0])
    view = projection_for(scene, Camera(pitch=pitch), PAGE, 13)
    image = pixels(lambda painter: paint_stack(painter, scene, LIGHT, view, 13))
    points = view.points(scene.route.path, stack_route.wall_pixels(view) * 0.7)
    clear_of_markers = np.linalg.norm(points[:, None] - points[[0, -1]], axis=2).min(axis=1) > 26
    assert clear_of_markers.sum() > 10
    for x, y in points[clear_of_markers].astype(int):
        colour = QColor(int(image[y, x]))
        assert colour.red() - colour.blue() > 60


@pytest.mark.parametrize("kind", ["maze", "snake"])
def test_the_stack_draws_all_of_a_long_route_along_the_axes(monkeypatch, kind):
    scene, drawn = solved(generate(kind, (30, 30, 30), 1)[0], stretch=3), []
    view = projection_for(scene, Camera(), PAGE, 13)
    monkeypatch.setattr(stack_route, "draw_lines", lambda _, ends: drawn.extend(ends.round(3).tolist()))
    pixels(lambda painter: paint_stack(painter, scene, LIGHT, view, 13))
    legs = view.points(scene.route.path[scene.route.legs].reshape(-1, 3)).reshape(-1, 4)
    assert set(map(tuple, drawn)) == set(map(tuple, legs.round(3).tolist()))


@pytest.mark.parametrize("shape", [(1, 1, 2), (2, 1, 1), (1, 9, 9), (7, 5, 1), (300, 3, 3), (3, 3, 300)])
def test_every_painter_draws_every_phase_of_odd_shapes(shape):
    scene = solved(generate("maze", shape, 1)[0], stretch=0, pointer=(0, 0, 0), display=Display(links=True))
    timeline = Timeline(scene.analysis)
    for moment in None, *map(timeline.moment, timeline.sampled(1, 3)):
        now = replace(scene, moment=moment)
        painters = [section(replace(now, plane=plane), 0) for plane in Plane]
        painters += [Picture(now, DARK, view, (600, 600)).paint for view in ("sheet", "stack")]
        assert all(np.ptp(pixels(paint)) for paint in painters)
