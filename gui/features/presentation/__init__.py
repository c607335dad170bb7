"""Presenting a dungeon on the whole screen."""
