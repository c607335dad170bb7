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
from dungeon_studio.gui.drawing import marks
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.sheet import Sheet, paint_sheet, paint_whole_sheet
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack import route as stack_route
from dungeon_studio.gui.drawing.stack.levels import paint_stack, projection_for
from dungeon_studio.gui.drawing.stack.projection import Camera
from dungeon_studio.gui.drawing.theme import DARK, LIGHT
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


def section(scene, index, cell=CELL, legend=None):
    sheet = Sheet.of_level(scene.plane.to_plane(scene.dungeon.shape), index)
    return lambda painter: paint_sheet(painter, scene, LIGHT, sheet, QPointF(), cell, PAGE, 12, legend)


def sheet(scene):
    return lambda painter: paint_whole_sheet(painter, scene, LIGHT, PAGE, 12)


def listed(scene, index, cell=CELL):
    """The labels of a section's legend."""
    legend = Legend()
    pixels(section(scene, index, cell, legend))
    return [entry.label for entry in legend.in_order()]


def large(picture):
    """The same dungeon in a corner of so much rock that it is no longer small."""
    case = dungeon(picture)
    walls = np.pad(case.walls, ((0, 0), (0, 20), (0, 20)), constant_values=True)
    return Dungeon.from_walls(walls, case.start, case.exit)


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


def test_only_one_level_of_a_large_dungeon_shows_the_route_on_the_others():
    scene = solved(large(SHAFT))
    assert {(0, 1), (0, 2)} <= cells_with(LIGHT.path_elsewhere, section(scene, 3))
    assert not cells_with(LIGHT.path_elsewhere, sheet(scene))
    assert not cells_with(LIGHT.path_elsewhere, section(solved(dungeon(SHAFT)), 3))


def test_a_marker_on_another_level_is_named_in_the_legend_and_not_drawn():
    scene = solved(dungeon(SHAFT))
    assert not {"S", "E"} & set(texts(section(scene, 1)))
    assert listed(scene, 1)[1:3] == ["S is on level 1", "E is on level 4"]
    assert texts(sheet(scene)).count("S") == 1


def test_the_legend_lists_the_marks_in_view_and_no_other():
    scene = solved(dungeon("S.. ..# / ##. .#. / ##. ##E"), display=Display(stairs=True))
    assert scene.route.cell(3) == (1, 0, 2)
    assert listed(scene, 0) == [
        *("wall", "start", "E is on level 3", "stairs down", "route", "goes down at minute 2"),
    ]
    assert listed(solved(dungeon("S.E"), display=Display(stairs=True)), 0) == ["start", "exit", "route"]
    assert listed(Scene(dungeon("S.E")), 0, cell=400) == ["start"]  # E is out of sight
    assert listed(solved(dungeon("S#E")), 0)[3:] == ["reached from S", "joined to E", "wall to dig"]


@pytest.mark.parametrize("width", [200, 420, 900])
def test_a_legend_drops_no_entry_and_keeps_to_its_room(width):
    legend, labels = Legend(), [f"the meaning of mark {number}" for number in range(14)]
    for label in labels:
        legend.add(label, marks.cross, LIGHT)
    area = QRectF(20, 20, min(width, 560), Legend.height(width, 12))

    def paint(painter):
        legend.paint(painter, LIGHT, area, 12)

    assert texts(paint) == labels
    painted = np.argwhere(pixels(paint) != QColor(LIGHT.canvas).rgba())
    assert all(area.adjusted(-2, -2, 2, 2).contains(x, y) for y, x in (painted.min(0), painted.max(0)))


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


@pytest.mark.parametrize("cell", [CELL, 60])
def test_the_route_has_the_minute_of_the_cell_wherever_it_takes_stairs(cell):
    scene = solved(dungeon("S### #### / ...# #### / ##.# #### / ##.. ###. / #### ###E"))
    written = [sorted(texts(section(scene, level, cell))) for level in range(5)]
    assert written == [["0", "S"], ["1", "3"], ["4"], ["5", "7"], ["E"]]


def test_a_sign_points_the_way_that_the_route_goes():
    def middle_of_sign(picture, level):
        image = pixels(section(solved(dungeon(picture)), level, 60))
        return np.argwhere(image == QColor(LIGHT.badge).rgba())[:, 0].mean()

    assert middle_of_sign("#E / S.", 1) < 30 < middle_of_sign("S. / #E", 0)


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
    assert sorted(texts(section(scene, level))) == sorted([*map(str, scene.route.stretches[10]), "E", "S"])


