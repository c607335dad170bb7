"""Explains a failure: shrinks its input, asks the program further questions, and gathers the hints."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import numpy as np

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.samples import small_samples
from dungeon_studio.core.mistakes.table import Mistake
from dungeon_studio.core.progress import Progress, sub_progress
from dungeon_studio.core.search.solution import minutes_of
from dungeon_studio.core.tester.asking import Replies, Unanswered, ask
from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.hints import bounds, known, output, patterns
from dungeon_studio.core.tester.hints.movement import QUESTIONS, Answers, Movement, blocked_moves_hint
from dungeon_studio.core.tester.inputs import FEW_CELLS, small_tests
from dungeon_studio.core.tester.program_map import ProgramMap, with_each_exit
from dungeon_studio.core.tester.report import Report, failure_report
from dungeon_studio.core.tester.runner import Limit
from dungeon_studio.core.tester.shrink import shrink
from dungeon_studio.core.tester.trial import Trial
from dungeon_studio.core.tester.warnings import size_warning
from dungeon_studio.core.text.reader import loads
from dungeon_studio.core.translation import tr

(MAP,) = loads("3 4 5  ..... ..... .#... .....  ..... ..S.. ..... ....#  ..... ...#. ....# ...#E")
"""The dungeon of the first map. S has all six moves, and one corner is walled in."""
MAX_RUNS = 200
"""The most questions for a program that must be asked one dungeon at a time."""
MAX_CELLS_OF_A_FAILURES_MAP = 200


def explain(first: Trial, progress: Progress) -> Report:
    """The whole report on a trial that failed."""
    shrunk = shrink(first, sub_progress(progress, 0, 0.4))
    report, standing = failure_report(shrunk), sub_progress(progress, 0.4, 0.4)
    report.warnings = list(size_warning(shrunk))
    report.hints = list(output.blank_lines_hint(shrunk, standing))
    if report.hints:
        return report
    report.hints = list(output.output_hints(first, shrunk, standing))
    if shrunk.dungeons and not report.hints and known.marks_late(shrunk, standing):
        _name(known.LATE_MARKING, report)
    elif shrunk.dungeons and not isinstance(shrunk.run.ending, Limit):
        with suppress(Unanswered):  # the verdict stands, with the hints so far
            _question(shrunk, report, sub_progress(progress, 0.4, 1))
    report.hints = report.hints or list(output.left_over_hint(shrunk, standing))
    return report


@cache
def _survey() -> list[Dungeon]:
    """The small dungeons that every failing program is asked, the most telling ones first."""
    questions = *QUESTIONS, *patterns.CORRIDORS.values(), *with_each_exit(MAP).values()
    return [*questions, *small_tests()[:50], *small_samples(Rng(532), 400)]


def _question(shrunk: Trial, report: Report, progress: Progress) -> None:
    """Add to the report what the program's answers to further dungeons show."""
    program, standing = shrunk.program, sub_progress(progress, 0.7, 0.7)
    own = [each for each in shrunk.dungeons[:1] if shrunk.cells == each.size <= MAX_CELLS_OF_A_FAILURES_MAP]
    replies = ask(program, list(dict.fromkeys(own + _survey())), sub_progress(progress, 0, 0.7), MAX_RUNS)
    answers = replies.alone
    right = minutes_of(list(answers))
    failed = [each for each, minutes in zip(answers, right, strict=True) if answers[each] != minutes]
    seen = ProgramMap.from_answers(MAP, answers)
    if failed:
        _add_search_hints(answers, failed, seen, report)
    report.hints += _state_hints(replies)
    if seen.wrong or (shrunk.verdict is Verdict.WRONG_ANSWER and (replies.together or not report.hints)):
        report.map = seen
    report.hints += bounds.side_hints(program, standing)
    if failed and not seen.wrong:
        roomiest = max(failed, key=lambda each: (each.size <= FEW_CELLS, np.count_nonzero(~each.walls)))
        report.map = ProgramMap.of(program, roomiest, standing)
    elif not (report.hints or failed) and len(shrunk.dungeons) == 1:
        report.hints += [tr("The program is right on all {count} small dungeons.", count=len(answers))]
        report.hints += bounds.capacity_hints(program, standing)


def _add_search_hints(answers: Answers, failed: list[Dungeon], seen: ProgramMap, report: Report) -> None:
    """Tell how the program moves, and then what is common to the wrong answers which that leaves."""
    mixed = list(patterns.mixed_indices_hint(failed))  # then its moves differ from place to place
    movement, mistake = Movement() if mixed else Movement.seen_in(answers), known.known_mistake(answers)
    report.hints += movement.hints()
    expected = {each: movement.minutes(each) for each in answers}
    left = [each for each in answers if answers[each] != expected[each]]
    if mistake:
        _name(mistake, report, tells=movement == Movement())
    elif left:
        hints = mixed or [
            *blocked_moves_hint(answers),
            *patterns.origin_hint(seen),
        ]
        hints = hints or list(patterns.symptom_hint([(answers[each], expected[each]) for each in left]))
        hints += patterns.condition_hint(list(answers), left)
        if hints and movement != Movement():
            hints[0] = tr("Apart from that: {hint}", hint=hints[0])
        report.hints += hints


def _state_hints(replies: Replies) -> Iterator[str]:
    if replies.together:
        mistake = known.known_mistake(replies.together, together=True)
        yield tr(mistake.sentence) if mistake else output.depends_on_earlier()


def _name(mistake: Mistake, report: Report, *, tells: bool = True) -> None:
    """Offer to watch a known mistake and, if it `tells` something new, give its sentence as a hint."""
    report.hints += [tr(mistake.sentence)] * tells
    report.mistake_to_watch = known.to_watch(mistake, report.dungeons[report.failing])
