"""The Test panel's feature, which runs one student's program, or a whole class's, and gives verdicts."""
