"""Reads and writes the files of commands. A missing name, or `-`, means standard input or output."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core import storage
from dungeon_studio.core.commands.console import CommandError, emit, escaped, shown_progress, tell
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.file_tree import is_folder_or_zip
from dungeon_studio.core.limits import MAX_INPUT_BYTES, MAX_INPUT_MIB
from dungeon_studio.core.progress import no_progress
from dungeon_studio.core.testsets.reading import answers_beside, open_test_set
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import Reading, read
from dungeon_studio.core.text.writer import encode, fits

STANDARD_INPUT = "<stdin>"


class InputFile(NamedTuple):
    """One input file of a command, with the functions that read it and may raise OSError."""

    name: str
    """The name to show in messages."""
    read: Callable[[], bytes]
    read_answers: Callable[[], dict[str, bytes]] = dict
    in_set: bool = False


class FileDungeons(NamedTuple):
    """The dungeons of one file, the name to show for it, and its content."""

    name: str
    dungeons: list[Dungeon]
    data: bytes


def add_input_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a judge file (default: standard input)")


def positive(word: str) -> int:
    """The argparse type of a count: a whole number of at least 1."""
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number of at least 1, found {word!r}")
    return int(word)


def is_standard(name: str | None) -> bool:
    """Whether the name stands for standard input or output."""
    return name is None or name == "-"


def input_files(path: str) -> tuple[list[InputFile], list[str]]:
    """The file itself, or the inputs of a folder or zip, and the names of its answer files that have none."""
    if not is_folder_or_zip(path) or is_standard(path):
        return [_lone_file(path)], []
    with input_errors(escaped(path)):
        tests = open_test_set(Path(path))

    def shown(name: str) -> str:
        return escaped(str(tests.path / name))

    files = [
        InputFile(shown(name), partial(tests.read, name), partial(tests.answers, name), True)
        for name in tests.inputs
    ]
    return files, list(map(shown, tests.lone_answers))


@contextmanager
def input_errors(shown_name: str) -> Iterator[None]:
    """Turn errors of reading inside this block into a CommandError, as FILE:LINE:COLUMN where possible."""
    try:
        yield
    except FormatError as error:
        raise CommandError(f"{shown_name}:{error.line}:{error.column}: {error.cause}") from error
    except storage.TooLargeError as error:
        raise CommandError(f"{shown_name}:1:1: {error.strerror}") from error
    except OSError as error:
        raise CommandError(f"{shown_name}: cannot read: {error.strerror}") from error


def read_input(name: str | None) -> tuple[str, Reading]:
    """Read one file, print the reader's notes to standard error, and return its display name and content."""
    file = _lone_file(name)
    return file.name, _read(file)[0]


def read_dungeons(path: str) -> list[FileDungeons]:
    """Read a file, `-`, or each input of a folder or zip. Raises CommandError if a dungeon lacks S or E."""
    files, (inputs, lone_answers) = [], input_files(path)
    for name in lone_answers:
        tell(f"{name}:1: note: this answer file has no input")
    for file in inputs:
        reading, data = _read(file)
        require_finished(file.name, reading)
        files.append(FileDungeons(file.name, reading.dungeons, data))
    return files


def missing_markers(reading: Reading) -> Iterator[tuple[int, str]]:
    """Yield the header's line number and a message for each dungeon that lacks S or E."""
    for number, (dungeon, line) in enumerate(zip(reading.dungeons, reading.header_lines, strict=True), 1):
        if dungeon.start is None or dungeon.exit is None:
            yield line, f"dungeon {number} has {dungeon.missing}"


def require_finished(shown_name: str, reading: Reading) -> None:
    """Raise CommandError at the first dungeon that lacks S or E."""
    for line, problem in missing_markers(reading):
        raise CommandError(f"{shown_name}:{line}:1: {problem}")


def refuse_overwriting(source: str | None, output: str | None, why: str) -> None:
    """Raise CommandError if `output` is the file `source`, even by a link or redirected standard input."""
    if is_standard(output):
        return
    with suppress(OSError, ValueError):
        status = os.fstat(sys.stdin.fileno()) if is_standard(source) else Path(str(source)).stat()
        if os.path.samestat(status, Path(str(output)).stat()):
            raise CommandError(f"{escaped(str(output))}: cannot write: {why}; name another OUT")


def read_to_rewrite(name: str | None, output: str | None) -> tuple[str, Reading]:
    """Like `read_input`, but refuse an `output` that is the file itself, if any of its text was skipped."""
    shown, reading = read_input(name)
    if reading.loses_text:
        refuse_overwriting(name, output, "the text that was skipped or not read would be lost")
    return shown, reading


def write_dungeons(name: str | None, dungeons: Sequence[Dungeon], newline: str = "\n") -> None:
    """Write dungeons as judge text, to a file or, always with LF line ends, to standard output.

    Raises CommandError if the text would be over the size limit for reading it back.
    """
    newline = "\n" if is_standard(name) else newline
    if not fits(dungeons, newline, MAX_INPUT_BYTES):
        cause = f"the text would pass the {MAX_INPUT_MIB} MiB that can be read again"
        raise CommandError(f"cannot write: {cause}")
    with shown_progress("Writing") as progress:
        write_output(name, encode(dungeons, newline, no_progress if is_standard(name) else progress))


def write_output(name: str | None, chunks: Iterable[bytes]) -> None:
    """Write to the named file, whole or not at all, or to standard output."""
    if is_standard(name):
        emit(chunks)
        return
    try:
        storage.save(str(name), chunks)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"{escaped(str(name))}: cannot write: {error.strerror}") from error


def _lone_file(name: str | None) -> InputFile:
    if name is None or is_standard(name):
        return InputFile(STANDARD_INPUT, _standard_input)
    return InputFile(escaped(name), partial(storage.read_bytes, name), partial(answers_beside, Path(name)))


def _read(file: InputFile) -> tuple[Reading, bytes]:
    with input_errors(file.name), shown_progress("Reading") as progress:
        reading = read(data := file.read(), progress)
    for note in reading.notes:
        tell(f"{file.name}:{note.line}: note: {note.message}")
    return reading, data


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise CommandError(f"{STANDARD_INPUT}: cannot read: it is closed")
    if sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
        tell(f"Type or paste dungeons, then press {keys}.")
    return storage.read_stream(sys.stdin.buffer)
