"""The cubes of the 3D view."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.stack.cubes import paint_cubes
from dungeon_studio.gui.drawing.stack.projection import Camera, Projection
from dungeon_studio.gui.drawing.stack.solid import paint_solid
from dungeon_studio.gui.drawing.theme import LIGHT
from dungeon_studio.gui.state.scene import Scene

RED, BLUE = QColor("red"), QColor("blue")


def painted(kinds, yaw=24):
    view = Projection(kinds.shape, Camera(yaw=yaw), QRectF(0, 0, 400, 400))
    image = QImage(400, 400, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        paint_cubes(painter, view, kinds, [RED, BLUE])
    return view, image


@pytest.mark.parametrize("yaw", range(10, 360, 50))
def test_a_cube_is_whole_on_its_cell_with_three_shades(qapp, yaw):
    kinds = np.zeros((7, 7, 7), np.uint8)
    kinds[2, 3, 5] = 1
    view, image = painted(kinds, yaw)
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(400, 400)
    filled = pixels != QColor("white").rgb()
    assert abs(np.argwhere(filled).mean(axis=0)[::-1] - view.point((2, 3, 5)).toTuple()).max() < 3
    assert np.count_nonzero(np.diff(filled, axis=1), axis=1).max() == 2  # so there are no holes
    assert np.count_nonzero(np.unique(pixels[filled], return_counts=True)[1] > 80) >= 3


@pytest.mark.parametrize("yaw", range(10, 360, 50))
def test_a_nearer_cube_hides_a_farther_one(qapp, yaw):
    kinds = np.zeros((7, 7, 7), np.uint8)
    kinds[2:5, 2:5, 2:5], kinds[3, 3, 3] = 1, 2
    view, image = painted(kinds, yaw)
    colour = image.pixelColor(view.point((3, 3, 3)).toPoint())
    assert colour.red() > colour.blue()


def test_what_is_solid_follows_the_scene(qapp):
    def listed(scene):
        image, legend = QImage(300, 300, QImage.Format.Format_RGB32), Legend()
        with QPainter(image) as painter:
            view = Projection(scene.dungeon.shape, Camera(), QRectF(image.rect()))
            paint_solid(PaintContext(painter, scene, LIGHT, legend), view)
        return list(legend.entries)

    hall, rock = analyse(blank((8, 4, 4))), analyse(blank((8, 4, 4), wall=True))
    assert listed(Scene(hall.dungeon, 0)) == []
    assert listed(Scene(hall.dungeon, 0, hall, Timeline(hall).moment(3))) == ["visited", "frontier"]
    assert listed(Scene(rock.dungeon, 0)) == ["open", "open on this level"]
    assert listed(Scene(rock.dungeon, 0, rock)) == ["reached from S", "joined to E"]
