"""Testing a student's program."""
