"""The 3D views: the small one in its panel, and the large one in the middle of the window."""
