"""Text that cannot be read."""


class FormatError(ValueError):
    """Why the text cannot be read, and where. Lines and columns count from 1, columns in characters."""

    def __init__(self, line: int, column: int, cause: str) -> None:
        super().__init__(line, column, cause)
        self.line, self.column, self.cause = line, column, cause

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"
