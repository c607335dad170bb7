"""Dungeons, their judge text and their solutions. The names in `__all__` are the public interface."""

from .dungeon import Dungeon
from .search.solution import solve

__all__ = ["Dungeon", "solve"]
