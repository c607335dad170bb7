"""From the encodings and line ends that people have to one: UTF-8 with LF."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from dungeon_studio.core.progress import Progress, no_progress

_CHUNK = 2**20  # small enough that other threads get their turn
_MARKED_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark is its prefix
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CLOSING_CTRL_Z = re.compile(rb"\x1a+\s*\Z")
_TAIL = 128  # the padding of a DOS record


class Source(NamedTuple):
    text: bytes
    """UTF-8 with LF; it may hold bytes that do not decode. Canonical input is used as it is, uncopied."""
    newline: str
    """The line end to save with: CRLF if the input's first line has it, or else LF."""
    has_other_line_ends: bool


def decode(data: bytes) -> str:
    r"""The text as the reader sees it, so that its lines and columns are those of a FormatError.

    >>> decode(b"\xef\xbb\xbf1 1 2\r\nS\xff\r")
    '1 1 2\nS�\n'
    """
    return prepare(data).text.decode(errors="replace")


def marked_encoding(data: bytes) -> str | None:
    """The codec that a byte order mark names."""
    return next((name for mark, name in _MARKED_ENCODINGS.items() if data.startswith(mark)), None)


def prepare(data: bytes | str, progress: Progress = no_progress) -> Source:
    if isinstance(data, str):
        data = data.encode(errors="surrogatepass")
    # Unicode's own line ends begin with E2, and a search for one byte is much the fastest.
    is_ready = not (marked_encoding(data) or b"\r" in data or b"\xe2" in data)
    source = Source(data, "\n", False) if is_ready else _converted(data, progress)
    if ctrl_z := _CLOSING_CTRL_Z.search(source.text, max(0, len(source.text) - _TAIL)):
        return source._replace(text=source.text[: ctrl_z.start()])
    return source


def _converted(data: bytes, progress: Progress) -> Source:
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    chunks, has_unicode_ends = [], False
    for decoded in _decoded(data, progress):
        # A text box breaks lines at Unicode's line and paragraph separators, so we must count them too.
        plain = decoded.replace("\u2028", "\n").replace("\u2029", "\n")
        has_unicode_ends |= plain != decoded
        chunks.append(line_ends.decode(plain).encode())
    chunks.append(line_ends.decode("", final=True).encode())
    first_end = re.search(r"\r\n|\r|\n", next(_decoded(data)))
    newline = "\r\n" if first_end and first_end[0] == "\r\n" else "\n"
    return Source(b"".join(chunks), newline, has_unicode_ends or line_ends.newlines not in (None, newline))


def _decoded(data: bytes, progress: Progress = no_progress) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(marked_encoding(data) or "utf-8")("replace")
    for begin in range(0, len(data), _CHUNK):
        progress(begin / len(data))
        yield decoder.decode(data[begin : begin + _CHUNK], final=begin + _CHUNK >= len(data))
