"""A mixed bag of random dungeons within the judge's limits, for the mistakes that no pitfall foresees."""

import math

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.chance import Chance
from dungeon_studio.core.limits import JUDGE_SIDE

LONGEST_SIDES = [4] * 150 + [8] * 40 + [JUDGE_SIDE] * 6
"""One for each dungeon. Most are small, as they cost little and are the easiest to understand."""


def samples(chance: Chance) -> list[Dungeon]:
    """S and E are anywhere, and about one in three is trapped."""
    return [_sample(longest, chance) for longest in LONGEST_SIDES]


def _sample(longest: int, chance: Chance) -> Dungeon:
    shape = chance.between(1, longest), chance.between(1, longest), chance.between(2, longest)
    size = math.prod(shape)
    start = chance.below(size)
    exit = (start + chance.between(1, size - 1)) % size
    first, second = np.transpose(np.unravel_index([start, exit], shape))
    return Dungeon.from_walls(chance.scatter(shape, 0.2 + 0.5 * chance.fraction()), first, second)
