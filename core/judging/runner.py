"""Runs a program once, within limits of time, output and memory."""

import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import IO

from dungeon_studio.core.judging.process_tree import ProcessTree
from dungeon_studio.core.progress import Progress

MAX_OUTPUT = 8 * 2**20
"""More than twice the answers to the longest file that we read."""
MAX_MEMORY = 2**30
"""A queue that grows without end would otherwise fill the computer before its time is up."""
KEPT_ERRORS = 4096
SECONDS_BETWEEN_LOOKS = 0.02


class CannotStart(Exception):
    """The program never ran, so there is no verdict. The message says why."""


class Limit(Enum):
    TIME = auto()
    OUTPUT = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Run:
    output: str
    errors: str
    """The end of standard error."""
    ending: int | Limit
    """The exit status, or the limit at which the program was stopped."""


def run(command: list[str], text: Iterable[bytes], time_limit: float, progress: Progress) -> Run:
    """Give `text` to the program as standard input. `progress` is told the share of the time that is used."""
    tree = _start(command, text)
    try:
        output = _Drain(tree.root.stdout, MAX_OUTPUT, keep_end=False)
        errors = _Drain(tree.root.stderr, KEPT_ERRORS, keep_end=True)
        ending = _watch(tree, output, time_limit, progress)
    finally:
        tree.end()
    return Run(output.text(), errors.text(), Limit.OUTPUT if output.overflowed else ending)


def _start(command: list[str], text: Iterable[bytes]) -> ProcessTree:
    if not command or not command[0]:
        raise CannotStart("there is no command to run")
    try:
        # A file, as on a judge. Unlike a pipe, it cannot block us when the program does not read it.
        with tempfile.TemporaryFile() as stdin:
            stdin.writelines(text)
            stdin.seek(0)
            return ProcessTree(command, stdin)
    except (OSError, ValueError) as error:
        raise CannotStart(
            f"cannot start {command[0]}: {getattr(error, 'strerror', None) or error}"
        ) from error


class _Drain:
    """Empties a pipe in the background, and keeps the beginning or the end of what comes."""

    def __init__(self, pipe: IO[bytes] | None, capacity: int, keep_end: bool) -> None:
        self.overflowed = False
        self._kept = bytearray()
        surplus = slice(-capacity) if keep_end else slice(capacity, None)
        self._thread = threading.Thread(target=self._read, args=(pipe, capacity, surplus), daemon=True)
        self._thread.start()

    def _read(self, pipe: IO[bytes], capacity: int, surplus: slice) -> None:
        with pipe:
            while chunk := pipe.read(2**16):
                self._kept += chunk
                self.overflowed |= len(self._kept) > capacity
                del self._kept[surplus]

    def text(self) -> str:
        self._thread.join(1)  # not for ever: a process that got away may hold the pipe open
        return bytes(self._kept).decode(errors="replace")


def _watch(tree: ProcessTree, output: _Drain, time_limit: float, progress: Progress) -> int | Limit:
    began = time.monotonic()
    while True:
        try:
            return tree.root.wait(SECONDS_BETWEEN_LOOKS)
        except subprocess.TimeoutExpired:
            used = (time.monotonic() - began) / time_limit
        if output.overflowed:
            return Limit.OUTPUT
        if used >= 1:
            return Limit.TIME
        if tree.survey() > MAX_MEMORY:
            return Limit.MEMORY
        progress(used)
