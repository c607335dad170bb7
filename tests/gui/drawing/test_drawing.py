import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.core.text.reader import loads
from dungeon_studio.gui.drawing.context import PaintContext
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.legend import Legend
from dungeon_studio.gui.drawing.theme import LIGHT, PAPER
from dungeon_studio.gui.state.scene import Display, Scene


@pytest.mark.parametrize("kind", ["maze", "trapped"])
@pytest.mark.parametrize("cell", [0.4, 3, 6, 16])
@pytest.mark.parametrize("played", [None, 0.2, 0.5])
def test_levels_painted_together_look_as_they_do_one_by_one(qapp, kind, cell, played):
    analysis = analyse(generate(kind, (7, 15, 15), 1)[0])
    timeline = Timeline(analysis)
    scene = Scene(analysis.dungeon, 0, analysis, played and timeline.moment(int(played * timeline.last)))
    apart = round(15 * cell) + 30
    levels = [LevelGeometry(level, level % 3 * apart, level // 3 * apart, cell) for level in range(7)]
    clip = QRectF(5 * cell, 0, 3 * apart, 3 * apart)  # it cuts the first column, so batches skip levels

    def painted(groups):
        image = QImage(3 * apart, 3 * apart, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            for group in groups:
                paint_levels(PaintContext(painter, scene, LIGHT, Legend()), group, clip)
        return image

    assert painted([levels]) == painted([level] for level in levels) != painted([levels[1:]])


@pytest.mark.parametrize("theme", [LIGHT, PAPER])
def test_s_and_e_have_their_stair_marks(qapp, theme):
    scene = Scene(loads("2 1 1 S E")[0], display=Display(stairs=True))
    for level, label in enumerate(["stairs down", "stairs up"]):
        image, legend = QImage(40, 40, QImage.Format.Format_RGB32), Legend()
        with QPainter(image) as painter:
            paint_levels(
                PaintContext(painter, scene, theme, legend),
                [LevelGeometry(level, 0, 0, 40)],
                QRectF(image.rect()),
            )
        assert label in legend.entries
