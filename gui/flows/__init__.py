"""Flows: commands that take several steps and may ask the user something. Cancelling raises Cancelled."""
