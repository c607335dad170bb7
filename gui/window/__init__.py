"""The main window's frame and panels, its actions, and the classes by which a feature plugs in."""
