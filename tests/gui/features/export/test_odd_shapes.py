from dataclasses import replace

import pytest

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.gui.drawing.theme import DARK
from dungeon_studio.gui.features.export.picture import Picture
from dungeon_studio.gui.state.scene import Display, Scene


@pytest.mark.parametrize("shape", [(1, 1, 2), (2, 1, 1), (1, 9, 9), (7, 5, 1), (300, 3, 3), (3, 3, 300)])
def test_a_picture_shows_every_phase_of_odd_shapes(qapp, shape):
    (maze,) = generate("maze", shape, 1)
    scene = Scene(maze, analysis=analyse(maze), stretch=0, pointer=(0, 0, 0), display=Display(stairs=True))
    timeline = Timeline(scene.analysis)
    for moment in None, *map(timeline.moment, timeline.sampled(1, 3)):
        for view in "sheet", "stack":
            image = Picture(replace(scene, moment=moment), DARK, view, (600, 600)).image()
            blank = image.copy()
            blank.fill(image.pixelColor(0, 0))
            assert image != blank
