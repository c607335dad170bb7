"""The inputs that a program is tested on: the user's files, or the built-in tests."""

from collections.abc import Sequence
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.samples import samples

FEW_CELLS = 64
"""The size of a dungeon that a person can still work through by hand."""


class Input(NamedTuple):
    """The dungeons for one run, with the name and the bytes of their file if they have one."""

    dungeons: Sequence[Dungeon]
    name: str = ""
    data: bytes = b""
    is_built_in: bool = False
    """Whether these are the built-in tests, after which every dungeon of up to six cells is tried too."""


def built_in_input() -> Input:
    return Input(built_in_tests(), is_built_in=True)


def built_in_tests() -> list[Dungeon]:
    """The dungeons for a test with no file: those aimed at known mistakes, then seeded random ones."""
    return pitfalls() + samples(Rng(2251))


def small_tests() -> list[Dungeon]:
    """The built-in tests of at most FEW_CELLS."""
    return [dungeon for dungeon in built_in_tests() if dungeon.size <= FEW_CELLS]
