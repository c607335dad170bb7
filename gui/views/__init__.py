"""Widgets. Each reads the state and none imports another."""
