"""What every command does alike: exit codes, results, notes and progress."""

import errno
import io
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from dungeon_studio.core.progress import Progress, no_progress

FINE, FAULT_FOUND, UNUSABLE = 0, 1, 2
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class CommandError(Exception):
    """Unusable input or arguments, or output that could not be written. The message is printed as it is."""


def use_utf8_in_pipes() -> None:
    """Switch standard output and error to UTF-8 on Windows, whose pipes default to a legacy code page."""
    for stream in sys.stdout, sys.stderr:
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def escaped(name: str) -> str:
    """The text with its control characters escaped, so that printing it cannot disturb a terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], name)


def emit(chunks: Iterable[bytes]) -> None:
    """Write results to standard output: as bytes, so that line ends are LF on every platform."""
    if sys.stdout is None:
        raise CommandError("cannot write to standard output: it is closed")
    try:
        for chunk in chunks:
            sys.stdout.buffer.write(chunk)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # its word for a closed pipe
            raise BrokenPipeError from error
        raise CommandError(f"cannot write to standard output: {error.strerror}") from error


def tell(message: str) -> None:
    """Write a note or an error to standard error."""
    if sys.stderr is not None:  # `print` would fall back on standard output
        print(message, file=sys.stderr)


@contextmanager
def shown_progress(label: str) -> Iterator[Progress]:
    """Provide a `Progress` that shows a percentage on a terminal after half a second, and erases it after."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield no_progress
        return
    due, line = time.monotonic() + 0.5, ""

    def show(fraction: float) -> None:
        nonlocal due, line
        if time.monotonic() >= due:
            due, line = time.monotonic() + 0.1, f"{label} {fraction:4.0%}"
            print(line, end="\r", file=sys.stderr, flush=True)  # a line of results then covers it

    try:
        yield show
    finally:
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
