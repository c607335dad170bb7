"""`judge`: tests the user's own solution."""

import argparse
import math
import os
import signal
import sys
from pathlib import Path

from dungeon_studio.core.commands.console import FAULT_FOUND, FINE, CommandError, emit, shown_progress, tell
from dungeon_studio.core.commands.files import (
    input_errors,
    input_files,
    is_standard,
    require_finished,
    write_dungeons,
)
from dungeon_studio.core.judging.command_line import join_command, split_command, suggest_command
from dungeon_studio.core.judging.languages import is_source
from dungeon_studio.core.judging.session import (
    DEFAULT_TIME_LIMIT,
    CannotStart,
    Input,
    Verdict,
    built_in_tests,
    judge_inputs,
)
from dungeon_studio.core.signals import ENDING_SIGNALS
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.text.writer import encode


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH] [--time-limit S] [--save OUT] (--source FILE | -- COMMAND ...)"
    parser.epilog = "The solution runs with your own rights and without a shell. This is not a sandbox."
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a judge file, or a folder or zip of them; - is standard input (default: built-in tests)",
    )
    parser.add_argument("--source", type=Path, metavar="FILE", help="a C, C++, Java or Python file to test")
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=DEFAULT_TIME_LIMIT,
        metavar="S",
        help="seconds of wall time for a whole file (default: %(default)g)",
    )
    parser.add_argument("--save", metavar="OUT", help="write the smallest failing input to this file")


def seconds(text: str) -> float:
    if not 0 < (value := float(text)) < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number of seconds above 0, not {text}")
    return value


def run(arguments: argparse.Namespace) -> int:
    command = arguments.after_dashes
    if bool(command) == bool(arguments.source) or len(arguments.paths) > 1:
        raise CommandError("judge takes at most one PATH, then -- and a command, or else --source FILE")
    inputs = _read(arguments.paths[0]) if arguments.paths else [Input(built_in_tests())]
    _unwind_on_signals()
    try:
        with shown_progress("Testing") as progress:
            report = judge_inputs(arguments.source or command, inputs, arguments.time_limit, progress)
    except CannotStart as error:
        raise CommandError(f"{error}{_advice(command[0]) if command else ''}") from error
    emit([f"{report.text}\n".encode(errors="backslashreplace")])
    if report.verdict is Verdict.ACCEPTED:
        return FINE
    if report.verdict is Verdict.COMPILE_ERROR:
        return FAULT_FOUND
    try:
        emit([b"Input:\n", *encode(report.dungeons)])
    finally:  # also when the reader of our output, such as `head`, has gone
        if not is_standard(arguments.save):
            write_dungeons(arguments.save, report.dungeons)
    return FAULT_FOUND


def _read(path: str) -> list[Input]:
    """Each file's dungeons, with its bytes. Notes go to standard error."""
    inputs = []
    for file in input_files(path):
        with input_errors(file.name), shown_progress("Reading") as progress:
            reading = read(data := file.read(), progress)
        for note in reading.notes:
            tell(f"{file.name}:{note.line}: note: {note.message}")
        require_finished(file.name, reading)
        inputs.append(Input(reading.dungeons, file.name, data))
    return inputs


def _unwind_on_signals() -> None:
    """Turn the ending signals into SystemExit, or they would leave the user's program running."""
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _advice(program: str) -> str:
    """What to try for a file that is there but is no program, or is not on the PATH."""
    if not os.path.isfile(program):  # noqa: PTH113 - `Path.is_file` raises for a name that is too long
        return ""
    if is_source(Path(program)):
        return f"\ntry: --source {join_command([program])}"
    suggestion = suggest_command(program)
    runs_as_it_is = len(split_command(suggestion)) == 1
    return "" if runs_as_it_is and os.sep in program else f"\ntry: -- {suggestion}"
