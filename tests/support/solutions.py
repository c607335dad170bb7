"""The solutions in tests/solutions, and the processes that they start."""

import sys
import time
from pathlib import Path

import psutil
import pytest

from dungeon_studio.core.progress import no_progress
from dungeon_studio.core.tester.inputs import Input, built_in_input
from dungeon_studio.core.tester.languages import CPP, JAVA, C
from dungeon_studio.core.tester.runner import Program
from dungeon_studio.core.tester.session import run_tests
from dungeon_studio.core.tester.source import Source
from dungeon_studio.core.tester.trial import try_program

FOLDER = Path(__file__).parents[1] / "solutions"
STUDENTS = FOLDER / "students"
PATIENCE = 20
PYTHON = sys.executable, "-S"  # without site-packages, it starts in a third of the time

needs_c = pytest.mark.skipif(not C.find_tool(), reason="there is no C compiler")
needs_cpp = pytest.mark.skipif(not CPP.find_tool(), reason="there is no C++ compiler")
needs_java = pytest.mark.skipif(not JAVA.find_tool(), reason="there is no javac")

MOVES = "north", "south", "east", "west", "up", "down"
WITH_MISTAKE = {
    "stack": "depth_first",
    "recursion": "recursion",
    "late-marking": "marks_late",
    **{f"missing-{move}": f"missing_move {move}" for move in MOVES},
    "diagonal": "diagonal_moves",
    "greedy": "greedy",
    "exit-as-wall": "exit_as_wall",
    "swapped-sides": "mixed_axes rows columns",
    "rows-cut-off": "mixed_axes rows",
    "columns-cut-off": "mixed_axes columns",
    "overlooked-start": "overlooks_start",
    **{f"outside-{move}": f"walks_outside {move}" for move in MOVES},
    "wrapping": "wraps",
    "row-leak": "leaks row",
    "level-leak": "leaks level",
    "shared-grid": "shared_levels grid",
    "shared-marks": "shared_levels marks",
    "shared-row-marks": "shared_levels rows",
    "stale-marks": "stale_marks",
    "stale-grid": "stale_grid",
    "stale-unvisited": "stale_unvisited",
    "stale-queue": "stale_queue",
    "queue-overrun": "queue_overrun",
    "queue-overrun-until-taken": "queue_overrun_until_taken",
    "stale-answer": "stale_answer",
    "never-trapped": "never_trapped",
    "first-only": "first_only",
    "stop-when-trapped": "stops_early Trapped",
    "stop-when-escaped": "stops_early Escaped",
    "one-minute": "one_minute",
    "counting-cells": "counts_cells",
    "small-counter": "small_counter",
    "small-infinity": "small_infinity",
    "one-row": "no_smallest_sizes",
    "small-array": "small_array",
    "small-queue": "small_queue",
    "deep-recursion": "deep_recursion",
}
"""For each known mistake, the solution that makes it."""


def solution(words, *more):
    """The command for a solution's name and arguments, as in "missing_move north"."""
    name, *arguments = words.split()
    return [*PYTHON, str(FOLDER / f"{name}.py"), *arguments, *map(str, more)]


def python(code):
    return [*PYTHON, "-c", code]


def variant(code):
    """The command for a program that changes the right one."""
    return python(f"import sys; sys.path.insert(0, {str(FOLDER)!r}); from right import *; {code}")


def report_on(submission, dungeons, time_limit=60, progress=no_progress):
    """The report on one run of the submission on these dungeons, or on the built-in tests for None."""
    inputs = [built_in_input() if dungeons is None else Input(dungeons)]
    submission = Source.at(submission) if isinstance(submission, Path) else submission
    return run_tests(submission, inputs, time_limit, progress)


def trial_of(words, dungeons):
    return try_program(Program(solution(words), 60), dungeons)


def started(pid_file):
    """The process numbers that `hangs` writes, once it has."""
    assert _eventually(pid_file.exists)
    return [int(word) for word in pid_file.read_text().split()]


def all_end(pids):
    return _eventually(lambda: not any(map(_alive, pids)))


def _alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()
