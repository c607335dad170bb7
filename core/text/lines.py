"""The text line by line, with look-alike characters made plain."""

import re
from collections.abc import Callable

from dungeon_studio.core.progress import Progress, no_progress
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.scanning import STEP, steps

BLANKS = " \t\v\f"
SEPARATORS = BLANKS + ",;"

FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)} | {"。": "."}
ODD_SPACES = "\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
ZERO_WIDTH = "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PLAIN_FORMS = FULL_WIDTH | {"…": "..."} | dict.fromkeys(ODD_SPACES, " ") | dict.fromkeys(ZERO_WIDTH, "")
_TO_PLAIN = str.maketrans(_PLAIN_FORMS)

_EMPTY_LINES = re.compile(rb"\n{1,%d}" % STEP)
_EXCERPT = 30


class Line:
    """`text` is `raw` in plain characters, and `text[begin:end]` is that without separators round it."""

    __slots__ = ("begin", "blanks_before", "end", "number", "raw", "text")

    def __init__(self, number: int, raw: str, blanks_before: int = 0) -> None:
        self.number, self.raw, self.blanks_before = number, raw, blanks_before
        self.text = text = raw if raw.isascii() else "".join(map(_plain, steps(raw)))
        self.end = len(text.rstrip(SEPARATORS))
        self.begin = len(text) - len(text.lstrip(SEPARATORS)) if self.end else 0

    def column(self, index: int) -> int:
        """The column of `raw` that gave `text[index]`."""
        if self.text is self.raw:
            return index + 1
        for column, character in enumerate(self.raw, 1):
            index -= len(_PLAIN_FORMS.get(character, character))
            if index < 0:
                return column
        return len(self.raw) + 1

    def error(self, index: int, cause: str) -> FormatError:
        return FormatError(self.number, self.column(index), cause)

    def excerpt(self, index: int) -> str:
        """The text from `index` on, quoted, cut short and safe to print."""
        cut = min(self.end, index + _EXCERPT)
        return repr(self.text[index:cut] + ("…" if cut < self.end else ""))


class Lines:
    """An iterator over the lines that hold more than separators. `on_blank` sees the others, unless empty."""

    def __init__(
        self, source: bytes, progress: Progress = no_progress, on_blank: Callable[[Line], None] | None = None
    ) -> None:
        self.source = source
        self.offset = 0
        """Where the next line begins."""
        self.number = 0
        """The number of the last line passed."""
        self._progress, self._on_blank = progress, on_blank
        self._line_offset = self._report_due = 0

    def __iter__(self) -> "Lines":
        return self

    def __next__(self) -> Line:
        source, previous = self.source, self.number
        while (begin := self.offset) < len(source):
            self._line_offset = begin
            if begin >= self._report_due:
                self.report(0)
            end = source.find(b"\n", begin)
            if end == begin and (run := _EMPTY_LINES.match(source, begin)):
                self.skip(run.end() - begin, run.end() - begin)
                continue
            if end < 0:
                end = len(source)
            self.offset = end + 1
            self.number += 1
            line = Line(self.number, source[begin:end].decode("utf-8", "replace"), self.number - previous - 1)
            if line.end:
                return line
            if self._on_blank:
                self._on_blank(line)
        raise StopIteration

    def skip(self, size: int, lines: int) -> None:
        self.offset += size
        self.number += lines

    def report(self, index: int) -> None:
        """Report progress, if it is due, from this index of the current line."""
        if (offset := self._line_offset + index) >= self._report_due:
            self._report_due = offset + STEP
            self._progress(min(1, offset / len(self.source)))

    def error_at_end(self, cause: str) -> FormatError:
        """An error at the end of the last line, once all are passed."""
        end = len(self.source) - self.source.endswith(b"\n")
        last = self.source[self.source.rfind(b"\n", 0, end) + 1 : end]
        return FormatError(max(1, self.number), len(last.decode(errors="replace")) + 1, cause)


def _plain(text: str) -> str:
    return text.translate(_TO_PLAIN)
