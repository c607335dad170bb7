"""What the user is told about a test."""

import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.judging.compare import Verdict, printable
from dungeon_studio.core.judging.runner import MAX_MEMORY, MAX_OUTPUT, Limit, Run
from dungeon_studio.core.judging.trial import Trial
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.translation import tr, tr_count

FIRST_ERROR_LINES, LAST_ERROR_LINES, COMPILER_LINES = 5, 10, 15
MAX_LINE_LENGTH = 300


@dataclass
class Report:
    verdict: Verdict
    lines: list[str]
    """The verdict and the facts behind it."""
    dungeons: list[Dungeon] = field(default_factory=list)
    """The smallest input that failed; empty when accepted, and for a compile error."""
    failing: int = 0
    """The index in `dungeons` of the one that failed."""
    errors: str = ""
    """What the program wrote to standard error on that input."""
    usage: str = ""
    """A line on the time and memory of the test."""
    hints: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    mistake: Mistake | None = None
    """The known mistake whose answers the program gives. Its sentence is among the hints."""
    can_watch: bool = False
    """Whether `mistake.search` goes visibly wrong on the failing dungeon."""

    @property
    def text(self) -> str:
        """All that the user is told, but for the input."""
        return "\n".join(filter(None, [self.describe(), self.usage]))

    def describe(self) -> str:
        """The part of the text that is the same on every run."""
        lines = list(self.lines)
        if errors := self.errors.rstrip().splitlines():
            if len(errors) > FIRST_ERROR_LINES + LAST_ERROR_LINES:
                errors[FIRST_ERROR_LINES:-LAST_ERROR_LINES] = ["…"]
            lines += [tr("Standard error:"), *_quoted(errors)]
        lines += [tr("Hint: {hint}", hint=hint) for hint in self.hints]
        lines += [tr("Warning: {warning}", warning=warning) for warning in self.warnings]
        return "\n".join(lines)


def accepted_report(count: int) -> Report:
    return Report(Verdict.ACCEPTED, [tr("Accepted: {count:,} of {count:,} answers are right.", count=count)])


def compile_error_report(compiler: Run) -> Report:
    messages = _quoted((compiler.errors or compiler.output).strip().splitlines()[:COMPILER_LINES])
    if isinstance(compiler.ending, Limit):
        messages.append(tr("The compiler was stopped for using too much time or memory."))
    return Report(Verdict.COMPILE_ERROR, [tr("Compile error."), *messages])


def sanitizer_report(trial: Trial, finding: str) -> Report:
    """The report on a program whose ordinary build was right."""
    luck = tr("The ordinary build passed this time, but may not on a judge.")
    lines = [_headline(trial), printable(finding), luck]
    return Report(trial.verdict, lines, list(trial.dungeons), max(len(trial.dungeons) - 1, 0))


def failure_report(trial: Trial) -> Report:
    # A crash or a limit may lose earlier output, so then the first difference means nothing.
    exited = trial.difference and trial.run.ending == 0
    failing = trial.difference.index if trial.difference and exited else max(len(trial.dungeons) - 1, 0)
    return Report(trial.verdict, list(_facts(trial)), list(trial.dungeons), failing, trial.run.errors)


def usage(runs: Sequence[Run]) -> str:
    """A line on the most time and memory that one of these runs took."""
    seconds, size = max(run.seconds for run in runs), max(run.peak_memory for run in runs) / 2**20
    if size < 1:  # it ended before it could be measured
        return tr("Time: {seconds:.2f} s.", seconds=seconds)
    return tr("Time: {seconds:.2f} s. Peak memory: about {size:,.0f} MB.", seconds=seconds, size=size)


def _headline(trial: Trial) -> str:
    verdict, count = tr(trial.verdict.value), len(trial.dungeons)
    if count == 1:
        return tr(
            "{verdict} on a dungeon of {size}.", verdict=verdict, size=size_text(trial.dungeons[0].shape)
        )
    return tr_count("{verdict} on {count} dungeon.", "{verdict} on {count} dungeons.", count, verdict=verdict)


def _facts(trial: Trial) -> Iterator[str]:
    yield _headline(trial)
    if trial.run.ending != 0:
        yield _ending(trial)
    if wrong := trial.difference:
        if len(trial.dungeons) > 1:
            yield tr("The output first differs at dungeon {number:,}.", number=wrong.index + 1)
        yield tr("Expected: {expected}\nActual:   {actual}", expected=wrong.expected, actual=wrong.actual)


def _ending(trial: Trial) -> str:
    match trial.run.ending:
        case Limit.TIME:
            return tr("The program was stopped after {seconds:g} s.", seconds=trial.program.time_limit)
        case Limit.OUTPUT:
            return tr("The program printed more than {size} MiB.", size=MAX_OUTPUT // 2**20)
        case Limit.MEMORY:
            return tr("The program used more than {size:,} MiB of memory.", size=MAX_MEMORY // 2**20)
        case int(code) if code < 0:
            name = signal.strsignal(-code)
            return tr("The program was ended by signal {number} ({name}).", number=-code, name=name)
        case int(code):  # Windows tells of a crash by a code that is known in hexadecimal
            return tr("The program exited with status {code}.", code=code if code < 256 else hex(code))


def _quoted(lines: list[str]) -> list[str]:
    return [f"  {printable(line[:MAX_LINE_LENGTH].expandtabs())}" for line in lines]
