"""Tests one program from start to end: finds its verdict, a small failing input, and the likely cause."""

import tempfile
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path

from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester import report as reports
from dungeon_studio.core.tester.build import Build, CompileError
from dungeon_studio.core.tester.command_line import Submission, launch_command
from dungeon_studio.core.tester.compare import Verdict, printable
from dungeon_studio.core.tester.diagnosis import diagnose, to_watch
from dungeon_studio.core.tester.experiments import Experiments
from dungeon_studio.core.tester.hints import hints_from_run, size_warning, warnings_from_run
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.tester.runner import CannotStart, Program, Run
from dungeon_studio.core.tester.shrink import shrink
from dungeon_studio.core.tester.trial import Trial, try_program
from dungeon_studio.core.text.reader import loads
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr

DEFAULT_TIME_LIMIT = 3.0
SANITIZER_SLOWNESS = 5


def run_tests(
    submission: Submission,
    inputs: Sequence[Input],
    time_limit: float,
    progress: Progress = no_progress,
    on_failure: Callable[[Report], object] = lambda report: None,
) -> Report:
    """Test the submission on each input in turn, until one fails. The time limit is for each of them.

    `on_failure` gets a first report as soon as an input fails, before that is shrunk and explained.
    Raises CannotStart, and ValueError for no dungeons, an unfinished one, or a limit that is not above 0.
    """
    if not time_limit > 0:
        raise ValueError(f"the time limit must be above 0, not {time_limit:g}")
    if not any(each.dungeons for each in inputs):
        raise ValueError(tr("There are no dungeons to test on."))
    for each in inputs:
        if problem := unfinished_sentence(each.dungeons):
            raise ValueError(problem)
    session = _Session(inputs, time_limit, on_failure)
    if isinstance(submission, list):
        return session.test_program(Program(submission, time_limit), progress)
    with _temporary_folder() as folder:
        if isinstance(submission, Path):
            return session.test_program(
                Program(launch_command(submission), time_limit, Path(folder)), progress
            )
        return session.test_source(Build(submission, Path(folder)), progress)


def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    try:
        return tempfile.TemporaryDirectory(prefix="dungeon-studio-", ignore_cleanup_errors=True)
    except OSError as error:
        raise CannotStart(tr("no temporary folder can be made: {cause}", cause=cause_of(error))) from error