def test_only_the_current_stretch_is_highlighted_and_only_in_a_large_dungeon():
    assert not cells_with(LIGHT.highlight, section(solved(dungeon(SHAFT), stretch=0), 0))
    scene = solved(large(SHAFT))
    assert (0, 2) in cells_with(LIGHT.highlight, section(replace(scene, stretch=0), 0))
    for other in None, 1, 99:
        assert not cells_with(LIGHT.highlight, section(replace(scene, stretch=other), 0))


@pytest.mark.parametrize("plane", [Plane.ROW, Plane.COLUMN])
@pytest.mark.parametrize("going_up", [False, True])
def test_a_stretch_off_a_side_view_tints_its_cells_and_hides_no_wall(plane, going_up):
    walls = np.ones((4, 16, 16), bool)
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


def test_walls_show_the_stairs_that_digging_would_make_only_near_the_pointer():
    walls = np.zeros((2, 20, 20), bool)
    walls[0] = True
    plain = Scene(Dungeon.from_walls(walls))
    scene = replace(plain, display=Display(stairs=True, stairs_if_dug=True))

    def marked(scene):
        return np.argwhere(pixels(section(scene, 0)) != pixels(section(plain, 0))) // CELL

    assert len(marked(scene)) == len(marked(replace(scene, pointer=(1, 9, 9)))) == 0
    assert abs(marked(replace(scene, pointer=(0, 9, 9))) - 9).max() == 2


@pytest.mark.parametrize("distances", [False, True])
def test_a_rare_way_down_is_always_marked(distances):
    scene = solved(dungeon("S.E. .... / #### ###."), display=Display(distances=distances))
    linked = replace(scene, display=replace(scene.display, stairs=True))
    changed = np.argwhere(pixels(section(scene, 0)) != pixels(section(linked, 0))) // CELL
    assert np.unique(changed, axis=0).tolist() == [[1, 3]]


@pytest.mark.parametrize("is_large", [False, True])
def test_all_stairs_are_marked_in_the_editor_and_in_a_presentation(is_large):
    (case,) = generate("random", (3, 20, 20), 1)
    case = Dungeon.from_walls(case.walls)
    plain, marked = (Scene(case, display=Display(stairs=stairs, large=is_large)) for stairs in (False, True))
    changed = np.argwhere(pixels(section(plain, 1)) != pixels(section(marked, 1)))
    is_upper = changed[:, 0] % CELL < CELL / 2
    for half, beyond in (is_upper, 0), (~is_upper, 2):
        stairs = np.argwhere(~case.walls[1] & ~case.walls[beyond])
        assert np.array_equal(np.unique(changed[half] // CELL, axis=0), stairs)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_the_floor_is_like_the_background_and_walls_stand_out(theme):
    floor, wall, window = (QColor(each).lightness() for each in (theme.floor, theme.wall, theme.window))
    assert abs(floor - window) < 20 and abs(floor - wall) > 100


@pytest.mark.parametrize("levels", [4, 20])
@pytest.mark.parametrize("pitch", [27, 70])
def test_no_level_of_the_stack_hides_the_route(levels, pitch):
    scene = solved(generate("random", (levels, 12, 12), 3)[0])
    view = projection_for(scene, Camera(pitch=pitch), PAGE, 13)
    image = pixels(lambda painter: paint_stack(PaintContext(painter, scene, LIGHT, Legend()), view, 13))
    points = view.points(scene.route.path, view.route_height)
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
    pixels(lambda painter: paint_stack(PaintContext(painter, scene, LIGHT, Legend()), view, 13))
    legs = view.points(scene.route.path[scene.route.legs].reshape(-1, 3)).reshape(-1, 4)
    assert set(map(tuple, drawn)) == set(map(tuple, legs.round(3).tolist()))


@pytest.mark.parametrize("shape", [(1, 1, 2), (2, 1, 1), (1, 9, 9), (7, 5, 1), (300, 3, 3), (3, 3, 300)])
def test_every_painter_draws_every_phase_of_odd_shapes(shape):
    scene = solved(generate("maze", shape, 1)[0], stretch=0, pointer=(0, 0, 0), display=Display(stairs=True))
    timeline = Timeline(scene.analysis)
    for moment in None, *map(timeline.moment, timeline.sampled(1, 3)):
        now = replace(scene, moment=moment)
        painters = [section(replace(now, plane=plane), 0) for plane in Plane]
        assert all(np.ptp(pixels(paint)) for paint in painters)
