"""The Search panel: the frontier chart, and the solution in words."""
