"""The table of dungeon generators, and `generate`, which checks a request and runs one of them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon, Shape
from dungeon_studio.core.generators.exact_minutes import ExactMinutes, spread
from dungeon_studio.core.generators.far_ends import with_far_ends
from dungeon_studio.core.generators.layout import solid
from dungeon_studio.core.generators.maze import maze, trapped
from dungeon_studio.core.generators.random_walls import random_walls
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.rooms import rooms
from dungeon_studio.core.generators.snake import snake
from dungeon_studio.core.limits import MAX_CELLS, MAX_DUNGEONS, MAX_INPUT_BYTES, MAX_INPUT_MIB, size_problem
from dungeon_studio.core.progress import Progress, no_progress, stages, sub_progress
from dungeon_studio.core.text.writer import fits
from dungeon_studio.core.translation import tr, tr_later


class Parameter(NamedTuple):
    """A generator's setting, which is a fraction from 0 to 1."""

    name: str
    label: str
    default: float


class Generator(NamedTuple):
    """A row of the table of generators: the function that makes one kind of dungeon, and its options.

    `make` takes a shape, a `Rng`, a `Progress` and, as a keyword argument, the value of `parameter`.
    """

    make: Callable[..., Dungeon]
    label: str
    summary: str
    parameter: Parameter | None = None
    takes_ends: bool = False
    takes_minutes: bool = False


ENDS = ("corners", "far")
_LOOPS = Parameter("loops", tr_later("Loops"), 0.0)
_DENSITY = Parameter("density", tr_later("Wall density"), 0.3)
KINDS = {
    "maze": Generator(
        maze,
        tr_later("Maze"),
        tr_later("A 3D maze. Without loops it has just one route."),
        _LOOPS,
        takes_minutes=True,
    ),
    "rooms": Generator(
        rooms, tr_later("Rooms"), tr_later("Rooms, joined by corridors and stairs."), takes_minutes=True
    ),
    "random": Generator(
        random_walls,
        tr_later("Random"),
        tr_later("Scattered walls, with a way through."),
        _DENSITY,
        takes_ends=True,
        takes_minutes=True,
    ),
    "snake": Generator(snake, tr_later("Snake"), tr_later("A single, very long route.")),
    "trapped": Generator(trapped, tr_later("Trapped"), tr_later("A maze that looks solvable and is not.")),
}
PITFALLS_SUMMARY = tr_later("A fixed set of tests, each aimed at a known mistake.")


def generate(
    kind: str,
    shape: Shape,
    seed: int,
    count: int = 1,
    amount: float | None = None,
    progress: Progress = no_progress,
    ends: str = "corners",
    minutes: range | None = None,
) -> list[Dungeon]:
    """Generate `count` dungeons of this kind and shape. Raises ValueError, with the cause, if it cannot.

    Three options apply only to the kinds that take them. `amount` is the value of the kind's `Parameter`.
    `ends` puts S and E in opposite "corners", or "far" apart by route. `minutes` is the range over which the
    answers are spread, and overrides `ends`. Unless it has several, raising `count` keeps the earlier
    dungeons.
    """
    if seed < 0:
        raise ValueError(f"the seed must be 0 or more, not {seed}")
    if amount is not None and not 0 <= amount <= 1:
        raise ValueError(f"a share must be from 0 to 1, not {amount:g}")
    if minutes is not None and not 1 <= minutes.start < minutes.stop <= MAX_CELLS:
        raise ValueError(f"the minutes must be from 1 to {MAX_CELLS - 1:,}, and a range must not fall")
    _check_size(shape, count)
    generator, rng = KINDS[kind], Rng(seed)
    make: Callable[[Progress], Dungeon] = partial(generator.make, shape, rng)
    if parameter := generator.parameter:
        make = partial(make, **{parameter.name: parameter.default if amount is None else amount})
    if generator.takes_minutes and minutes:
        make = ExactMinutes(make, shape, spread(minutes, count, rng), rng).next_dungeon
    elif generator.takes_ends and ends == "far":
        make = partial(_make_with_far_ends, make)
    return [make(stage) for _, stage in stages(range(count), progress)]


def _make_with_far_ends(make: Callable[[Progress], Dungeon], progress: Progress) -> Dungeon:
    return with_far_ends(make(sub_progress(progress, 0, 0.4)), sub_progress(progress, 0.4, 1))


def _check_size(shape: Shape, count: int) -> None:
    if problem := size_problem(shape):
        raise ValueError(problem)
    if max(shape) == 1:
        raise ValueError(tr("a dungeon of 1×1×1 has no room for both S and E"))
    if not 1 <= count <= MAX_DUNGEONS:
        raise ValueError(tr("the count must be from 1 to {most:,}", most=MAX_DUNGEONS))
    if not fits([Dungeon.from_walls(solid(shape))] * count, "\n", MAX_INPUT_BYTES):
        raise ValueError(tr("a file may have at most {most} MiB; ask for fewer dungeons", most=MAX_INPUT_MIB))
