"""Dialogs. They collect and show; the flows act."""
