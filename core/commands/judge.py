"""`judge`: tests the user's own program, or those of a whole class."""

import argparse
import math
import os
import signal
import sys
from contextlib import closing
from itertools import product
from pathlib import Path

from dungeon_studio.core.commands.console import (
    FAULT_FOUND,
    FINE,
    CommandError,
    emit,
    escaped,
    shown_progress,
    tell,
)
from dungeon_studio.core.commands.files import (
    is_standard,
    read_dungeons,
    refuse_overwriting,
    write_dungeons,
    write_output,
)
from dungeon_studio.core.file_tree import is_folder_or_zip
from dungeon_studio.core.signals import ENDING_SIGNALS
from dungeon_studio.core.tester.batch import ProgramResult, csv_table, run_batch
from dungeon_studio.core.tester.build import NoCompiler
from dungeon_studio.core.tester.command_line import join_command, launch_command
from dungeon_studio.core.tester.compare import Verdict, printable
from dungeon_studio.core.tester.inputs import Input, built_in_input
from dungeon_studio.core.tester.languages import is_source
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.tester.runner import CannotStart
from dungeon_studio.core.tester.session import DEFAULT_TIME_LIMIT, run_tests
from dungeon_studio.core.tester.source import Source
from dungeon_studio.core.tester.students import Student, students_of
from dungeon_studio.core.text.writer import dumps

MAX_INPUT_LINES, FOLDED_LINES = 60, 8
VERDICT_WIDTH = max(len(verdict.value) for verdict in Verdict)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s [PATH] [--time-limit S] [--save OUT] [--csv OUT] (--source FILE ... | -- COMMAND ...)"
    )
    parser.epilog = "A program runs with your own rights and without a shell. This is not a sandbox."
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a judge file, or a folder or zip of them; - is standard input (default: built-in tests)",
    )
    parser.add_argument(
        "--source",
        action="append",
        default=[],
        type=_path,
        metavar="FILE",
        help="a C, C++, Java or Python file; repeat it, or name a folder or zip, for a table of several",
    )
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=DEFAULT_TIME_LIMIT,
        metavar="S",
        help="seconds of wall time for a whole file (default: %(default)g)",
    )
    parser.add_argument("--save", metavar="OUT", help="write the smallest failing input to this file")
    parser.add_argument("--csv", metavar="OUT", help="write the table of file, verdict, hint and seconds")


def seconds(text: str) -> float:
    if not 0 < (value := float(text)) < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number of seconds above 0, not {text}")
    return value


def _path(text: str) -> str:
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return text


def run(arguments: argparse.Namespace) -> int:
    command, named = arguments.after_dashes, arguments.source
    if bool(command) == bool(named) or len(arguments.paths) > 1:
        raise CommandError("judge takes at most one PATH, then -- and a command, or else --source FILE")
    is_table = len(named) > 1 or any(map(is_folder_or_zip, named))
    if is_table and arguments.save:
        raise CommandError("--save takes one program, not several or a folder")
    for source, output in product([*arguments.paths, *named, *command], [arguments.save, arguments.csv]):
        refuse_overwriting(source, output, "it is the tests or the program")
    files = [file for path in arguments.paths for file in read_dungeons(path)]
    inputs = [Input(file.dungeons, file.name, file.data) for file in files] or [built_in_input()]
    if not any(each.dungeons for each in inputs):
        raise CommandError(f"{escaped(arguments.paths[0])}: there are no dungeons to test on")
    _unwind_on_signals()
    if is_table:
        results = _test_many(_students(named), inputs, arguments)
    else:
        results = [_test_one(command or Path(named[0]), inputs, arguments)]
    if arguments.csv:
        write_output(arguments.csv, [csv_table(results)])
    return FINE if all(result.is_accepted for result in results) else FAULT_FOUND


