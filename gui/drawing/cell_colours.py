"""The colour of each cell, as a byte that indexes the theme's colour table."""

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

ColourIndices: TypeAlias = NDArray[np.uint8]
ColourTable: TypeAlias = NDArray[np.uint32]

FLOOR, ROCK, VISITED, FRONTIER, START_REGION, EXIT_REGION, TO_DIG, ROUTE, DIMMED_ROUTE = range(9)
ON_SOME_ROUTE, ON_ALL_ROUTES = 9, 10
PARTLY_ROCK = range(11, 18)
DISTANCE = range(18, 18 + 64)
MAX_CELLS_AVERAGED = 8  # along each side of a sample


class CellRange(NamedTuple):
    """A rectangle of a level's cells. Where cells are tiny, each `step` × `step` of them are drawn as one."""

    top: int
    left: int
    bottom: int
    right: int
    step: int = 1

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom, self.step), slice(self.left, self.right, self.step)

    def holds(self, cells: Cells) -> Mask:
        """True for each of the cells whose row and column lie in the range."""
        rows, columns = cells[:, 1], cells[:, 2]
        return (rows >= self.top) & (rows < self.bottom) & (columns >= self.left) & (columns < self.right)


def table_of(*colours: str | QColor) -> ColourTable:
    return np.array([QColor(colour).rgba() for colour in colours], np.uint32)


def route_fills(theme: Theme) -> tuple[str, str]:
    """The colours of a cell that is on some shortest route, and of one that is on all."""
    return mixed(theme.floor, theme.path, 0.3).name(), mixed(theme.floor, theme.path_end, 0.45).name()


@cache
def colour_table(theme: Theme) -> ColourTable:
    return table_of(
        *(theme.floor, theme.wall, theme.visited, theme.frontier, theme.start_region, theme.exit_region),
        *(theme.to_dig, theme.path, mixed(theme.floor, theme.path, 0.35)),
        *route_fills(theme),
        *(mixed(theme.floor, theme.wall, 0.25 + 0.1 * i) for i in range(len(PARTLY_ROCK))),
        *(theme.floor if theme.line_art else ramp(i / (len(DISTANCE) - 1)) for i in range(len(DISTANCE))),
    )


def colours_of(scene: Scene, levels: Sequence[int], visible: CellRange) -> ColourIndices:
    """The colour index of each visible cell, as levels × rows × columns, for all these levels at once."""
    area = slice(visible.top, visible.bottom), slice(visible.left, visible.right)
    in_sight = [scene.plane.section(scene.dungeon, level)[area] for level in levels]
    walls = np.array(in_sight) if len(levels) > 1 else in_sight[0][None]  # one may be too large to copy
    colours = _wall_colours(walls, visible.step)
    analysis, moment, trap = scene.analysis, scene.moment, scene.trap
    part = list(levels), *visible.slices
    if scene.routes and not scene.shows_distances:
        for cells, colour in (scene.routes.on_some, ON_SOME_ROUTE), (scene.routes.on_all, ON_ALL_ROUTES):
            np.putmask(colours, cells.transpose(scene.plane.value)[part], colour)
    if analysis is None or not (moment or trap or scene.shows_distances):
        return colours
    rank = analysis.search.rank.transpose(scene.plane.value)[part]
    # While the user draws, the search may be a stroke behind.
    is_open = ~walls[:, :: visible.step, :: visible.step]
    found = is_open & (rank < scene.found)
    if scene.shows_distances:
        first_ranks = analysis.search.waves[_first_minutes(max(analysis.search.last_minute, 1))]
        colours[found] = DISTANCE.start - 1 + first_ranks.astype(np.int32).searchsorted(rank[found], "right")
    else:
        np.putmask(colours, found, VISITED if moment else START_REGION)
    if moment and moment.traced_from is None:
        np.putmask(colours, found & (rank >= moment.visited), FRONTIER)
    if trap:
        np.putmask(colours, is_open & trap.exit_region.transpose(scene.plane.value)[part], EXIT_REGION)
    return colours


def colour_fine_marks(
    colours: ColourIndices, scene: Scene, levels: Sequence[int], visible: CellRange
) -> None:
    """Colour the route and the walls to dig, for cells too small to carry marks. `levels` must ascend."""
    (top, left, _, _, step), (_, height, width) = visible, colours.shape

    def mark(cells: Cells, colour: int) -> None:
        if len(cells):
            rows, columns = (cells[:, 1] - top) // step, (cells[:, 2] - left) // step
            if len(levels) > 1:
                rows += (np.searchsorted(levels, np.arange(levels[-1] + 1)) * height).take(cells[:, 0])
            colours.put((rows * width + columns)[visible.holds(cells)], colour)

    if scene.route:
        route = scene.route.in_plane(scene.plane)
        steps = route.steps_on(levels, scene.first_step)[:: max(1, step // 2)]
        mark(route.path.take(steps, axis=0), DIMMED_ROUTE if scene.dimmed else ROUTE)
    if trap := scene.trap:
        mark(trap.walls_in(scene.plane, levels), TO_DIG)


def _first_minutes(last_minute: int) -> NDArray[np.intp]:
    """For each colour of the distance scale, the first minute that gets that colour or a later one."""
    return -(np.arange(len(DISTANCE)) * -last_minute // (len(DISTANCE) - 1))


def _wall_colours(walls: Mask, step: int) -> ColourIndices:
    """The colour index of each wall and floor cell.

    Where `step` × `step` cells are drawn as one, they get a mixed colour, so that thin walls stay visible.
    """
    if step == 1:
        return walls.astype(np.uint8)
    averaged, counts = min(step, MAX_CELLS_AVERAGED), walls.view(np.uint8)
    for _ in ("rows", "columns"):
        total = counts[:, ::step].copy(order="K")
        for offset in range(1, averaged):
            more = counts[:, offset::step]
            total[:, : more.shape[1]] += more
            total[:, more.shape[1] :] += counts[:, -1:]
        counts = total.swapaxes(1, 2)
    return _mixes(averaged * averaged).take(counts)


@cache
def _mixes(cells: int) -> ColourIndices:
    """A table from the number of walls in a block of this many cells to the block's colour index."""
    between = np.linspace(PARTLY_ROCK.start, PARTLY_ROCK.stop - 0.01, cells - 1)
    return np.array([FLOOR, *between, ROCK]).astype(np.uint8)
