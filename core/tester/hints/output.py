"""Hints on how a program reads, prints and ends, whatever its search."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.tester.compare import ANSWER_WORDS, Verdict, for_display
from dungeon_studio.core.tester.inputs import small_tests
from dungeon_studio.core.tester.runner import Limit
from dungeon_studio.core.tester.trial import Trial, try_program
from dungeon_studio.core.text.reader import loads
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr

MAX_ENDLESS_LOOP_CELLS = 16
"""The largest input on which a timeout is blamed on an endless loop: even brute force is instant on it."""
SECONDS_TO_START = 2.0
"""The longest that a program, even in Java, needs to start. A shorter limit may expire in start-up."""

_PAUSE_PROMPT = re.compile(r"\w\w ?\. \. \.")  # how "Press any key to continue . . ." ends in most languages
_OTHER_LINE = re.compile(r"(?im)^(?!.*(?:escaped|trapped)).*\S")
_FILE_NOT_FOUND = re.compile(r"(?i)FileNotFound|no ?such ?file")
_NAMED_CAUSE = re.compile(r"\w(Error|Exception)\b")


def output_hints(first: Trial, shrunk: Trial, progress: Progress) -> Iterator[str]:
    """Yield hints on faults in how the program reads, prints or exits, rather than in its search.

    `first` is the run that failed, and `shrunk` is the run on the smallest failing input that was found.
    """
    run, stated, right = first.run, first.stated, first.minutes
    answers = len(ANSWER_WORDS.findall(run.output))
    # A program that opens /dev/stdin leaves no mark on the input, but its output depends on it.
    ignores_input = not stated or (shrunk is not first and shrunk.run.output == run.output)
    if not run.read_input and ignores_input:
        yield from _unread_input_hint(first, progress)
    elif run.ending == 0 and not stated:
        yield tr("The program reads its input, but prints nothing to standard output.")
    elif _PAUSE_PROMPT.search(run.output):
        yield tr('The program asks for a key, as system("pause") does. Remove that call.')
    elif answers > len(right) and (run.ending is Limit.OUTPUT or stated[: len(right)] == right):
        yield tr("The program gives more answers than there are dungeons, as when it goes on past 0 0 0.")
    elif answers == len(right) > len(stated):
        yield tr("The program prints several answers on one line. Each needs a line of its own.")
    elif run.ending == 0 and 0 < len(stated) < len(right):
        yield _early_end_hint(first, progress)
    elif stated == right and isinstance(run.ending, Limit):
        yield tr("Every answer is right, and then the program does not end. It must stop at 0 0 0.")
    elif stated == right and run.ending != 0:
        yield tr("Every answer is right, and then the program crashes, or exits with an error.")
    elif answers == len(right) and (line := _OTHER_LINE.search(run.output)):
        yield tr("The program prints a line that is no answer: “{line}”", line=for_display(line[0].strip()))
    else:
        yield from _endless_loop_hint(shrunk, progress)
    reworded = first.difference and first.difference.verdict is Verdict.WRONG_WORDING
    if reworded and (run.ending == 0 or stated == right):
        yield tr("The judge wants exactly the expected line, one for each dungeon, and nothing else.")


def _early_end_hint(failure: Trial, progress: Progress) -> str:
    """A hint on too few answers. The program is run on two solvable dungeons, and on two trapped ones."""
    escaped, trapped = (
        try_program(failure.program, [each] * 2, progress).stated for each in loads("1 1 3 S.E  1 1 3 S#E")
    )
    if (escaped, trapped) == ([2], [None]):
        return tr("The program answers only the first dungeon. It must go on until 0 0 0.")
    if (escaped, trapped) == ([2], [None, None]):
        return tr("The program ends once it has found an exit. It must go on until 0 0 0.")
    if (escaped, trapped) == ([2, 2], [None]):
        return tr("The program ends once it has been trapped. It must go on until 0 0 0.")
    return tr("The program gives too few answers: it skips some, or reads too many or too few rows.")


def _unread_input_hint(failure: Trial, progress: Progress) -> Iterator[str]:
    """Yield a hint for a program that never read its input, unless an unrelated exception ended it."""
    run = failure.run
    crashed = not isinstance(run.ending, Limit) and run.ending != 0
    if crashed and not run.errors.strip():
        yield tr(
            "The program crashed before it read standard input, "
            "as when it opens a file that is not there, or a local array overflows the stack."
        )
    elif (
        not crashed
        or _FILE_NOT_FOUND.search(run.errors)
        or (
            not _NAMED_CAUSE.search(run.errors)
            and try_program(failure.program, [], progress).fails_like(failure)
        )
    ):
        yield tr("The program never read standard input. If it uses freopen or opens a file, remove that.")


def blank_lines_hint(shrunk: Trial, progress: Progress) -> Iterator[str]:
    """Yield a hint if the program passes once all blank lines, or those between dungeons, are removed."""

    def passes(dungeons: Sequence[Dungeon], without: bytes) -> bool:
        text = re.sub(without, b"", b"".join(encode(dungeons)))
        return try_program(shrunk.program, dungeons, progress, [text]).is_accepted

    if not shrunk.ran_away and any(
        passes(shrunk.dungeons, blank) and passes(small_tests(), blank)
        for blank in (rb"(?m)^\n", rb"(?m)^\n(?=\d)")
    ):
        yield tr("The program does not skip the blank line after each level. Without those it is right.")


def _endless_loop_hint(shrunk: Trial, progress: Progress) -> Iterator[str]:
    """Yield a hint if the program does not finish on a tiny input, and slow start-up is not why."""
    ending, program = shrunk.run.ending, shrunk.program
    if ending not in (Limit.TIME, Limit.OUTPUT) or shrunk.cells > MAX_ENDLESS_LOOP_CELLS:
        return
    if ending is Limit.TIME and program.time_limit < SECONDS_TO_START:
        hurried = replace(program, time_limit=program.time_limit / 2)
        if try_program(hurried, [], progress).ran_away:
            return
    yield tr(
        "The program does not finish even on an input of {count} cells, as in an endless loop.",
        count=shrunk.cells,
    )


def left_over_hint(shrunk: Trial, progress: Progress) -> Iterator[str]:
    """Yield a hint if two dungeons pass alone but fail together. Two may simply need more time than one."""
    alone = (try_program(shrunk.program, [each], progress) for each in shrunk.dungeons)
    if len(shrunk.dungeons) == 2 and not shrunk.ran_away and all(each.is_accepted for each in alone):
        yield depends_on_earlier()


def depends_on_earlier() -> str:
    return tr("An answer depends on the dungeons before it: something is not reset, or the input is misread.")
