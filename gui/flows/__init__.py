"""Commands that take several steps and may ask the user something. Giving up raises Cancelled."""
