"""Solves a dungeon in full for display: the whole search, and the route or the reason for none."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dungeon_studio.core.dungeon import Dungeon, Mask
from dungeon_studio.core.plane import Plane
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.bfs import SearchResult, search
from dungeon_studio.core.search.fewest_walls import fewest_walls
from dungeon_studio.core.search.padded_grid import Cells
from dungeon_studio.core.search.route import Route
from dungeon_studio.core.search.solution import start_and_exit


@dataclass(frozen=True, eq=False)
class Trap:
    """Why a dungeon has no route: the cells connected to E, and the walls that part them from S."""

    exit_region: Mask
    walls: Cells
    """The fewest walls whose removal joins the regions of S and E."""

    def walls_in(self, plane: Plane, sections: Sequence[int]) -> Cells:
        """Those of `walls` that lie in these sections of the plane, as (section index, down, across)."""
        walls = self.walls.take(plane.value, axis=1)
        return walls.compress(np.isin(walls[:, 0], sections), axis=0)


@dataclass(frozen=True, eq=False)
class Analysis:
    """A solved dungeon: its search, and either a shortest `route` or, if there is none, a `trap`."""

    dungeon: Dungeon
    search: SearchResult
    """The search from S, continued past E until no cell is left."""
    route: Route | None
    trap: Trap | None

    @property
    def minutes(self) -> int | None:
        return None if self.route is None else self.route.minutes


def analyse(dungeon: Dungeon, progress: Progress = no_progress) -> Analysis:
    """Search all that S can reach, and find a shortest route to E or else why there is none."""
    start, exit = start_and_exit(dungeon)
    result = search(dungeon, start, progress=sub_progress(progress, 0, 0.6))
    _ = result.rank  # worked out here, so that no painter has to wait for it
    if (path := result.path_to(exit)) is not None:
        return Analysis(dungeon, result, Route(path), None)
    from_exit = search(dungeon, exit, progress=sub_progress(progress, 0.6, 0.8))
    walls = fewest_walls(dungeon, sub_progress(progress, 0.8, 1))
    trap = Trap(from_exit.region(), walls)
    return Analysis(dungeon, result, None, trap)
