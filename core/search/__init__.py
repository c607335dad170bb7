"""Breadth-first search, and the routes, distances and playback that come from its result."""
