"""The feature that presents a dungeon in full screen, for a projector, with its answer hidden at first."""
