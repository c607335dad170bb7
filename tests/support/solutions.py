"""The solutions in tests/solutions, and the processes that they start."""

import sys
import time
from pathlib import Path

import psutil

FOLDER = Path(__file__).parents[1] / "solutions"
PATIENCE = 20


def solution(words, *more):
    """The command for a solution's name and arguments, as in "missing_move north"."""
    name, *arguments = words.split()
    return [sys.executable, str(FOLDER / f"{name}.py"), *arguments, *map(str, more)]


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
