"""`format`: rewrites a file in the canonical form."""

import argparse
import os
import sys
from pathlib import Path

from dungeon_studio.core.commands import files
from dungeon_studio.core.commands.console import FINE, CommandError, tell


def configure(parser: argparse.ArgumentParser) -> None:
    files.add_input_argument(parser)
    parser.add_argument("-o", "--output", metavar="OUT", help="may be FILE (default: standard output)")


def run(arguments: argparse.Namespace) -> int:
    name, reading = files.read_input(arguments.file)
    if (note := reading.unread_dungeons) and _in_place(arguments.file, arguments.output):
        raise CommandError(
            f"{name}:{note.line}:1: formatting in place would drop the dungeons after 0 0 0;"
            " remove that 0 0 0 to keep them, or write to another file"
        )
    for line, problem in files.missing_markers(reading):
        tell(f"{name}:{line}: note: {problem}")
    files.write_dungeons(arguments.output, reading.dungeons, reading.newline)
    return FINE


def _in_place(source: str | None, output: str | None) -> bool:
    """Whether `output` is the same file as `source`, even through a link or redirected standard input."""
    if files.is_standard(output):
        return False
    try:
        status = os.fstat(sys.stdin.fileno()) if files.is_standard(source) else Path(str(source)).stat()
        return os.path.samestat(status, Path(str(output)).stat())
    except OSError:
        return False
