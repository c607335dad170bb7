"""Entry point, application wiring, the main window and the table of actions."""
