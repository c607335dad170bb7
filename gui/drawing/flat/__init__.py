"""Painters of flat levels: the grid, the sheet and thumbnails."""
