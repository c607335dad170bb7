"""`judge`: tests the user's own solution."""

import argparse
import math
import os
import signal
import sys

from dungeon_studio.core.commands.console import FAULT_FOUND, FINE, CommandError, emit, shown_progress
from dungeon_studio.core.commands.files import is_standard, read_input, require_finished, write_output
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.judging.command_line import NeedsCompiling, split_command, suggest_command
from dungeon_studio.core.judging.session import DEFAULT_TIME_LIMIT, CannotStart, Verdict, judge
from dungeon_studio.core.signals import ENDING_SIGNALS
from dungeon_studio.core.text.writer import encode


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [FILE] [--time-limit S] [--save OUT] -- COMMAND ..."
    parser.epilog = "COMMAND runs with your own rights and without a shell. This is not a sandbox."
    parser.add_argument(
        "file",
        nargs="*",
        metavar="FILE",
        help="a judge file; - is standard input (default: built-in tests)",
    )
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=DEFAULT_TIME_LIMIT,
        metavar="S",
        help="seconds of wall time for the whole input (default: %(default)g)",
    )
    parser.add_argument("--save", metavar="OUT", help="write the smallest failing input to this file")


def seconds(text: str) -> float:
    if not 0 < (value := float(text)) < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number of seconds above 0, not {text}")
    return value


def run(arguments: argparse.Namespace) -> int:
    command = arguments.after_dashes
    if not command or len(arguments.file) > 1:
        raise CommandError("judge takes at most one FILE, then -- and a command: judge -- python3 main.py")
    dungeons = _read(arguments.file[0]) if arguments.file else None
    _unwind_on_signals()
    try:
        with shown_progress("Testing") as progress:
            report = judge(command, dungeons, arguments.time_limit, progress)
    except CannotStart as error:
        raise CommandError(f"{error}{_advice(command[0])}") from error
    emit([f"{report.describe()}\n".encode()])
    if report.verdict is Verdict.ACCEPTED:
        return FINE
    try:
        emit([b"Input:\n", *encode(report.dungeons)])
    finally:  # also when the reader of our output, such as `head`, has gone
        if not is_standard(arguments.save):
            write_output(arguments.save, encode(report.dungeons))
    return FAULT_FOUND


def _read(name: str) -> list[Dungeon]:
    shown, reading = read_input(name)
    require_finished(shown, reading)
    return list(reading.dungeons)


def _unwind_on_signals() -> None:
    """Turn the ending signals into SystemExit, or they would leave the user's program running."""
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _advice(program: str) -> str:
    """What to try for a file that is there but is no program, or is not on the PATH."""
    if not os.path.isfile(program):  # noqa: PTH113 - `Path.is_file` raises for a name that is too long
        return ""
    try:
        suggestion = suggest_command(program)
    except NeedsCompiling as error:
        return f"\n{error}"
    runs_as_it_is = len(split_command(suggestion)) == 1
    return "" if runs_as_it_is and os.sep in program else f"\ntry: -- {suggestion}"
