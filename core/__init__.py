"""Dungeons, their judge text and their solutions. The names in `__all__` are the public interface."""

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.solution import solve
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import load, loads
from dungeon_studio.core.text.writer import dumps

__all__ = ["Dungeon", "FormatError", "dumps", "load", "loads", "solve"]
