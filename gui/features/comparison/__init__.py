"""The feature that plays a search with a classic mistake beside the correct breadth-first search."""
