"""Tests many source files at once, such as those of a class, and writes the table of their results."""

import csv
import io
import os
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from typing import NamedTuple

import psutil

from dungeon_studio.core.progress import Cancelled, Progress, stages, sub_progress
from dungeon_studio.core.tester.build import NoCompiler
from dungeon_studio.core.tester.compare import Verdict, printable
from dungeon_studio.core.tester.inputs import FEW_CELLS, Input
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.tester.runner import CannotStart
from dungeon_studio.core.tester.session import run_tests
from dungeon_studio.core.tester.students import Student
from dungeon_studio.core.translation import tr

MAX_WORKERS = 4
"""The most programs to test at once. It is low since each may use a gigabyte before it is stopped."""
POLL_SECONDS = 0.05


class ProgramResult(NamedTuple):
    """The outcome of testing one program: its report or, if it could not be tested, the `problem`."""

    name: str
    report: Report | None
    problem: str = ""

    @property
    def is_accepted(self) -> bool:
        return self.report is not None and self.report.verdict is Verdict.ACCEPTED

    @property
    def verdict(self) -> str:
        return tr(self.report.verdict.value) if self.report else tr("Not tested")

    @property
    def hint(self) -> str:
        """One line of advice: the report's hints, or else a fact, a compiler error or its warnings."""
        if not (report := self.report):
            return self.problem
        errors = [] if self.is_accepted else report.errors
        compiler = [line.strip() for line in errors if "error" in line.lower()]
        return " ".join(report.hints or report.facts[:1] or compiler[:1] or report.warnings)


def result_of(name: str, test: Callable[[], Report]) -> ProgramResult:
    """Call `test` and wrap its report. If the program cannot start, the result says why instead."""
    try:
        return ProgramResult(name, test())
    except CannotStart as error:
        problem = tr("Cannot run: {cause}.", cause=printable(str(error)))
        if isinstance(error, NoCompiler):
            problem += " " + tr("You can also choose the program that your IDE built, or paste its output.")
        return ProgramResult(name, None, problem)


def run_batch(
    students: Sequence[Student], inputs: Sequence[Input], time_limit: float, progress: Progress
) -> Generator[tuple[int, ProgramResult], None, None]:
    """Test the programs, one for each processor core at a time. Yields each one's index and result when
    known.

    Closing the generator ends the programs that are running.
    """
    stopping, workers = threading.Event(), min(_core_count(), len(students))

    def test(index: int, progress: Progress) -> ProgramResult:
        name, source, _, problem = students[index]
        if source is None:
            return ProgramResult(name, None, problem)
        return result_of(name, lambda: run_tests(source, inputs, time_limit, progress))

    def cancel_if_stopping(_: float) -> None:
        if stopping.is_set():
            raise Cancelled

    doubtful: list[int] = []
    pool = ThreadPoolExecutor(workers)
    try:
        running = {pool.submit(test, index, cancel_if_stopping): index for index in range(len(students))}
        while running:
            progress(1 - (len(running) + len(doubtful)) / len(students))
            for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                index, result = running.pop(future), future.result()
                if workers > 1 and _may_be_slowed_by_others(result):
                    doubtful.append(index)
                else:
                    yield index, result
    finally:
        stopping.set()
        pool.shutdown(cancel_futures=True)
    for index, stage in stages(doubtful, sub_progress(progress, 1 - len(doubtful) / len(students), 1)):
        yield index, test(index, stage)


def csv_table(results: Iterable[ProgramResult]) -> bytes:
    """The results as a CSV file, in UTF-8 with the byte order mark that Excel needs to recognise it."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["file", "verdict", "hint", "seconds"])
    for each in results:
        seconds = f"{each.report.seconds:.2f}" if each.report and each.report.seconds is not None else ""
        table.writerow([*map(escape_formula, [each.name, each.verdict, each.hint]), seconds])
    return text.getvalue().encode("utf-8-sig")


def escape_formula(cell: str) -> str:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _core_count() -> int:
    """The physical cores that we may use, up to MAX_WORKERS. Programs that share one would run slower."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else MAX_WORKERS
    return min(psutil.cpu_count(logical=False) or 1, allowed, MAX_WORKERS)


def _may_be_slowed_by_others(result: ProgramResult) -> bool:
    """Whether the program ran out of time on an input so large that it might finish when it runs alone."""
    if not result.report or result.report.verdict is not Verdict.TIME_LIMIT:
        return False
    return sum(dungeon.size for dungeon in result.report.dungeons) > FEW_CELLS
