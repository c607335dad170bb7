"""The tester: runs a user's program, compares its answers with ours, and explains a failure."""
