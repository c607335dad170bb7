"""Which colour each cell has. A *shade* is a byte that indexes the theme's colour table."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from dungeon_studio.core.dungeon import Mask
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.gui.drawing.theme import Theme, mixed, ramp
from dungeon_studio.gui.state.scene import Scene

Shades: TypeAlias = NDArray[np.uint8]
Table: TypeAlias = NDArray[np.uint32]

OPEN, WALL, VISITED, FRONTIER, START_REGION, EXIT_REGION, BREACH, PATH, OLD_PATH = range(9)
PARTLY_WALL = range(9, 16)
DISTANCE = range(16, 16 + 64)
MOST_TAPS = 8


class Window(NamedTuple):
    """A part of a level, with one sample for each `step` × `step` cells."""

    top: int
    left: int
    bottom: int
    right: int
    step: int = 1

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom, self.step), slice(self.left, self.right, self.step)

    def holds(self, cells: Cells) -> Mask:
        rows, columns = cells[:, 1], cells[:, 2]
        return (rows >= self.top) & (rows < self.bottom) & (columns >= self.left) & (columns < self.right)


def table_of(*colours: str | QColor) -> Table:
    return np.array([QColor(colour).rgba() for colour in colours], np.uint32)


@cache
def colour_table(theme: Theme) -> Table:
    return table_of(
        *(theme.floor, theme.wall, theme.visited, theme.frontier, theme.start_region, theme.exit_region),
        *(theme.breach, theme.path, mixed(theme.floor, theme.path, 0.35)),
        *(mixed(theme.floor, theme.wall, 0.25 + 0.1 * i) for i in range(len(PARTLY_WALL))),
        *(ramp(i / (len(DISTANCE) - 1)) for i in range(len(DISTANCE))),
    )


def shades_of(scene: Scene, levels: Sequence[int], window: Window) -> Shades:
    """Levels × rows × columns. Working out many small levels at once takes little longer than one."""
    area = slice(window.top, window.bottom), slice(window.left, window.right)
    in_sight = [scene.dungeon.levels[level][area] for level in levels]
    walls = np.array(in_sight) if len(levels) > 1 else in_sight[0][None]  # one may be too large to copy
    shades = _wall_shades(walls, window.step)
    analysis, moment, trap = scene.analysis, scene.moment, scene.trap
    if analysis is None or not (moment or trap or scene.shows_distances):
        return shades
    part = list(levels), *window.slices
    rank = analysis.search.rank[part]
    is_open = ~walls[:, :: window.step, :: window.step]  # with Live, the record may be a stroke behind
    found = is_open & (rank < scene.found)
    if scene.shows_distances:
        first_ranks = analysis.search.waves[_minutes_of_shades(max(analysis.search.last_minute, 1))]
        shades[found] = DISTANCE.start - 1 + first_ranks.astype(np.int32).searchsorted(rank[found], "right")
    else:
        np.putmask(shades, found, VISITED if moment else START_REGION)
    if moment and moment.traced_from is None:
        np.putmask(shades, found & (rank >= moment.visited), frontier_shade(scene))
    if trap:
        np.putmask(shades, is_open & trap.exit_region[part], EXIT_REGION)
    return shades


def frontier_shade(scene: Scene) -> int:
    """Its own blue would be lost among the distances, and the path's colour is free until E is found."""
    return PATH if scene.shows_distances else FRONTIER


def shade_fine_marks(shades: Shades, scene: Scene, levels: Sequence[int], window: Window) -> None:
    """Where cells are too small to carry a line or a cross, they take its colour. The levels are in order."""
    (top, left, _, _, step), (_, height, width) = window, shades.shape

    def mark(cells: Cells, shade: int) -> None:
        if len(cells):
            rows, columns = (cells[:, 1] - top) // step, (cells[:, 2] - left) // step
            if len(levels) > 1:
                rows += (np.searchsorted(levels, np.arange(levels[-1] + 1)) * height).take(cells[:, 0])
            shades.put((rows * width + columns)[window.holds(cells)], shade)

    if route := scene.route:
        steps = route.steps_on(levels, scene.first_step)[:: max(1, step // 2)]
        mark(route.path.take(steps, axis=0), OLD_PATH if scene.dimmed else PATH)
    if trap := scene.trap:
        mark(trap.walls_on(levels), BREACH)


def _minutes_of_shades(last_minute: int) -> NDArray[np.intp]:
    """The first minute that has each distance shade, or a later one."""
    return -(np.arange(len(DISTANCE)) * -last_minute // (len(DISTANCE) - 1))


def _wall_shades(walls: Mask, step: int) -> Shades:
    """Where a sample stands for many cells, it shows their mix, so that thin strokes do not vanish."""
    if step == 1:
        return walls.astype(np.uint8)
    taps, counts = min(step, MOST_TAPS), walls.view(np.uint8)
    for _ in ("rows", "columns"):
        total = counts[:, ::step].copy(order="K")
        for tap in range(1, taps):
            more = counts[:, tap::step]
            total[:, : more.shape[1]] += more
            total[:, more.shape[1] :] += counts[:, -1:]
        counts = total.swapaxes(1, 2)
    return _mixes(taps * taps).take(counts)


@cache
def _mixes(cells: int) -> Shades:
    """The shade for each number of walls among so many cells."""
    between = np.linspace(PARTLY_WALL.start, PARTLY_WALL.stop - 0.01, cells - 1)
    return np.array([OPEN, *between, WALL]).astype(np.uint8)
