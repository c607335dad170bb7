"""The table of actions, with a module for each menu. A new action is one row."""
