"""`format`: the canonical text."""

import argparse
import os
import sys
from pathlib import Path

from dungeon_studio.core.commands.console import FINE, CommandError, shown_progress, tell
from dungeon_studio.core.commands.files import (
    add_input_argument,
    is_standard,
    read_input,
    unfinished,
    write_output,
)
from dungeon_studio.core.text.writer import encode


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_argument(parser)
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help="the file to write, which may be FILE (default: standard output)",
    )


def run(arguments: argparse.Namespace) -> int:
    name, reading = read_input(arguments.file)
    if (note := reading.unread_dungeons) and _in_place(arguments.file, arguments.output):
        raise CommandError(
            f"{name}:{note.line}:1: formatting in place would drop the dungeons after 0 0 0;"
            " remove that 0 0 0 to keep them, or write to another file"
        )
    for line, problem in unfinished(reading):
        tell(f"{name}:{line}: note: {problem}")
    if is_standard(arguments.output):
        write_output(None, encode(reading.dungeons))
    else:
        with shown_progress("Writing") as progress:
            write_output(arguments.output, encode(reading.dungeons, reading.newline, progress))
    return FINE


def _in_place(source: str | None, output: str | None) -> bool:
    """Whether the output is the input, by any name or as standard input."""
    if is_standard(output):
        return False
    try:
        status = os.fstat(sys.stdin.fileno()) if is_standard(source) else Path(str(source)).stat()
        return os.path.samestat(status, Path(str(output)).stat())
    except OSError:
        return False