@dataclass
class _Session:
    """The test of one submission, which gathers its runs and warnings for the report."""

    inputs: Sequence[Input]
    time_limit: float
    on_failure: Callable[[Report], object]
    runs: list[Run] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def test_source(self, build: Build, progress: Progress) -> Report:
        try:
            program = build.compile(self.time_limit, sub_progress(progress, 0, 0.1))
        except CompileError as error:
            report = reports.compile_error_report(error.compiler)
        else:
            self.warnings += build.warnings
            report = self.test_program(program, sub_progress(progress, 0.1, 0.7))
            if report.verdict is Verdict.ACCEPTED:
                report = self._sanitizer_failure(build, sub_progress(progress, 0.7, 1)) or report
            else:
                report.facts[:0] = self._sanitizer_finding(build, report, sub_progress(progress, 0.7, 1))
        report.errors = list(map(build.with_source_name, report.errors))
        report.hints = build.hints("\n".join(report.errors)) or report.hints
        return report

    def test_program(self, program: Program, progress: Progress) -> Report:
        for each, stage in self._stages(sub_progress(progress, 0, 0.3)):
            trial = try_program(program, each.dungeons, sub_progress(stage, 0, 0.5))
            if trial.is_accepted and not trial.run.read_input:  # it may have opened the test's file by name
                trial = try_program(
                    program, [*each.dungeons, *loads("1 1 2 SE")], sub_progress(stage, 0.5, 0.5)
                )
            self.runs.append(trial.run)
            self.warnings += warnings_from_run(trial)
            if not trial.is_accepted:
                self.on_failure(self._completed(reports.failure_report(trial), each))
                return self._completed(_explain(trial, sub_progress(progress, 0.3, 1)), each)
            self.warnings += _exact_bytes_warning(program, each, sub_progress(stage, 0.5, 1))
        return self._completed(reports.accepted_report(sum(len(each.dungeons) for each in self.inputs)))

    def _sanitizer_failure(self, build: Build, progress: Progress) -> Report | None:
        """Rerun an accepted program with sanitizers, and return a failing report if they find an error."""
        program = build.compile_sanitized(
            self.time_limit * SANITIZER_SLOWNESS, sub_progress(progress, 0, 0.2)
        )
        if program is None:
            return None
        for each, stage in self._stages(sub_progress(progress, 0.2, 0.5)):
            trial = try_program(program, each.dungeons, stage)
            if finding := build.finding(trial.run):
                self.on_failure(self._completed(reports.sanitizer_report(trial, finding), each))
                shrunk = shrink(trial, sub_progress(progress, 0.5, 1))
                return self._completed(
                    reports.sanitizer_report(shrunk, build.finding(shrunk.run) or finding), each
                )
        return None

    def _sanitizer_finding(self, build: Build, report: Report, progress: Progress) -> Iterator[str]:
        """Rerun the failing input with sanitizers, and yield a sentence on the error they find, if any."""
        # If a stray write is what makes the program hang, it comes early.
        time_limit = self.time_limit / 4 if report.verdict is Verdict.TIME_LIMIT else self.time_limit
        if program := build.compile_sanitized(time_limit, sub_progress(progress, 0, 0.2)):
            trial = try_program(program, report.dungeons, sub_progress(progress, 0.2, 1))
            if finding := build.finding(trial.run):
                yield printable(finding)

    def _completed(self, report: Report, failed: Input | None = None) -> Report:
        """The report with the warnings, time and memory of all runs, and the name of the file that failed."""
        if failed and len(self.inputs) > 1:
            report.facts.append(tr("The file that failed is {name}.", name=printable(failed.name)))
        return replace(
            report,
            warnings=[*report.warnings, *dict.fromkeys(self.warnings)],
            seconds=max(run.seconds for run in self.runs),
            peak_memory=max(run.peak_memory for run in self.runs),
        )

    def _stages(self, progress: Progress) -> Iterator[tuple[Input, Progress]]:
        for done, each in enumerate(self.inputs):
            yield each, sub_progress(progress, done / len(self.inputs), (done + 1) / len(self.inputs))


def _explain(first: Trial, progress: Progress) -> Report:
    """Shrink a failing input, and return its report with hints from the first check that gives any."""
    shrunk = shrink(first, sub_progress(progress, 0, 0.7))
    report = reports.failure_report(shrunk)
    report.warnings = list(size_warning(shrunk))
    standing = sub_progress(progress, 0.7, 0.7)
    experiments = Experiments(shrunk, standing)
    report.hints = (
        list(experiments.blank_lines())
        or list(hints_from_run(first, shrunk, standing))
        or list(experiments.endless_loop())
    )
    if report.hints or not shrunk.dungeons:
        return report
    if mistake := diagnose(first, shrunk, standing):
        report.hints = [tr(mistake.sentence)]
        report.mistake_to_watch = to_watch(mistake, report.dungeons[report.failing])
    else:
        hints = chain(
            experiments.trapped_answers(), experiments.swapped_sides(), experiments.left_over_state()
        )
        report.hints = list(islice(hints, 1))
    return report


def _exact_bytes_warning(program: Program, file: Input, progress: Progress) -> Iterator[str]:
    """Yield a warning if the program fails on the file's exact bytes, such as its CRLF line ends.

    Tests use the canonical form of a file. This applies only if the two differ in nothing but white space.
    """
    if not file.data:
        return
    canonical = b"".join(encode(file.dungeons))
    words = file.data.removeprefix(BOM_UTF8).split()
    if file.data == canonical or b"".join(words) != b"".join(canonical.split()):
        return
    trial = try_program(program, file.dungeons, progress, [file.data])
    if not trial.is_accepted:
        yield tr(
            "On the bytes of {name} itself, which is not in the canonical form, the verdict is: {verdict}.",
            name=printable(file.name),
            verdict=tr(trial.verdict.value),
        )
