"""Painters of the 3D view, in which the levels are stacked."""
