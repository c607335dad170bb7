"""Mistakes that solutions are known to make: to watch them, to name them in hints, and to rate test data."""
