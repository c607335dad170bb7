"""Sets of tests: their files, their faults and their strength."""
