"""Sets of tests: folders and zips of 1.in, 1.out, 2.in and so on. docs/sets-of-tests.md describes them."""
