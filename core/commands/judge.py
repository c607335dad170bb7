"""`judge`: tests the user's own program, or those of a whole class."""

import argparse
import math
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing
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
    input_errors,
    is_standard,
    read_dungeons,
    write_dungeons,
    write_output,
)
from dungeon_studio.core.signals import ENDING_SIGNALS
from dungeon_studio.core.tester.batch import ProgramResult, csv_table, run_batch, short_names
from dungeon_studio.core.tester.build import NoCompiler
from dungeon_studio.core.tester.command_line import Submission, join_command, split_command, suggest_command
from dungeon_studio.core.tester.compare import Verdict, printable
from dungeon_studio.core.tester.inputs import Input, built_in_tests
from dungeon_studio.core.tester.languages import SOURCE_LANGUAGES, is_source
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.tester.runner import CannotStart
from dungeon_studio.core.tester.session import DEFAULT_TIME_LIMIT, run_tests
from dungeon_studio.core.testsets.reading import names_in
from dungeon_studio.core.text.writer import dumps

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
        type=Path,
        metavar="FILE",
        help="a C, C++, Java or Python file to test; repeat it, or name a folder, for a table of several",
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


def run(arguments: argparse.Namespace) -> int:
    command, named = arguments.after_dashes, arguments.source
    if bool(command) == bool(named) or len(arguments.paths) > 1:
        raise CommandError("judge takes at most one PATH, then -- and a command, or else --source FILE")
    is_table = len(named) > 1 or any(map(os.path.isdir, named))
    if is_table and arguments.save:
        raise CommandError("--save takes one program, not several or a folder")
    files = [file for path in arguments.paths for file in read_dungeons(path)]
    inputs = [Input(file.dungeons, file.name, file.data) for file in files] or [Input(built_in_tests())]
    _unwind_on_signals()
    if is_table:
        results = _test_many([source for path in named for source in _sources_at(path)], inputs, arguments)
    else:
        results = [_test_one(command or named[0], inputs, arguments)]
    if arguments.csv:
        write_output(arguments.csv, [csv_table(results)])
    return FINE if all(result.is_accepted for result in results) else FAULT_FOUND


def _test_one(submission: Submission, inputs: list[Input], arguments: argparse.Namespace) -> ProgramResult:
    """Test one program, print its full report and failing input, and save that input if asked to."""

    def tell_verdict(first: Report) -> None:
        tell(f"{first.verdict.value}. Looking for a smaller input and the cause...")

    try:
        with shown_progress("Testing") as progress:
            report = run_tests(submission, inputs, arguments.time_limit, progress, tell_verdict)
    except CannotStart as error:
        raise CommandError(f"{error}{_advice(submission, error)}") from error
    has_input = report.verdict not in (Verdict.ACCEPTED, Verdict.COMPILE_ERROR)
    try:
        _print(report.text, arguments)
        if has_input:
            _print("Input:\n" + dumps(report.dungeons).rstrip(), arguments)
    finally:  # also when the reader of our output, such as `head`, has gone
        if has_input and not is_standard(arguments.save):
            write_dungeons(arguments.save, report.dungeons)
    return ProgramResult(
        printable(submission.name if isinstance(submission, Path) else join_command(submission)), report
    )


def _test_many(
    sources: list[Path], inputs: list[Input], arguments: argparse.Namespace
) -> list[ProgramResult]:
    """Test several source files, and print a line for each, in their order, as soon as it is known."""
    tell(f"These {len(sources)} programs run with your own rights. This is not a sandbox.")
    width, results = max(map(len, short_names(sources))), dict[int, ProgramResult]()
    with (
        shown_progress("Testing") as progress,
        closing(run_batch(sources, inputs, arguments.time_limit, progress)) as finished,
    ):
        for index in range(len(sources)):
            while index not in results:
                results.update([next(finished)])
            each = results[index]
            _print(f"{each.name:{width}}  {each.verdict:{VERDICT_WIDTH}}  {each.hint}".rstrip(), arguments)
    tell(f"{sum(each.is_accepted for each in results.values())} of {len(sources)} are accepted.")
    return [results[index] for index in range(len(sources))]


def _print(text: str, arguments: argparse.Namespace) -> None:
    """Print a line to standard output, unless `--csv -` has reserved that for the table."""
    if arguments.csv != "-":
        emit([f"{text}\n".encode(errors="backslashreplace")])


def _sources_at(path: Path) -> Iterator[Path]:
    """The file itself, or the source files of a folder."""
    if not os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises for a name that is too long
        yield path
        return
    with input_errors(escaped(str(path))):
        files = [path / name for name in names_in(path)]
    if not any(map(is_source, files)):
        raise CommandError(
            f"{escaped(str(path))}: it holds no file that ends in {' '.join(SOURCE_LANGUAGES)}"
        )
    for file in files:
        if is_source(file):
            yield file
        else:
            tell(f"{escaped(str(file))}: note: passed over, as it is not C, C++, Java or Python")


def _unwind_on_signals() -> None:
    """Make SIGTERM and the like raise SystemExit, so that clean-up runs and kills the tested program."""
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _advice(submission: Submission, error: CannotStart) -> str:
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
    suggestion = suggest_command(file)
    runs_as_it_is = len(split_command(suggestion)) == 1
    if isinstance(submission, Path):
        example = "" if runs_as_it_is else f"\ntry: -- {suggestion}"
        return f"\nany other program is tested with -- COMMAND, the command that runs it{example}"
    return "" if runs_as_it_is and os.sep in file else f"\ntry: -- {suggestion}"
