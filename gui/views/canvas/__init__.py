"""The canvas, on which the user draws: one level, all levels side by side, or a side view."""
