"""Turns bytes into text, and every kind of line end into LF."""

import io
import json
import re

_CLOSING_CTRL_Z = re.compile(r"\x1a+\s*\Z")
_DOS_RECORD = 128  # DOS pads a file's last record with Ctrl-Z


def raw_text(data: bytes | str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, dropping any byte order mark and leaving the line ends as they are."""
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    return data.decode(json.detect_encoding(data), "replace")


def decode(data: bytes | str) -> str:
    r"""Decode the data, turn all line ends into LF, and drop a closing Ctrl-Z.

    The line and column of a FormatError refer to the text that this returns.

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
