"""What the user is told about a test."""

import signal
from collections.abc import Iterator
from dataclasses import dataclass

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.pitfalls import LEFT_OVER_STATE
from dungeon_studio.core.judging.compare import Verdict, printable
from dungeon_studio.core.judging.runner import MAX_MEMORY, MAX_OUTPUT, Limit
from dungeon_studio.core.judging.trial import Trial
from dungeon_studio.core.limits import JUDGE_SIDE, size_text

SHOWN_ERROR_LINES = 10


@dataclass(frozen=True)
class Report:
    trial: Trial
    """The smallest that failed, or else the whole test."""
    time_limit: float
    mistake: str | None = None
    """What the pitfall that the failure was shrunk from is aimed at."""

    @property
    def verdict(self) -> Verdict:
        return self.trial.verdict

    @property
    def dungeons(self) -> list[Dungeon]:
        """The failing input; empty when accepted."""
        return [] if self.verdict is Verdict.ACCEPTED else list(self.trial.dungeons)

    @property
    def failing(self) -> int:
        """An index into `dungeons`. A program that is stopped may not have flushed its earlier answers."""
        if self.trial.difference and self.trial.run.ending == 0:
            return self.trial.difference.index
        return max(len(self.dungeons) - 1, 0)

    @property
    def hint(self) -> str | None:
        trial = self.trial
        if self.verdict is Verdict.WRONG_WORDING:
            return "the judge wants exactly the expected line, one for each dungeon, and nothing else"
        if trial.difference and any(max(dungeon.shape) > JUDGE_SIDE for dungeon in trial.dungeons):
            return f"arrays are made for sides up to {JUDGE_SIDE}; most judges send none longer"
        if trial.run.ending is Limit.OUTPUT:
            return "a loop prints without end; does the program stop at 0 0 0?"
        if trial.difference is None and self.verdict is not Verdict.ACCEPTED:
            return "every answer is right, but the program must then stop, with exit status 0"
        if len(trial.dungeons) == 2:
            return f"{LEFT_OVER_STATE}, or the input between them is misread"
        if len(trial.dungeons) > 2 and trial.run.ending is Limit.TIME:
            return "the program is too slow for so many dungeons"
        return self.mistake

    def describe(self, with_errors: bool = True) -> str:
        """All but the input itself, as plain text."""
        return "\n".join(self._lines(with_errors))

    def _lines(self, with_errors: bool) -> Iterator[str]:
        trial, count = self.trial, len(self.trial.dungeons)
        if self.verdict is Verdict.ACCEPTED:
            yield f"Accepted: {count:,} of {count:,} answers are right."
            return
        alone = f"a dungeon of {size_text(trial.dungeons[0].shape)}" if count == 1 else None
        yield f"{self.verdict.value} on {alone or f'{count:,} dungeons'}."
        if trial.run.ending != 0:
            yield f"The program {self._ending()}."
        if trial.difference:
            if count > 1:
                yield f"The output first differs at dungeon {trial.difference.index + 1:,}."
            yield f"Expected: {trial.difference.expected}"
            yield f"Actual:   {trial.difference.actual}"
        if with_errors and (errors := trial.run.errors.rstrip().splitlines()[-SHOWN_ERROR_LINES:]):
            yield "Standard error ends:"
            yield from (f"  {printable(line.expandtabs())}" for line in errors)
        if self.hint:
            yield f"Hint (only a guess): {self.hint}"

    def _ending(self) -> str:
        match self.trial.run.ending:
            case Limit.TIME:
                return f"was stopped after {self.time_limit:g} s"
            case Limit.OUTPUT:
                return f"printed more than {MAX_OUTPUT // 2**20} MiB"
            case Limit.MEMORY:
                return f"was stopped for using more than {MAX_MEMORY // 2**20:,} MiB of memory"
            case int(status) if status < 0:
                return f"was ended by signal {-status} ({signal.strsignal(-status)})"
            case int(status):  # Windows tells of a crash by a code that is known in hexadecimal
                return f"exited with status {status if status < 256 else hex(status)}"
