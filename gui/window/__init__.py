"""The frame of a window, its actions, and what a feature needs to plug into them."""
