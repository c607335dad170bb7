"""The editor's menus, with a module for each. To add a command, add one `Action` to its menu's list."""
