"""Breadth-first search, its record, and the questions that the record answers."""
