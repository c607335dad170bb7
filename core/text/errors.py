"""The error for text that cannot be read."""

from dungeon_studio.core.translation import tr


class FormatError(ValueError):
    """Why the text cannot be read, and where. Lines and columns count from 1, columns in characters."""

    def __init__(self, line: int, column: int, cause: str) -> None:
        super().__init__(line, column, cause)
        self.line, self.column, self.cause = line, column, cause

    def __str__(self) -> str:
        return tr("line {line}, column {column}: {cause}", **vars(self))


def index_of(error: FormatError, text: str) -> int:
    """The index in `text` of the error's line and column. The text's lines must end in LF."""
    begin = len(text) - len(text.split("\n", error.line - 1)[-1])
    return min(begin + error.column - 1, len(text))
