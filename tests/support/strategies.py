"""Hypothesis strategies for the project's values."""

import numpy as np
from hypothesis import strategies as st

from dungeon_studio.core.dungeon import Dungeon


@st.composite
def dungeons(draw, max_side=5, finished=True):
    """Dungeons from open to solid. Unless `finished`, the start or the exit may be missing."""
    side = st.integers(1, max_side)
    shape = draw(st.tuples(side, side, side).filter(lambda shape: max(shape) > 1 or not finished))
    density = draw(st.sampled_from([0.0, 0.2, 0.4, 0.6, 0.8, 1.0]))
    walls = np.random.default_rng(draw(st.integers(0, 2**32 - 1))).random(shape) < density
    start = draw(st.integers(0, walls.size - 1))
    exit = (start + draw(st.integers(1, walls.size - 1))) % walls.size if walls.size > 1 else None
    markers = [
        np.unravel_index(index, shape) if index is not None and (finished or draw(st.booleans())) else None
        for index in (start, exit)
    ]
    return Dungeon.from_walls(walls, *markers)
