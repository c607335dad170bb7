"""The tester: the Test panel, which gives a student's program, or those of a class, a verdict."""
