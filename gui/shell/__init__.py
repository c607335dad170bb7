"""The application, and the making and wiring of each window with its menus and features."""
