"""Tests a user's solution: run it, compare its answers with ours, and shrink the input that it fails."""
