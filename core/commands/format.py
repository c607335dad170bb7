"""`format`: rewrites a file in the canonical form."""

import argparse

from dungeon_studio.core.commands import files
from dungeon_studio.core.commands.console import FINE, tell


def configure(parser: argparse.ArgumentParser) -> None:
    files.add_input_argument(parser)
    parser.add_argument("-o", "--output", metavar="OUT", help="may be FILE (default: standard output)")


def run(arguments: argparse.Namespace) -> int:
    name, reading = files.read_to_rewrite(arguments.file, arguments.output)
    for line, problem in files.missing_markers(reading):
        tell(f"{name}:{line}: note: {problem}")
    files.write_dungeons(arguments.output, reading.dungeons, reading.newline)
    return FINE
