"""The Search panel: a chart of the route or of the search, and the route in words."""
