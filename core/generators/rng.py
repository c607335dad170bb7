"""Seeded random numbers that are the same on every platform and with every version of Python and NumPy."""

import random

import numpy as np

from dungeon_studio.core.dungeon import Mask


class Rng:
    """A random generator built only on streams that are promised never to change: `Random.random` and PCG64.

    Their libraries' other methods, such as `shuffle` and `integers`, may differ between versions.
    """

    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random
        self._words = np.random.PCG64(seed)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        return int(self.fraction() * limit)

    def between(self, least: int, most: int) -> int:
        """A whole number from `least` to `most`, both included."""
        return least + self.below(most - least + 1)

    def scatter(self, shape: tuple[int, ...], share: float) -> Mask:
        """An array in which each element is true with this probability."""
        return self._words.random_raw(shape) < int(share * 2**32) << 32
