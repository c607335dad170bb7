"""`pack`: writes a set of tests, with their answers."""

import argparse
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from dungeon_studio.core.commands.console import FINE, CommandError, escaped, shown_progress
from dungeon_studio.core.commands.files import positive, read_dungeons
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.testsets.writing import ANSWER_SUFFIXES, deal, write_test_set


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="FILE", help="judge files (default: standard input)")
    output_help = "a new or empty folder, or a new .zip"
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help=output_help)
    split = parser.add_mutually_exclusive_group()
    split.add_argument("--each", action="store_true", help="a pair for each dungeon, not for each FILE")
    split.add_argument(
        "--files", type=positive, metavar="N", help="deal all the dungeons, in order, into N pairs"
    )
    suffix_help = "how the answer files' names end (default: %(default)s)"
    parser.add_argument("--answers-suffix", choices=ANSWER_SUFFIXES, default=".out", help=suffix_help)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output in ("-", ""):
        raise CommandError("cannot pack: OUT must name a folder or a zip")
    tests: list[Sequence[Dungeon]] = [
        file.dungeons for path in arguments.paths or ["-"] for file in read_dungeons(path)
    ]
    dungeons = list(chain.from_iterable(tests))
    if arguments.each or arguments.files:
        count = arguments.files or len(dungeons)
        if count > len(dungeons):
            raise CommandError(f"cannot pack: {count} files need more dungeons than {len(dungeons)}")
        tests = deal(dungeons, count)
    if not tests:
        raise CommandError("cannot pack: there are no dungeons")
    try:
        with shown_progress("Packing") as progress:
            write_test_set(Path(arguments.output), tests, arguments.answers_suffix, progress)
    except OSError as error:
        raise CommandError(f"{escaped(arguments.output)}: cannot write: {error.strerror}") from error
    return FINE
