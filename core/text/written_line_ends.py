r"""Handles line ends written as the escapes `\n` or `\r\n`, as in text copied from a string literal."""

import re
from array import array
from bisect import bisect_right

# A program may close its string after a line, and go on in the next string or after a backslash.
_WRITTEN = re.compile(r"""(?:\\r)?\\n(?:"\s*+\+?+\s*+"|'\s*+\+?+\s*+'|\\\n)?""")
_ANY = re.compile(rf"\n|{_WRITTEN.pattern}")


class WrittenLineEnds:
    r"""A text with its `\n` escapes turned into real line ends, and a map back to the original positions.

    >>> line_ends = WrittenLineEnds('Input:\n"1 1 2\\nSE"')
    >>> line_ends.text, line_ends.original_place(3, 2)
    ('Input:\n"1 1 2\nSE"', (2, 10))
    """

    def __init__(self, original: str) -> None:
        self.text = original
        self.first_line: int | None = None
        """The number of the first line that has such an escape, or None if no line has."""
        if "\\" in original and (first := _WRITTEN.search(original)):
            self.text = _WRITTEN.sub("\n", original)
            self.first_line = original.count("\n", 0, first.start()) + 1
            self._line_begins = _line_begins(_ANY, original)
            self._original_line_begins = _line_begins(re.compile("\n"), original)

    def original_place(self, line: int, column: int = 1) -> tuple[int, int]:
        """Convert a line and column of `text` to those of the original text, all counted from 1."""
        if self.first_line is None:
            return line, column
        index = self._line_begins[line - 1] + column - 1
        line = bisect_right(self._original_line_begins, index)
        return line, index - self._original_line_begins[line - 1] + 1


def _line_begins(line_end: re.Pattern[str], text: str) -> "array[int]":
    return array("I", [0]) + array("I", map(re.Match.end, line_end.finditer(text)))