def _test_one(given: list[str] | Path, inputs: list[Input], arguments: argparse.Namespace) -> ProgramResult:
    """Test one program, print its full report and failing input, and save that input if asked to."""

    def tell_verdict(first: Report) -> None:
        tell(f"{first.verdict.value}. Looking for a smaller input and the cause...")

    submission = Source.at(given) if isinstance(given, Path) else given
    try:
        with shown_progress("Testing") as progress:
            report = run_tests(submission, inputs, arguments.time_limit, progress, tell_verdict)
    except CannotStart as error:
        raise CommandError(f"{error}{_advice(given, error)}") from error
    has_input = report.verdict not in (Verdict.ACCEPTED, Verdict.COMPILE_ERROR)
    try:
        _print(report.text, arguments)
        if has_input:
            _print(_input_text(report, arguments.save), arguments)
    finally:  # also when the reader of our output, such as `head`, has gone
        if has_input and not is_standard(arguments.save):
            write_dungeons(arguments.save, report.dungeons)
    return ProgramResult(printable(given.name if isinstance(given, Path) else join_command(given)), report)


def _input_text(report: Report, save: str | None) -> str:
    """The failing input. A long one is folded, unless `--save -` asks for it here."""
    lines = dumps(report.dungeons).rstrip().splitlines()
    if len(lines) > MAX_INPUT_LINES and save != "-":
        where = f"{escaped(save)} has them all" if save else "--save FILE writes them all"
        lines[FOLDED_LINES:] = [f"... and {len(lines) - FOLDED_LINES:,} more lines; {where}"]
    return "\n".join(["Input:", *lines])


def _test_many(
    students: list[Student], inputs: list[Input], arguments: argparse.Namespace
) -> list[ProgramResult]:
    """Test several source files, and print a line for each, in their order, as soon as it is known."""
    tell(
        f"These {sum(bool(each.source) for each in students)} programs run with your own rights. "
        f"This is not a sandbox."
    )
    width, results = max(len(each.name) for each in students), dict[int, ProgramResult]()
    with (
        shown_progress("Testing") as progress,
        closing(run_batch(students, inputs, arguments.time_limit, progress)) as finished,
    ):
        for index in range(len(students)):
            while index not in results:
                results.update([next(finished)])
            each = results[index]
            _print(f"{each.name:{width}}  {each.verdict:{VERDICT_WIDTH}}  {each.hint}".rstrip(), arguments)
    tell(f"{sum(each.is_accepted for each in results.values())} of {len(students)} are accepted.")
    return [results[index] for index in range(len(students))]


def _print(text: str, arguments: argparse.Namespace) -> None:
    """Print a line to standard output, unless `--csv -` has reserved that for the table."""
    if arguments.csv != "-":
        emit([f"{text}\n".encode(errors="backslashreplace")])


def _students(paths: list[str]) -> list[Student]:
    try:
        students, passed_over = students_of(list(map(Path, paths)))
    except OSError as error:
        raise CommandError(f"{escaped(str(error.filename))}: {error.strerror}") from error
    for file in passed_over:
        tell(f"{escaped(str(file))}: note: passed over, as it is not C, C++, Java or Python")
    return students


def _unwind_on_signals() -> None:
    """Make SIGTERM and the like raise SystemExit, so that clean-up runs and kills the tested program."""
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _advice(submission: list[str] | Path, error: CannotStart) -> str:
    """Lines to add to the error when a program cannot start, which suggest another way to give it.

    They cover a missing compiler, a source file given as a command, and a command given as --source.
    """
    if isinstance(error, NoCompiler):
        return (
            "\nwith no compiler, test the program that your IDE built: -- PROGRAM"
            "\nor paste its output into the window's Test panel (Ctrl+T)"
        )
    file = str(submission) if isinstance(submission, Path) else submission[0]
    if not os.path.isfile(file):  # noqa: PTH113 - `Path.is_file` raises for a name that is too long
        return ""
    if is_source(Path(file)):
        return "" if isinstance(submission, Path) else f"\ntry: --source {join_command([file])}"
    words = launch_command(Path(file))
    suggestion, runs_as_it_is = join_command(words), len(words) == 1
    if isinstance(submission, Path):
        example = "" if runs_as_it_is else f"\ntry: -- {suggestion}"
        return f"\nany other program is tested with -- COMMAND, the command that runs it{example}"
    return "" if runs_as_it_is and os.sep in file else f"\ntry: -- {suggestion}"
