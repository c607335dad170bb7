"""Edits: pure functions from a dungeon to a new one, which shares every level that did not change."""
