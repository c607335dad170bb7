"""`pack`: writes a set of tests, with their answers."""

import argparse
from pathlib import Path

from dungeon_studio.core.commands.console import FINE, CommandError, escaped, shown_progress
from dungeon_studio.core.commands.files import read_dungeons
from dungeon_studio.core.testsets.answers import ANSWER_SUFFIXES
from dungeon_studio.core.testsets.writing import write_test_set


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="FILE", help="judge files (default: standard input)")
    output_help = "a new or empty folder, or a new .zip"
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help=output_help)
    parser.add_argument("--each", action="store_true", help="a pair for each dungeon, not for each FILE")
    suffix_help = "how the answer files' names end (default: %(default)s)"
    parser.add_argument("--answers-suffix", choices=ANSWER_SUFFIXES, default=".out", help=suffix_help)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output in ("-", ""):
        raise CommandError("cannot pack: OUT must name a folder or a zip")
    tests = [file.dungeons for path in arguments.paths or ["-"] for file in read_dungeons(path)]
    if arguments.each:
        tests = [[dungeon] for dungeons in tests for dungeon in dungeons]
    if not tests:
        raise CommandError("cannot pack: there are no dungeons")
    try:
        with shown_progress("Packing") as progress:
            write_test_set(Path(arguments.output), tests, arguments.answers_suffix, progress)
    except OSError as error:
        raise CommandError(f"{escaped(arguments.output)}: cannot write: {error.strerror}") from error
    return FINE
