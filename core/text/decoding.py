"""Turns bytes into text, and every kind of line end into LF."""

import io
import json
import re

_CLOSING_CTRL_Z = re.compile(r"\x1a+\s*\Z")
_DOS_RECORD = 128  # DOS pads a file's last record with Ctrl-Z


def raw_text(data: bytes | str) -> str:
    """The text of UTF-8, UTF-16 or UTF-32, with its own line ends and without a byte order mark."""
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    return data.decode(json.detect_encoding(data), "replace")


def decode(data: bytes | str) -> str:
    r"""The text as the reader sees it, so that its lines and columns are those of a FormatError.

    >>> decode(b"\xef\xbb\xbf1 1 2\r\nS\xff\r")
    '1 1 2\nS�\n'
    """
    text = io.IncrementalNewlineDecoder(None, translate=True).decode(raw_text(data), final=True)
    # A text box breaks lines at Unicode's line and paragraph separators, so we must count them too.
    text = text.replace("\u2028", "\n").replace("\u2029", "\n")
    ctrl_z = _CLOSING_CTRL_Z.search(text, max(0, len(text) - _DOS_RECORD))
    return text[: ctrl_z.start()] if ctrl_z else text


def newline_of(raw: str) -> str:
    """The line end to save a text with: CRLF if its first line has it, or else LF."""
    return "\r\n" if re.match(r"[^\r\n]*+\r\n", raw) else "\n"
