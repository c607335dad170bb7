"""The kinds of dungeon that can be generated, and the one way to ask for them."""

import time
from collections.abc import Callable
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.generators.layout import solid
from dungeon_studio.core.generators.maze import maze
from dungeon_studio.core.generators.random_walls import random_walls
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.rooms import rooms
from dungeon_studio.core.generators.snake import snake
from dungeon_studio.core.generators.trapped import trapped
from dungeon_studio.core.limits import MAX_DUNGEONS, MAX_INPUT_BYTES, size_problem, size_text
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.text.writer import dumps, text_size


class Option(NamedTuple):
    """A fraction from 0 to 1 that a kind can be tuned by."""

    name: str
    label: str
    default: float


class Kind(NamedTuple):
    make: Callable[..., Dungeon]
    """Takes a shape, a `Rng` and a `Progress`, and the option's amount by its name."""
    summary: str
    option: Option | None = None


KINDS = {
    "maze": Kind(maze, "a 3D maze; without loops it has just one route", Option("loops", "Loops", 0.0)),
    "rooms": Kind(rooms, "rooms, corridors and stairs"),
    "random": Kind(
        random_walls, "scattered walls, with a way through", Option("density", "Wall density", 0.3)
    ),
    "snake": Kind(snake, "a single, very long route"),
    "trapped": Kind(trapped, "a maze that looks solvable and is not"),
}


def generate(
    kind: str,
    shape: Shape,
    seed: int,
    count: int = 1,
    amount: float | None = None,
    progress: Progress = no_progress,
) -> list[Dungeon]:
    """`count` dungeons of exactly this shape. Raises ValueError, naming the cause, if there can be none.

    `amount` is the value of the kind's option. A greater count begins with the same dungeons.
    """
    if kind not in KINDS:
        raise ValueError(f"there is no kind {kind!r}; the kinds are {', '.join(KINDS)}")
    if seed < 0:
        raise ValueError(f"the seed must be 0 or more, not {seed}")
    _check_size(shape, count)
    settings, rng = _settings(kind, amount), Rng(seed)
    dungeons = []
    for done in range(count):
        progress(done / count)
        if done % 32 == 31:
            time.sleep(0.0001)  # on tiny arrays, NumPy drops the GIL too briefly for a UI thread to get it
        stage = sub_progress(progress, done / count, (done + 1) / count)
        dungeons.append(KINDS[kind].make(shape, rng, stage, **settings))
    return dungeons


def _check_size(shape: Shape, count: int) -> None:
    if problem := size_problem(shape):
        raise ValueError(problem)
    if max(shape) == 1:
        raise ValueError("a dungeon of 1×1×1 has no room for both S and E")
    if not 1 <= count <= MAX_DUNGEONS:
        raise ValueError(f"the count must be from 1 to {MAX_DUNGEONS:,}, not {count:,}")
    fitting = (MAX_INPUT_BYTES - len(dumps([]))) // text_size(Dungeon.from_walls(solid(shape)))
    if count > fitting:
        raise ValueError(
            f"a file may have at most {MAX_INPUT_BYTES // 2**20} MiB, "
            f"which is {fitting:,} dungeons of {size_text(shape)}, not {count:,}"
        )


def _settings(kind: str, amount: float | None) -> dict[str, float]:
    option = KINDS[kind].option
    if option is None:
        if amount is not None:
            raise ValueError(f"the kind {kind!r} has no option to set")
        return {}
    if amount is not None and not 0 <= amount <= 1:
        raise ValueError(f"{option.label.lower()} must be from 0 to 1, not {amount:g}")
    return {option.name: option.default if amount is None else amount}
