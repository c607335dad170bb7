"""The `check` command: lists the faults in input and answer files that would matter on a judge."""

import argparse

from dungeon_studio.core.commands import console
from dungeon_studio.core.commands.console import FAULT_FOUND, FINE, UNUSABLE, CommandError
from dungeon_studio.core.commands.files import InputFile, input_errors, input_files, positive
from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.testsets.checking import check_test


def configure(parser: argparse.ArgumentParser) -> None:
    paths_help = "judge files, and folders or zips of tests (default: standard input)"
    parser.add_argument("paths", nargs="*", metavar="PATH", help=paths_help)
    side_help = "the longest side that the judge allows (default: %(default)s)"
    parser.add_argument("--max-side", type=positive, default=JUDGE_SIDE, metavar="N", help=side_help)


def run(arguments: argparse.Namespace) -> int:
    """Check every file, going on past any that cannot be read, and return the worst exit code."""
    status = FINE
    for path in arguments.paths or ["-"]:
        try:
            files, lone_answers = input_files(path)
        except CommandError as error:
            files, lone_answers, status = [], [], UNUSABLE
            console.tell(str(error))
        for file in files:
            status = max(status, _check_file(file, arguments.max_side))
        status = max(
            status, _report([f"{name}:1:1: this answer file has no input\n" for name in lone_answers])
        )
    return status


def _check_file(file: InputFile, max_side: int) -> int:
    try:
        with input_errors(file.name), console.shown_progress("Checking") as progress:
            data, answers = file.read(), file.read_answers()
            result = check_test(data, answers, in_set=file.in_set, max_side=max_side, progress=progress)
    except CommandError as error:
        console.tell(str(error))
        return UNUSABLE
    faults = []
    for line, column, message, _, is_fault in result.findings:
        if is_fault:
            faults.append(f"{file.name}:{line}:{column}: {console.escaped(message)}\n")
        else:
            console.tell(f"{file.name}:{line}: note: {console.escaped(message)}")
    return _report(faults)


def _report(faults: list[str]) -> int:
    # A file name need not be UTF-8, and should come out as it went in.
    console.emit(fault.encode(errors="surrogateescape") for fault in faults)
    return FAULT_FOUND if faults else FINE
