"""`check`: lists what a judge would object to."""

import argparse

from dungeon_studio.core.commands.console import FAULT_FOUND, FINE, emit, shown_progress, tell
from dungeon_studio.core.commands.files import add_input_argument, errors_located, input_bytes
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.text.check import check


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_argument(parser)
    side_help = "the longest side that the judge allows (default: %(default)s)"
    parser.add_argument("--max-side", type=_side, default=JUDGE_SIDE, metavar="N", help=side_help)


def run(arguments: argparse.Namespace) -> int:
    name, data = input_bytes(arguments.file)
    with errors_located(name), shown_progress("Checking") as progress:
        findings = check(data, arguments.max_side, progress)
    faults = [finding for finding in findings if finding.is_fault]
    for finding in findings:
        if not finding.is_fault:
            tell(f"{name}:{finding.line}: note: {finding.message}")
    # A file name need not be UTF-8, and should come out as it went in.
    emit(f"{name}:{f.line}:{f.column}: {f.message}\n".encode(errors="surrogateescape") for f in faults)
    return FAULT_FOUND if faults else FINE


def _side(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number of at least 1, found {word!r}")
    return int(word)
