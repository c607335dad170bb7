"""Varied random dungeons within the judge's limits, for the mistakes that no pitfall foresees."""

import math

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.limits import JUDGE_SIDE

LONGEST_SIDES = [4] * 150 + [8] * 40 + [JUDGE_SIDE] * 6
"""A bound for each dungeon's sides. Small dungeons cost little and are the easiest to understand."""


def samples(rng: Rng) -> list[Dungeon]:
    """The random dungeons. S and E are anywhere, and about one in three is trapped."""
    return [_sample(longest, rng) for longest in LONGEST_SIDES]


def _sample(longest: int, rng: Rng) -> Dungeon:
    shape = rng.between(1, longest), rng.between(1, longest), rng.between(2, longest)
    size = math.prod(shape)
    start = rng.below(size)
    exit = (start + rng.between(1, size - 1)) % size
    first, second = np.transpose(np.unravel_index([start, exit], shape))
    return Dungeon.from_walls(rng.scatter(shape, 0.2 + 0.5 * rng.fraction()), first, second)
