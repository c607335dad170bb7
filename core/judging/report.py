"""What the user is told about a test."""

import signal
from collections.abc import Iterator
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.judging.compare import Verdict, printable
from dungeon_studio.core.judging.runner import MAX_MEMORY, MAX_OUTPUT, Limit
from dungeon_studio.core.judging.trial import Trial
from dungeon_studio.core.limits import JUDGE_SIDE, size_text
from dungeon_studio.core.translation import tr, tr_count

SHOWN_ERROR_LINES = 10


@dataclass(frozen=True)
class Report:
    """The smallest trial that failed (or the whole test), and what its pitfall, if any, is aimed at."""

    trial: Trial
    mistake: str | None = None

    @property
    def verdict(self) -> Verdict:
        return self.trial.verdict

    @property
    def dungeons(self) -> list[Dungeon]:
        """The failing input; empty when accepted."""
        return [] if self.verdict is Verdict.ACCEPTED else list(self.trial.dungeons)

    @property
    def failing(self) -> int:
        """The index of the dungeon that failed: the last, if a crash or a limit may have lost output."""
        if self.trial.difference and self.trial.run.ending == 0:
            return self.trial.difference.index
        return max(len(self.dungeons) - 1, 0)

    @property
    def hint(self) -> str | None:
        trial = self.trial
        if self.verdict is Verdict.WRONG_WORDING:
            return tr("the judge wants exactly the expected line, one for each dungeon, and nothing else")
        if trial.difference and any(max(dungeon.shape) > JUDGE_SIDE for dungeon in trial.dungeons):
            return tr("arrays are made for sides up to {side}; most judges send none longer", side=JUDGE_SIDE)
        if trial.run.ending is Limit.OUTPUT:
            return tr("a loop prints without end; does the program stop at 0 0 0?")
        if trial.difference is None and self.verdict is not Verdict.ACCEPTED:
            return tr("every answer is right, but the program must then stop, with exit status 0")
        if len(trial.dungeons) == 2:
            return tr("something of one dungeon is still there for the next, or the input is misread")
        if len(trial.dungeons) > 2 and trial.run.ending is Limit.TIME:
            return tr("the program is too slow for so many dungeons")
        return self.mistake

    def describe(self, with_errors: bool = True) -> str:
        """The report as plain text, without the input."""
        return "\n".join(self._lines(with_errors))

    def _lines(self, with_errors: bool) -> Iterator[str]:
        trial, count, verdict = self.trial, len(self.trial.dungeons), tr(self.verdict.value)
        if self.verdict is Verdict.ACCEPTED:
            yield tr("Accepted: {count:,} of {count:,} answers are right.", count=count)
            return
        if count == 1:
            yield tr("{what} on a dungeon of {size}.", what=verdict, size=size_text(trial.dungeons[0].shape))
        else:
            yield tr_count("{what} on {count} dungeon.", "{what} on {count} dungeons.", count, what=verdict)
        if trial.run.ending != 0:
            yield self._ending()
        if wrong := trial.difference:
            if count > 1:
                yield tr("The output first differs at dungeon {number:,}.", number=wrong.index + 1)
            yield tr("Expected: {expected}\nActual:   {actual}", expected=wrong.expected, actual=wrong.actual)
        if with_errors and (errors := trial.run.errors.rstrip().splitlines()[-SHOWN_ERROR_LINES:]):
            yield tr("Standard error ends:")
            yield from (f"  {printable(line.expandtabs())}" for line in errors)
        if self.hint:
            yield tr("Hint (only a guess): {hint}", hint=self.hint)

    def _ending(self) -> str:
        match self.trial.run.ending:
            case Limit.TIME:
                return tr("The program was stopped after {seconds:g} s.", seconds=self.trial.time_limit)
            case Limit.OUTPUT:
                return tr("The program printed more than {size} MiB.", size=MAX_OUTPUT // 2**20)
            case Limit.MEMORY:
                return tr("The program used more than {size:,} MiB of memory.", size=MAX_MEMORY // 2**20)
            case int(status) if status < 0:
                name = signal.strsignal(-status)
                return tr("The program was ended by signal {number} ({name}).", number=-status, name=name)
            case int(code):  # Windows tells of a crash by a code that is known in hexadecimal
                return tr("The program exited with status {code}.", code=code if code < 256 else hex(code))
