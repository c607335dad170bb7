import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from dungeon_studio.core.plane import Plane
from support.strategies import dungeons


@given(dungeons(), st.sampled_from(Plane))
def test_sections_and_cells_agree_with_the_transposed_dungeon(case, plane):
    transposed = case.walls.transpose(plane.value)
    assert plane.to_plane(case.shape) == transposed.shape
    assert np.array_equal([plane.section(case, index) for index in range(len(transposed))], transposed)
    for cell in np.ndindex(case.shape):
        assert transposed[plane.to_plane(cell)] == case.walls[cell]
        assert plane.from_plane(plane.to_plane(cell)) == cell
