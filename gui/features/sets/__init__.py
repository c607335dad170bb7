"""The feature that checks test data: a set's files, their faults, and which known mistakes they expose."""
