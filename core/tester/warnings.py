"""Warnings on what this tester tolerates but a judge may not. They never change a verdict."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.tester.compare import printable
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.runner import Program
from dungeon_studio.core.tester.trial import Trial, try_program
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.translation import tr

JUDGE_MEMORY = 64 * 2**20

_PAUSE_NOT_FOUND = re.compile(r"(?i)\bpause: (command )?not found")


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
    if run.ending == 0 and run.output and not run.output.endswith(("\n", "\r")):
        yield tr("The last line of the output has no line end, which a judge may not forgive.")
    if _PAUSE_NOT_FOUND.search(run.errors):
        yield tr('The program calls system("pause"), which a judge may not allow.')


def size_warning(shrunk: Trial) -> Iterator[str]:
    if any(max(dungeon.shape) > JUDGE_SIDE for dungeon in shrunk.dungeons):
        yield tr("This input has a side above {side}, which most judges never send.", side=JUDGE_SIDE)


def exact_bytes_warning(program: Program, file: Input, progress: Progress) -> Iterator[str]:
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
