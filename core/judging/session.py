"""A whole test of a solution: the verdict, the smallest input that earns it, and the likely cause."""

import tempfile
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.samples import samples
from dungeon_studio.core.judging import report as reports
from dungeon_studio.core.judging.build import Build, CompileError
from dungeon_studio.core.judging.compare import Verdict, printable
from dungeon_studio.core.judging.diagnosis import diagnose, to_watch
from dungeon_studio.core.judging.hints import hints_from_run, left_over_hint, size_warning, warnings_from_run
from dungeon_studio.core.judging.report import Report
from dungeon_studio.core.judging.runner import CannotStart, Program, Run
from dungeon_studio.core.judging.shrink import shrink
from dungeon_studio.core.judging.trial import Trial, try_solution
from dungeon_studio.core.progress import Progress, no_progress, sub_progress
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr

__all__ = [
    "DEFAULT_TIME_LIMIT",
    "CannotStart",
    "Input",
    "Report",
    "Solution",
    "Verdict",
    "built_in_tests",
    "judge",
    "judge_inputs",
]

DEFAULT_TIME_LIMIT = 3.0
SANITIZER_SLOWNESS = 5

Solution = list[str] | Path
"""A command, or a source file."""


class Input(NamedTuple):
    """The dungeons for one run, with the name and the bytes of their file if they have one."""

    dungeons: Sequence[Dungeon]
    name: str = ""
    data: bytes = b""


def built_in_tests() -> list[Dungeon]:
    """The pitfalls, and then random dungeons. They are the same every time."""
    return [pitfall.dungeon for pitfall in pitfalls()] + samples(Rng(2251))


def judge(
    solution: Solution,
    dungeons: Sequence[Dungeon] | None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: Progress = no_progress,
) -> Report:
    """Test the solution in one run on `dungeons`, or on the built-in tests for None."""
    return judge_inputs(
        solution, [Input(built_in_tests() if dungeons is None else dungeons)], time_limit, progress
    )


def judge_inputs(
    solution: Solution, inputs: Sequence[Input], time_limit: float, progress: Progress = no_progress
) -> Report:
    """Test the solution on one or more inputs, until one fails. The limit is for each of them.

    Raises CannotStart, and ValueError for an unfinished dungeon or a limit that is not above 0.
    """
    if not time_limit > 0:
        raise ValueError(f"the time limit must be above 0, not {time_limit:g}")
    for each in inputs:
        if problem := unfinished_sentence(each.dungeons):
            raise ValueError(problem)
    if not isinstance(solution, Path):
        return _test(Program(solution, time_limit), inputs, progress)
    with tempfile.TemporaryDirectory(prefix="dungeon-studio-", ignore_cleanup_errors=True) as folder:
        try:
            build = Build(solution, Path(folder), time_limit, sub_progress(progress, 0, 0.1))
        except CompileError as error:
            return reports.compile_error_report(error.compiler)
        report = _test(build.program, inputs, sub_progress(progress, 0.1, 0.7))
        return _with_sanitizers(report, build, inputs, sub_progress(progress, 0.7, 1))


def _test(program: Program, inputs: Sequence[Input], progress: Progress) -> Report:
    runs: list[Run] = []
    warnings: list[str] = []
    for each, stage in _stages(inputs, sub_progress(progress, 0, 0.3)):
        trial = try_solution(program, each.dungeons, sub_progress(stage, 0, 0.5))
        runs.append(trial.run)
        warnings += warnings_from_run(trial.run)
        if trial.verdict is not Verdict.ACCEPTED:
            report = _explain(trial, sub_progress(progress, 0.3, 1))
            report.lines += _origin(each, inputs)
            break
        warnings += _try_own_bytes(program, each, sub_progress(stage, 0.5, 1))
    else:
        report = reports.accepted_report(sum(len(each.dungeons) for each in inputs))
    report.usage = reports.usage(runs)
    report.warnings += dict.fromkeys(warnings)
    return report


def _explain(first: Trial, progress: Progress) -> Report:
    """The report on a failure, shrunk and with its hints."""
    tests = built_in_tests()
    shrunk = shrink(first, tests, sub_progress(progress, 0, 0.7))
    report = reports.failure_report(shrunk)
    report.hints = list(hints_from_run(first, shrunk, sub_progress(progress, 0.7, 0.7)))
    report.warnings = list(size_warning(shrunk))
    if report.hints or not shrunk.dungeons:
        return report
    if mistake := diagnose(first, shrunk, tests, sub_progress(progress, 0.7, 0.95)):
        watched = to_watch(mistake, report.dungeons[report.failing])
        report.mistake, report.can_watch = watched or mistake, watched is not None
        report.hints.append(tr(mistake.sentence))
    else:
        report.hints += left_over_hint(shrunk, sub_progress(progress, 0.95, 1))
    return report


def _try_own_bytes(program: Program, file: Input, progress: Progress) -> Iterator[str]:
    """A warning, if the file differs from the canonical form only in layout, and fails as it is."""
    if not file.data:
        return
    canonical = b"".join(encode(file.dungeons))
    words = file.data.removeprefix(BOM_UTF8).split()
    if file.data == canonical or b"".join(words) != b"".join(canonical.split()):
        return
    verdict = try_solution(program, file.dungeons, progress, [file.data]).verdict
    if verdict is not Verdict.ACCEPTED:
        yield tr(
            "On the bytes of {name} itself, which is not in the canonical form, the verdict is: {verdict}.",
            name=printable(file.name),
            verdict=tr(verdict.value),
        )


def _with_sanitizers(report: Report, build: Build, inputs: Sequence[Input], progress: Progress) -> Report:
    """The report with a sanitizer's finding, which turns an acceptance into a failure."""
    if (program := build.sanitized(sub_progress(progress, 0, 0.2))) is None:
        return report
    if report.verdict is not Verdict.ACCEPTED:
        trial = try_solution(program, report.dungeons, sub_progress(progress, 0.2, 1))
        if finding := build.finding(trial.run):
            report.lines.insert(1, printable(finding))
        return report
    program = replace(program, time_limit=program.time_limit * SANITIZER_SLOWNESS)
    for each, stage in _stages(inputs, sub_progress(progress, 0.2, 0.5)):
        trial = try_solution(program, each.dungeons, stage)
        if finding := build.finding(trial.run):
            shrunk = shrink(trial, built_in_tests(), sub_progress(progress, 0.5, 1))
            failure = reports.sanitizer_report(shrunk, build.finding(shrunk.run) or finding)
            failure.lines += _origin(each, inputs)
            failure.usage, failure.warnings = report.usage, report.warnings
            return failure
    return report


def _origin(failed: Input, inputs: Sequence[Input]) -> list[str]:
    return [tr("The file that failed is {name}.", name=printable(failed.name))] if len(inputs) > 1 else []


def _stages(inputs: Sequence[Input], progress: Progress) -> Iterator[tuple[Input, Progress]]:
    for done, each in enumerate(inputs):
        yield each, sub_progress(progress, done / len(inputs), (done + 1) / len(inputs))
