"""The judge text of the dungeon in view, beside its picture."""
