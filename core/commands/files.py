"""The input and output files of commands. No name, or `-`, is the standard stream."""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from dungeon_studio.core import storage
from dungeon_studio.core.commands.console import CommandError, emit, escaped, shown_progress, tell
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_INPUT_BYTES, MAX_INPUT_MIB
from dungeon_studio.core.progress import no_progress
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.text.writer import encode, fits

STANDARD_INPUT = "<stdin>"


def add_input_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a judge file (default: standard input)")


def is_standard(name: str | None) -> bool:
    return name is None or name == "-"


def input_bytes(name: str | None) -> tuple[str, bytes]:
    """The name to show in messages, and the content."""
    shown = STANDARD_INPUT if is_standard(name) else escaped(str(name))
    try:
        return shown, _standard_input() if is_standard(name) else storage.read_bytes(str(name))
    except storage.TooLargeError as error:
        raise CommandError(f"{shown}:1:1: {error.strerror}") from error
    except OSError as error:
        raise CommandError(f"{shown}: cannot read: {error.strerror}") from error


@contextmanager
def errors_located(shown_name: str) -> Iterator[None]:
    """Turn a FormatError into the FILE:LINE:COLUMN form that editors can jump to."""
    try:
        yield
    except FormatError as error:
        raise CommandError(f"{shown_name}:{error.line}:{error.column}: {error.cause}") from error


def read_input(name: str | None) -> tuple[str, Reading]:
    """The name to show in messages, and the dungeons. Notes go to standard error."""
    shown, data = input_bytes(name)
    with errors_located(shown), shown_progress("Reading") as progress:
        reading = read(data, progress)
    for note in reading.notes:
        tell(f"{shown}:{note.line}: note: {note.message}")
    return shown, reading


def missing_markers(reading: Reading) -> Iterator[tuple[int, str]]:
    """The header's line, and what is missing, for each dungeon without a start or an exit."""
    for number, (dungeon, line) in enumerate(zip(reading.dungeons, reading.header_lines, strict=True), 1):
        if dungeon.start is None or dungeon.exit is None:
            yield line, f"dungeon {number} has {dungeon.missing}"


def require_finished(shown_name: str, reading: Reading) -> None:
    for line, problem in missing_markers(reading):
        raise CommandError(f"{shown_name}:{line}:1: {problem}")


def write_dungeons(name: str | None, dungeons: Sequence[Dungeon], newline: str = "\n") -> None:
    """Write canonical text, unless it would be too large to read again. Standard output always gets LF."""
    newline = "\n" if is_standard(name) else newline
    if not fits(dungeons, newline, MAX_INPUT_BYTES):
        cause = f"the text would pass the {MAX_INPUT_MIB} MiB that can be read again"
        raise CommandError(f"cannot write: {cause}")
    with shown_progress("Writing") as progress:
        write_output(name, encode(dungeons, newline, no_progress if is_standard(name) else progress))


def write_output(name: str | None, chunks: Iterable[bytes]) -> None:
    if is_standard(name):
        emit(chunks)
        return
    try:
        storage.save(str(name), chunks)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"{escaped(str(name))}: cannot write: {error.strerror}") from error


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise CommandError(f"{STANDARD_INPUT}: cannot read: it is closed")
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        tell(f"Type or paste dungeons, then press {keys}.")
    return storage.read_stream(sys.stdin.buffer)
