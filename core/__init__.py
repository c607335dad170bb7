"""Dungeons, their judge text and their solutions. The names in `__all__` are the public interface."""

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.search.solution import solve

__all__ = ["Dungeon", "solve"]
