"""What the user is told about a tested program."""

import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.solution import minutes_of
from dungeon_studio.core.tester.compare import ANSWER_WORDS, Difference, Verdict, first_difference, printable
from dungeon_studio.core.tester.program_map import ProgramMap
from dungeon_studio.core.tester.runner import MAX_MEMORY, Limit, Run
from dungeon_studio.core.tester.trial import Trial
from dungeon_studio.core.translation import tr, tr_count

FIRST_ERROR_LINES, LAST_ERROR_LINES, COMPILER_LINES = 5, 10, 15
MAX_LINE_LENGTH = 300


@dataclass
class Report:
    verdict: Verdict
    scope: str = ""
    """The words that follow the verdict, such as "on a dungeon of 1×1×3"."""
    facts: list[str] = field(default_factory=list)
    """Sentences on how the program ended, and the like."""
    difference: Difference | None = None
    dungeons: list[Dungeon] = field(default_factory=list)
    """The input that failed; empty when accepted, and for a compile error."""
    failing: int = 0
    """The index in `dungeons` of the one that failed."""
    errors: list[str] = field(default_factory=list)
    """The first lines of the compiler's messages, or the lines of the program's standard error."""
    output: list[str] = field(default_factory=list)
    """The lines that the program printed for `dungeons` or, if it is accepted, for the last input."""
    map: ProgramMap | None = None
    hints: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    seconds: float | None = None
    """The time of the slowest test; None if nothing was run."""
    peak_memory: int = 0
    standard: str = ""
    """The language standard as which a C or C++ source was built."""
    mistake_to_watch: Mistake | None = None
    """The known mistake behind the failure, if its search goes visibly wrong on the failing dungeon."""

    @property
    def headline(self) -> str:
        if self.verdict is Verdict.COMPILE_ERROR:
            return tr("Compile error.")
        if self.verdict is Verdict.ACCEPTED:
            return tr("Accepted: {scope}.", scope=self.scope)
        return tr("{verdict} {scope}.", verdict=tr(self.verdict.value), scope=self.scope)

    @property
    def usage(self) -> str:
        """A line on the program's time, its memory, and how it was built."""
        if self.seconds is None:
            return ""
        parts = [tr("Time: {seconds:.2f} s.", seconds=self.seconds)]
        if (size := self.peak_memory / 2**20) >= 1:  # or it ended before it could be measured
            parts.append(tr("Peak memory: about {size:,.0f} MB.", size=size))
        if self.standard:
            parts.append(tr("Built as {standard}.", standard=self.standard))
        return " ".join(parts)

    @property
    def text(self) -> str:
        """The whole report as plain text, without the failing input."""
        lines = [self.headline, *self.facts]
        if wrong := self.difference:
            lines += [
                tr("Expected: {expected}\nActual:   {actual}", expected=wrong.expected, actual=wrong.actual)
            ]
        errors = [] if self.verdict is Verdict.ACCEPTED else list(self.errors)
        if len(errors) > FIRST_ERROR_LINES + LAST_ERROR_LINES:
            errors[FIRST_ERROR_LINES:-LAST_ERROR_LINES] = ["…"]
        if errors and self.verdict is not Verdict.COMPILE_ERROR:
            lines.append(tr("Standard error:"))
        lines += [f"  {line}" for line in errors]
        lines += [tr("Hint: {hint}", hint=hint) for hint in self.hints]
        lines += [tr("Warning: {warning}", warning=warning) for warning in self.warnings]
        return "\n".join(filter(None, [*lines, self.usage, self.map.text if self.map else ""]))


def accepted_report(count: int, run: Run | None = None) -> Report:
    report = Report(Verdict.ACCEPTED, tr("{count:,} of {count:,} answers are right", count=count))
    return _with_streams(report, run) if run else report


def compile_error_report(compiler: Run) -> Report:
    report = Report(Verdict.COMPILE_ERROR)
    report.errors = _for_display((compiler.errors or compiler.output).strip().splitlines()[:COMPILER_LINES])
    if isinstance(compiler.ending, Limit):
        report.facts.append(tr("The compiler was stopped for using too much time or memory."))
    return report


