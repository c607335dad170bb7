"""Varied random dungeons within the judge's limits, to catch mistakes that `pitfalls` does not aim at."""

import math
from dataclasses import replace
from functools import cache
from itertools import permutations, product

import numpy as np

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.limits import JUDGE_SIDE

LONGEST_SIDES = [4] * 150 + [8] * 40 + [JUDGE_SIDE] * 6
"""The longest side allowed in each sample. Most are small, as those run fast and are easy to understand."""


def samples(rng: Rng) -> list[Dungeon]:
    """Generate a random dungeon for each entry of LONGEST_SIDES. About one in three has no route."""
    return [_sample(longest, rng) for longest in LONGEST_SIDES]


def small_samples(rng: Rng, count: int) -> list[Dungeon]:
    """Generate random dungeons with sides of up to 5, from empty to half walls."""
    shapes = ((rng.between(1, 5), rng.between(1, 5), rng.between(1, 5)) for _ in range(count))
    return [_scattered(shape, rng, -0.1, 0.6) for shape in shapes if math.prod(shape) > 1]


@cache
def smallest_dungeons() -> list[Dungeon]:
    """All 5,130 dungeons of up to six cells, smallest first."""
    dungeons = []
    for shape in sorted(
        (each for each in product(range(1, 7), repeat=3) if math.prod(each) <= 6), key=math.prod
    ):
        for walls in product([False, True], repeat=math.prod(shape)):
            grid = np.reshape(walls, shape)
            bare, cells = Dungeon.from_walls(grid), zip(*np.argwhere(~grid).T.tolist(), strict=True)
            dungeons += [replace(bare, start=start, exit=exit) for start, exit in permutations(cells, 2)]
    return dungeons


def _sample(longest: int, rng: Rng) -> Dungeon:
    return _scattered(
        (rng.between(1, longest), rng.between(1, longest), rng.between(2, longest)), rng, 0.2, 0.5
    )


def _scattered(shape: Shape, rng: Rng, least_walls: float, spread: float) -> Dungeon:
    size = math.prod(shape)
    start = rng.below(size)
    exit = (start + rng.between(1, size - 1)) % size
    first, second = np.transpose(np.unravel_index([start, exit], shape))
    return Dungeon.from_walls(
        rng.scatter(shape, max(0, least_walls + spread * rng.fraction())), first, second
    )
