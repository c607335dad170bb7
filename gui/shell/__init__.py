"""The top layer: the application, and the assembly of each window with its menus and features."""
