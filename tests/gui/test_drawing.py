import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.search.analysis import analyse
from dungeon_studio.core.search.replay import Timeline
from dungeon_studio.gui.drawing.cell_colours import WALL, colour_table
from dungeon_studio.gui.drawing.flat import cell_grid
from dungeon_studio.gui.drawing.flat.adjacent_levels import Links
from dungeon_studio.gui.drawing.flat.level import paint_levels
from dungeon_studio.gui.drawing.flat.level_geometry import LevelGeometry
from dungeon_studio.gui.drawing.sprites import blank_image
from dungeon_studio.gui.drawing.theme import DARK, LIGHT
from dungeon_studio.gui.state.scene import Scene


def pixels(theme, cell, scale, shades, links):
    image = blank_image(12 * cell, 10 * cell, scale)
    with QPainter(image) as painter:
        cell_grid.paint_ground(painter, theme, QPointF(4, 8), cell, shades, links)
    return np.frombuffer(bytes(image.constBits()), np.uint32)


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("side", [14, 19, 28, 45, 64])
def test_tiles_look_just_like_drawn_cells(qapp, monkeypatch, side, scale):
    theme, cell = (LIGHT, DARK)[side % 2], side / scale
    rng = np.random.default_rng(1)
    shades = rng.integers(len(colour_table(theme)), size=(7, 9), dtype=np.uint8)
    shades[::2, ::3] = WALL
    flags = rng.integers(4, size=shades.shape, dtype=np.uint8)
    links = Links(flags, "#b0112233", "#80ffffff") if cell >= 14 else Links(flags)
    cell_grid._tiles.cache_clear()
    tiled = pixels(theme, cell, scale, shades, links)
    assert cell_grid._tiles.cache_info().currsize == 1
    monkeypatch.setattr(cell_grid, "LARGEST_TILE", 0)
    assert np.count_nonzero(tiled != pixels(theme, cell, scale, shades, links)) == 0


@pytest.mark.parametrize("kind", ["maze", "trapped"])
@pytest.mark.parametrize("cell", [0.4, 3, 6, 16])
@pytest.mark.parametrize("played", [None, 0.2, 0.5])
def test_levels_painted_together_look_as_they_do_one_by_one(qapp, kind, cell, played):
    analysis = analyse(generate(kind, (7, 15, 15), 1)[0])
    timeline = Timeline(analysis)
    scene = Scene(analysis.dungeon, 0, analysis, played and timeline.moment(int(played * timeline.last)))
    apart = round(15 * cell) + 30
    plates = [LevelGeometry(level, level % 3 * apart, level // 3 * apart, cell) for level in range(7)]
    clip = QRectF(5 * cell, 0, 3 * apart, 3 * apart)  # it cuts the first column, so batches skip levels

    def painted(groups):
        image = blank_image(3 * apart, 3 * apart, 1)
        with QPainter(image) as painter:
            for group in groups:
                paint_levels(painter, scene, LIGHT, group, clip)
        return image

    assert painted([plates]) == painted([plate] for plate in plates) != painted([plates[1:]])
