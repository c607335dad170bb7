"""Answers the first dungeon, and stops."""

from right import minutes, read_grids

answer = minutes(next(read_grids()))
print("Trapped!" if answer is None else f"Escaped in {answer} minute(s).")
