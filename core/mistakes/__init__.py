"""Simulates known mistakes in solutions, to animate them, to diagnose programs and to rate test data."""
