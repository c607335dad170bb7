"""`solve`: prints the judge's answer lines, or the routes as JSON."""

import argparse
import sys
from collections.abc import Iterator, Sequence

from dungeon_studio.core.commands.console import FINE, emit, shown_progress
from dungeon_studio.core.commands.files import add_input_argument, read_input, require_finished
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, no_progress, stages
from dungeon_studio.core.search.solution import Solution, solve
from dungeon_studio.core.testsets.answers import answer_text

_STEPS_PER_CHUNK = 20_000  # a path may have millions, and as Python lists they take much memory


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_argument(parser)
    form = 'print a list of {"minutes", "path"}: both null when trapped, cells [level, row, column] from 0'
    parser.add_argument("--json", action="store_true", help=form)


def run(arguments: argparse.Namespace) -> int:
    name, reading = read_input(arguments.file)
    require_finished(name, reading)
    if arguments.json:
        with shown_progress("Solving") as progress:
            # On a terminal the results are their own sign of progress, and a percentage would garble them.
            emit(_json(reading.dungeons, no_progress if sys.stdout and sys.stdout.isatty() else progress))
    else:
        with shown_progress("Solving") as progress:
            answers = answer_text(reading.dungeons, progress)
        emit([answers])
    return FINE


def _json(dungeons: Sequence[Dungeon], progress: Progress) -> Iterator[bytes]:
    """Solve the dungeons, and yield the chunks of a JSON list with one solution on each line."""
    yield b"["
    for index, (dungeon, stage) in enumerate(stages(dungeons, progress)):
        yield b",\n " if index else b""
        yield from _json_object(solve(dungeon), stage)
    yield b"]\n"


def _json_object(solution: Solution, progress: Progress) -> Iterator[bytes]:
    if solution.path is None:
        progress(1)
        yield b'{"minutes": null, "path": null}'
        return
    yield f'{{"minutes": {solution.minutes}, "path": ['.encode()
    for begin in range(0, len(solution.path), _STEPS_PER_CHUNK):
        progress(begin / len(solution.path))
        steps = str(solution.path[begin : begin + _STEPS_PER_CHUNK].tolist())[1:-1]
        yield (", " + steps if begin else steps).encode()
    yield b"]}"
