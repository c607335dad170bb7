"""The rules of two exercises for students: walking from S to E, and doing the search by hand."""