def sanitizer_report(trial: Trial, finding: str) -> Report:
    """The report on a program that gave right answers, but in which a sanitizer found an error."""
    facts = [printable(finding), tr("The ordinary build passed this time, but may not on a judge.")]
    last = max(len(trial.dungeons) - 1, 0)
    return Report(trial.verdict, _scope(trial.dungeons, None), facts, None, list(trial.dungeons), last)


def failure_report(trial: Trial) -> Report:
    wrong, count = trial.difference, len(trial.dungeons)
    # A crash or a limit may lose earlier output, so then the first difference does not name the dungeon.
    failing = wrong.index if wrong and trial.run.ending == 0 and not wrong.is_surplus else None
    at = max(count - 1, 0) if failing is None else failing
    report = Report(
        trial.verdict, _scope(trial.dungeons, failing), list(_facts(trial)), wrong, list(trial.dungeons), at
    )
    return _with_streams(report, trial.run)


def _with_streams(report: Report, run: Run) -> Report:
    output, errors = (_for_display(text.rstrip().splitlines()) for text in (run.output, run.errors))
    return replace(report, output=output, errors=errors)


def output_report(dungeons: Sequence[Dungeon], output: str, progress: Progress) -> Report:
    """The report on what a program printed for these dungeons when it was run elsewhere."""
    wrong = first_difference(list(minutes_of(dungeons, progress)), output)
    if wrong is None:
        return accepted_report(len(dungeons))
    if not wrong.is_surplus:  # an earlier dungeon may be the cause, so the input that fails has them all
        failed = list(dungeons[: wrong.index + 1])
        return Report(wrong.verdict, _scope(dungeons, wrong.index), [], wrong, failed, wrong.index)
    if len(ANSWER_WORDS.findall(output)) > len(dungeons):
        hint = tr("The program gives more answers than there are dungeons, as when it goes on past 0 0 0.")
        return Report(
            wrong.verdict, _scope(dungeons, None), [], wrong, list(dungeons), wrong.index, hints=[hint]
        )
    footer = tr(
        "“{line}” after the answers was taken for the console's. If the program prints it, a judge "
        "refuses it.",
        line=wrong.actual,
    )
    return replace(accepted_report(len(dungeons)), warnings=[footer])


def _scope(dungeons: Sequence[Dungeon], failing: int | None) -> str:
    if (count := len(dungeons)) == 1:
        return tr("on a dungeon of {size}", size=size_text(dungeons[0].shape))
    if count and failing is not None:
        return tr("on dungeon {number:,} of {count:,}", number=failing + 1, count=count)
    return tr_count("on an input of {count} dungeon", "on an input of {count} dungeons", count)


def _facts(trial: Trial) -> Iterator[str]:
    if trial.run.ending != 0:
        yield _ending(trial)
        if trial.difference and len(trial.dungeons) > 1:
            yield tr("The output first differs at dungeon {number:,}.", number=trial.difference.index + 1)


def _ending(trial: Trial) -> str:
    match trial.run.ending:
        case Limit.TIME:
            return tr("The program was stopped after {seconds:g} s.", seconds=trial.program.time_limit)
        case Limit.OUTPUT:
            return tr("The program was stopped for printing far more than the answers.")
        case Limit.MEMORY:
            return tr("The program used more than {size:,} MiB of memory.", size=MAX_MEMORY // 2**20)
        case int(code) if code < 0:
            name = signal.strsignal(-code)
            return tr("The program was ended by signal {number} ({name}).", number=-code, name=name)
        case int(code):  # Windows tells of a crash by a code that is known in hexadecimal
            return tr("The program exited with status {code}.", code=code if code < 256 else hex(code))


def _for_display(lines: list[str]) -> list[str]:
    return [printable(line[:MAX_LINE_LENGTH].expandtabs()) for line in lines]
