"""Runs a program once, within limits of time, output and memory."""

import subprocess
import tempfile
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from time import monotonic
from typing import IO

from dungeon_studio.core.judging.process_tree import ProcessTree
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.translation import tr

MAX_OUTPUT = 8 * 2**20
"""More than twice the answers to the longest file that we read."""
MAX_MEMORY = 2**30
"""A queue that grows without end would otherwise fill the computer before its time is up."""
KEPT_ERROR_BYTES = 4096
POLL_SECONDS = 0.02


class CannotStart(Exception):
    """The program never ran, so there is no verdict. The message says why."""


class Limit(Enum):
    TIME = auto()
    OUTPUT = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Run:
    """A program's output, the end of its standard error, and its exit status or the limit that it met."""

    output: str
    errors: str
    ending: int | Limit


def run(command: list[str], text: Iterable[bytes], time_limit: float, progress: Progress) -> Run:
    """Give `text` to the program as standard input. `progress` is told the share of the time that is used."""
    tree = _start(command, text)
    try:
        output = _PipeReader(tree.root.stdout, MAX_OUTPUT, keep_end=False)
        errors = _PipeReader(tree.root.stderr, KEPT_ERROR_BYTES, keep_end=True)
        ending = _wait(tree, output, time_limit, progress)
    finally:
        tree.kill()
    return Run(output.text(), errors.text(), Limit.OUTPUT if output.overflowed else ending)


def _start(command: list[str], text: Iterable[bytes]) -> ProcessTree:
    if not command or not command[0]:
        raise CannotStart(tr("there is no command to run"))
    try:
        # A file, as on a judge. Unlike a pipe, it cannot block us when the program does not read it.
        with tempfile.TemporaryFile() as stdin:
            stdin.writelines(text)
            stdin.seek(0)
            return ProcessTree(command, stdin)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotStart(tr("cannot start {program}: {cause}", program=command[0], cause=cause)) from error


class _PipeReader:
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


def _wait(tree: ProcessTree, output: _PipeReader, time_limit: float, progress: Progress) -> int | Limit:
    began = monotonic()
    while True:
        try:
            return tree.root.wait(POLL_SECONDS)
        except subprocess.TimeoutExpired:
            used = (monotonic() - began) / time_limit
        if output.overflowed:
            return Limit.OUTPUT
        if used >= 1:
            return Limit.TIME
        if tree.memory_in_use() > MAX_MEMORY:
            return Limit.MEMORY
        progress(used)
