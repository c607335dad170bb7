"""A solver that shares nothing with the product's: it relaxes whole arrays until they settle."""

import numpy as np


def distances(walls, origin):
    """Minutes from the origin to each cell; infinite where there is no route."""
    best = np.full(walls.shape, np.inf)
    best[origin] = 0
    while True:
        padded = np.pad(best, 1, constant_values=np.inf)
        near = [np.roll(padded, by, axis)[1:-1, 1:-1, 1:-1] for axis in range(3) for by in (-1, 1)]
        better = np.where(walls, np.inf, np.minimum(best, np.min(near, axis=0) + 1))
        if (better == best).all():
            return best
        best = better


def minutes(dungeon):
    found = distances(dungeon.walls, dungeon.start)[dungeon.exit]
    return None if np.isinf(found) else int(found)
