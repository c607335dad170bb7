"""The state of a window. It has no widgets."""
