"""Hints and warnings drawn from a program's output, exit status and memory, whatever its algorithm."""

import re
from collections.abc import Iterator
from pathlib import Path

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.tester.compare import ANSWER_WORDS, Verdict
from dungeon_studio.core.tester.runner import Limit
from dungeon_studio.core.tester.trial import Trial, try_program
from dungeon_studio.core.text.reader import loads
from dungeon_studio.core.translation import tr

JUDGE_MEMORY = 64 * 2**20

_PAUSE_PROMPT = re.compile(r"\w\w ?\. \. \.")  # how "Press any key to continue . . ." ends in most languages
_FILE_NOT_FOUND = re.compile(r"(?i)FileNotFound|no ?such ?file")
_NAMED_CAUSE = re.compile(r"\w(Error|Exception)\b")
_PAUSE_NOT_FOUND = re.compile(r"(?i)\bpause: (command )?not found")


def hints_from_run(first: Trial, shrunk: Trial, progress: Progress) -> Iterator[str]:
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
    elif run.ending == 0 and 0 < len(stated) < len(right) and stated == right[: len(stated)]:
        yield from _early_end_hint(first, progress)
    elif stated == right and run.ending != 0:
        yield tr("Every number is right, but then the program must stop at 0 0 0, with exit status 0.")
    reworded = first.difference and first.difference.verdict is Verdict.WRONG_WORDING
    if reworded and (run.ending == 0 or stated == right):
        yield tr("The judge wants exactly the expected line, one for each dungeon, and nothing else.")


def _early_end_hint(failure: Trial, progress: Progress) -> Iterator[str]:
    """Yield a hint on whether the program stops after an escape, after Trapped!, or after either.

    To find out, it is run on two solvable dungeons, and then on two trapped ones.
    """
    trials = (
        try_program(failure.program, [each] * 2, progress) for each in loads("1 1 3\nS.E\n\n1 1 3\nS#E\n")
    )
    escaped, trapped = (trial.run.ending == 0 and trial.stated == trial.minutes[:1] for trial in trials)
    if escaped and trapped:
        yield tr("The program answers only the first dungeon. It must go on until 0 0 0.")
    elif escaped:
        yield tr("The program ends once it has found an exit. It must go on until 0 0 0.")
    elif trapped:
        yield tr("The program ends once it has been trapped. It must go on until 0 0 0.")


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


def warnings_from_run(trial: Trial) -> Iterator[str]:
    """Yield warnings about what this tester tolerates but a judge may not, such as trailing blanks."""
    run = trial.run
    is_java = Path(trial.program.command[0]).stem == "java"  # most of its memory is the JVM's own
    if run.peak_memory > JUDGE_MEMORY and not is_java:
        yield tr("The program used more than the 64 MB of memory that POJ allows.")
    if run.had_byte_order_mark:
        yield tr("The output begins with a byte order mark, which a judge may not forgive.")
    if run.ending == 0 and re.search(r"(?m)[^\S\r\n]\r*$", run.output):  # other output may be cut short
        yield tr("A line of the output ends in blanks, which a judge may not forgive.")
    if _PAUSE_NOT_FOUND.search(run.errors):
        yield tr('The program calls system("pause"), which a judge may not allow.')


def size_warning(shrunk: Trial) -> Iterator[str]:
    if any(max(dungeon.shape) > JUDGE_SIDE for dungeon in shrunk.dungeons):
        yield tr("This input has a side above {side}, which most judges never send.", side=JUDGE_SIDE)
