import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dungeon_studio.core import Dungeon, solve
from dungeon_studio.core.editing import cells, footprints, levels, pieces, transforms
from dungeon_studio.core.editing.box import Box, plus
from dungeon_studio.core.editing.footprints import Brush
from dungeon_studio.core.editing.transforms import resize
from support.drawn import dungeon, picture
from support.strategies import dungeons

points = st.tuples(st.just(0), st.integers(-8, 14), st.integers(-8, 14))


@given(points, points)
def test_a_line_joins_its_ends_by_steps_that_can_be_walked(a, b):
    steps = footprints.staircase(a, b)
    assert (steps[0], steps[-1]) == (a[1:], b[1:])
    assert (abs(np.diff(steps, axis=0)).sum(axis=1) == 1).all()


@given(points, points, st.integers(1, 5))
def test_a_line_that_leaves_the_dungeon_paints_its_part_inside(a, b, width):
    small, large = transforms.uniform((1, 6, 7), wall=False), transforms.uniform((1, 46, 47), wall=False)
    shifted = [(0, row + 20, column + 20) for _, row, column in (a, b)]
    expected = cells.paint(large, footprints.line(large, *shifted, Brush(width)), wall=True).walls[
        :, 20:26, 20:27
    ]
    assert (cells.paint(small, footprints.line(small, a, b, Brush(width)), wall=True).walls == expected).all()


def test_painting_shares_the_other_levels_and_spares_the_markers():
    before = dungeon("S.E / ...")
    after = cells.paint(before, footprints.line(before, (0, 0, 0), (0, 0, 2), Brush()), wall=True)
    assert picture(after) == "S#E / ..."
    assert after.levels[1] is before.levels[1]
    assert not after.levels[0].flags.writeable
    assert cells.paint(after, footprints.line(after, (0, 0, 0), (0, 0, 2), Brush()), wall=True) is after


@pytest.mark.parametrize(("cell", "expected"), [((0, 0, 1), ".SE"), ((0, 0, 2), "S#E"), ((0, 0, -1), "S#E")])
def test_a_marker_opens_its_cell_but_lands_neither_on_the_other_nor_outside(cell, expected):
    assert picture(cells.place(dungeon("S#E"), "start", cell)) == expected


@given(dungeons())
def test_flips_and_turns_keep_the_answer_and_can_be_reversed(case):
    for axis in range(3):
        assert solve(transforms.flip(case, axis)).minutes == solve(case).minutes
        assert transforms.flip(transforms.flip(case, axis), axis) == case
    assert solve(transforms.rotate(case, clockwise=True)).minutes == solve(case).minutes
    assert transforms.rotate(transforms.rotate(case, clockwise=True), clockwise=False) == case


@given(dungeons(), st.permutations(range(3)))
def test_swapping_two_axes_keeps_the_answer_and_can_be_reversed(case, axes):
    swapped = transforms.swap_axes(case, *axes[:2])
    assert np.array_equal(swapped.walls, case.walls.swapaxes(*axes[:2]))
    assert solve(swapped).minutes == solve(case).minutes
    assert transforms.swap_axes(swapped, *axes[:2]) == case


def test_a_right_turn_is_clockwise():
    assert picture(transforms.rotate(dungeon("S#. ..E"), clockwise=True)) == ".S .# E."


@pytest.mark.parametrize(
    ("shape", "anchor", "expected"),
    [
        ((1, 1, 5), (0, 0, 0), "S.E##"),
        ((1, 1, 5), (0, 0, 1), "#S.E#"),
        ((1, 1, 2), (0, 0, 2), ".E"),
        ((2, 2, 3), (2, 2, 0), "### ### / ### S.E"),
    ],
)
def test_a_resize_keeps_to_its_anchor(shape, anchor, expected):
    assert picture(transforms.resize(dungeon("S.E"), shape, anchor, wall=True)) == expected


def test_markers_stay_with_their_levels():
    case = dungeon("S. / #. / .E")
    assert picture(levels.only_levels(case, levels.order_after_move(3, [0], before=3))) == "#. / .E / S."
    assert picture(levels.insert_levels(case, 1, dungeon("S."))) == "S. / .. / #. / .E"
    assert picture(levels.only_levels(case, [1, 2])) == "#. / .E"


@given(dungeons(finished=False), st.data())
def test_a_piece_put_back_where_it_was_changes_nothing(case, data):
    corner = st.tuples(*(st.integers(0, side - 1) for side in case.shape))
    box = Box.between(data.draw(corner), data.draw(corner))
    assert (
        pieces.paste_piece(pieces.cleared(case, box, wall=True), pieces.piece_of(case, box), box.origin)
        == case
    )


def test_a_paste_neither_copies_nor_covers_a_marker():
    assert picture(pieces.paste_piece(dungeon("S..E"), dungeon("#S#"), (0, 0, 1))) == "S#.E"


def test_dungeons_compare_by_content():
    assert dungeon("S#E") == Dungeon.from_walls([[[0, 1, 0]]], (0, 0, 0), (0, 0, 2)) != dungeon("S.E")
    assert len({dungeon("S#E"), dungeon("S#E"), dungeon("E#S")}) == 2


@given(dungeons(max_side=4), st.tuples(*[st.integers(0, 2)] * 3), st.tuples(*[st.integers(0, 2)] * 3))
def test_growing_like_the_edge_keeps_the_answer(dungeon, more, anchor):
    grown = resize(dungeon, plus(dungeon.shape, more), anchor, None)
    assert solve(grown).minutes == solve(dungeon).minutes
