"""Tests one program from start to end: finds its verdict, a small failing input, and the likely cause."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.samples import smallest_dungeons
from dungeon_studio.core.progress import Progress, no_progress, stages, sub_progress
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester import report as reports
from dungeon_studio.core.tester.build import Build, CompileError
from dungeon_studio.core.tester.command_line import Submission, launch_command
from dungeon_studio.core.tester.compare import Verdict, printable
from dungeon_studio.core.tester.hints.explain import explain
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.program_map import ProgramMap
from dungeon_studio.core.tester.report import Report
from dungeon_studio.core.tester.runner import CannotStart, Program, Run
from dungeon_studio.core.tester.shrink import shrink
from dungeon_studio.core.tester.trial import Trial, try_program
from dungeon_studio.core.tester.warnings import exact_bytes_warning, warnings_from_run
from dungeon_studio.core.text.reader import loads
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
    with _prepared(submission, time_limit) as prepared:
        if isinstance(prepared, Build):
            return session.test_source(prepared, progress)
        return session.test_program(prepared, progress)


def map_of(submission: Submission, dungeon: Dungeon, time_limit: float, progress: Progress) -> ProgramMap:
    """The submission's map of a small dungeon that has S. Raises CannotStart, CompileError and Unanswered."""
    with _prepared(submission, time_limit) as prepared:
        building = sub_progress(progress, 0, 0.2)
        program = prepared.compile(time_limit, building) if isinstance(prepared, Build) else prepared
        return ProgramMap.of(program, dungeon, sub_progress(progress, 0.2, 1))


@contextmanager
def _prepared(submission: Submission, time_limit: float) -> Iterator[Program | Build]:
    """A command ready to run, or a file in a temporary folder: ready to run, or to be compiled."""
    if isinstance(submission, list):
        yield Program(submission, time_limit)
        return
    with _temporary_folder() as folder:
        if isinstance(submission, Path):
            yield Program(launch_command(submission), time_limit, Path(folder))
        else:
            yield Build(submission, Path(folder))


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
        report.standard = build.attempt.standard
        report.errors = list(map(build.with_source_name, report.errors))
        if report.verdict is not Verdict.ACCEPTED:
            report.hints = build.hints("\n".join(report.errors)) or report.hints
        return report

    def test_program(self, program: Program, progress: Progress) -> Report:
        count = 0
        for each, stage in stages(self.inputs, sub_progress(progress, 0, 0.3)):
            trial = try_program(program, each.dungeons, sub_progress(stage, 0, 0.5))
            if trial.is_accepted and not trial.run.read_input:  # it may have opened the test's file by name
                trial = try_program(
                    program, [*each.dungeons, *loads("1 1 2 SE")], sub_progress(stage, 0.5, 0.5)
                )
            self.runs.append(trial.run)
            self.warnings += warnings_from_run(trial)
            count += len(each.dungeons)
            if trial.is_accepted and each.is_built_in:
                passed, failure = _try_smallest(program, len(each.dungeons), sub_progress(stage, 0.5, 1))
                count, trial = count + passed, failure or trial
            if not trial.is_accepted:
                self.on_failure(self._completed(reports.failure_report(trial), each))
                return self._completed(explain(trial, sub_progress(progress, 0.3, 1)), each)
            self.warnings += exact_bytes_warning(program, each, sub_progress(stage, 0.5, 1))
        return self._completed(reports.accepted_report(count, self.runs[-1]))

    def _sanitizer_failure(self, build: Build, progress: Progress) -> Report | None:
        """Rerun an accepted program with sanitizers, and return a failing report if they find an error."""
        program = build.compile_sanitized(
            self.time_limit * SANITIZER_SLOWNESS, sub_progress(progress, 0, 0.2)
        )
        if program is None:
            return None
        for each, stage in stages(self.inputs, sub_progress(progress, 0.2, 0.5)):
            if (trial := try_program(program, each.dungeons, stage)).ran_away:
                break  # sanitizers are slow, or cannot start on this system: the next file would be no better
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


def _try_smallest(program: Program, per_file: int, progress: Progress) -> tuple[int, Trial | None]:
    """Try every dungeon of up to six cells. Return how many were passed, and a trial that failed, if any.

    A right program may be slow on so many, or have no room for them. So running out of time is no failure,
    and any other must recur in a file of `per_file` dungeons, a number that the program has passed before.
    """
    dungeons = smallest_dungeons()
    whole = try_program(program, dungeons, sub_progress(progress, 0, 0.5))
    if whole.is_accepted:
        return len(dungeons), None
    firsts = range(whole.difference.index if whole.difference else 0, len(dungeons), per_file)
    for first, stage in stages(firsts[: 1 if whole.ran_away else None], sub_progress(progress, 0.5, 1)):
        trial = try_program(program, dungeons[max(first - 1, 0) : first + per_file], stage)
        if not trial.is_accepted:
            return 0, None if trial.ran_away else trial
    return 0, None
