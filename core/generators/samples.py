"""Varied random dungeons within the judge's limits, to catch mistakes that `pitfalls` does not aim at."""

import math

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.limits import JUDGE_SIDE

LONGEST_SIDES = [4] * 150 + [8] * 40 + [JUDGE_SIDE] * 6
"""The longest side allowed in each sample. Most are small, as those run fast and are easy to understand."""


def samples(rng: Rng) -> list[Dungeon]:
    """Generate a random dungeon for each entry of LONGEST_SIDES. About one in three has no route."""
    return [_sample(longest, rng) for longest in LONGEST_SIDES]


def _sample(longest: int, rng: Rng) -> Dungeon:
    shape = rng.between(1, longest), rng.between(1, longest), rng.between(2, longest)
    size = math.prod(shape)
    start = rng.below(size)
    exit = (start + rng.between(1, size - 1)) % size
    first, second = np.transpose(np.unravel_index([start, exit], shape))
    return Dungeon.from_walls(rng.scatter(shape, 0.2 + 0.5 * rng.fraction()), first, second)
