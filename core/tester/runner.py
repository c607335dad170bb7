"""Runs a program once, within limits of time, output and memory."""

import codecs
import locale
import math
import os
import subprocess
import tempfile
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from time import monotonic
from typing import IO

from dungeon_studio.core.progress import Progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester.environment import WINDOWS
from dungeon_studio.core.tester.process_tree import ProcessTree
from dungeon_studio.core.translation import tr

MAX_OUTPUT = 2**20
"""The bytes of output at which a program is stopped, unless its answers need more."""
MAX_MEMORY = 2**30
"""The bytes of memory at which a program is stopped, before an endless queue can exhaust the computer."""
KEPT_ERROR_BYTES = 2**15
"""How many bytes are kept from the start of a program's standard error, and how many from its end."""
MIN_POLL_SECONDS, MAX_POLL_SECONDS = 0.01, 0.05
"""The interval between checks of a running program. It grows, since each check takes milliseconds."""
COMMAND_NOT_FOUND = 9009
"""The exit status on Windows of the stub that stands for python3 until the Store installs it."""
MISSING_DLL = 0xC0000135, 0xC0000139
"""The exit statuses on Windows of a program whose DLL is missing, or is of another version."""


class CannotStart(Exception):
    """The program never ran, so there is no verdict. The message says why."""


class Limit(Enum):
    """A limit at which a program is stopped."""

    TIME = auto()
    OUTPUT = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Program:
    """A command that is ready to run."""

    command: list[str]
    time_limit: float
    folder: Path | None = None
    """The working directory; None is the current one."""
    variables: dict[str, str] = field(default_factory=dict)
    encoding: str = field(default_factory=lambda: locale.getencoding() if WINDOWS else "utf-8")
    """The encoding of what it prints."""


@dataclass(frozen=True)
class Run:
    """What a program did in one run."""

    output: str
    errors: str
    """The start and the end of standard error."""
    ending: int | Limit
    """The exit status, or the limit at which the program was stopped."""
    seconds: float
    peak_memory: int
    """The most memory, in bytes, that the program was seen to use. It is sampled, so a peak can be missed."""
    read_input: bool
    had_byte_order_mark: bool


def run(program: Program, text: Iterable[bytes], progress: Progress, max_output: int = MAX_OUTPUT) -> Run:
    """Run the program with `text` as its standard input. `progress` gets the share of the time limit used."""
    if not program.command or not program.command[0]:
        raise CannotStart(tr("there is no command to run"))
    with ExitStack() as cleanup:
        try:
            # A file, as on a judge. Unlike a pipe, it cannot block us or break when the program ignores it.
            stdin = cleanup.enter_context(tempfile.TemporaryFile())
            stdin.writelines(text)
            stdin.seek(0)
            processor_seconds = math.ceil(program.time_limit * (os.cpu_count() or 1)) + 1
            tree = ProcessTree(program.command, stdin, program.folder, program.variables, processor_seconds)
        except (OSError, ValueError) as error:
            raise _cannot_start(program, cause_of(error) if isinstance(error, OSError) else error) from error
        cleanup.callback(tree.kill)
        began = monotonic()
        output = _PipeReader(tree.root.stdout, max_output, 0)
        errors = _PipeReader(tree.root.stderr, KEPT_ERROR_BYTES, KEPT_ERROR_BYTES)
        ending, peak_memory = _wait(tree, output, began, program.time_limit, progress)
        seconds = monotonic() - began
        read_input = os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0  # the program shares the file's position
    if ending == COMMAND_NOT_FOUND:
        raise _cannot_start(program, tr("it is not installed"))
    if ending in MISSING_DLL:
        raise _cannot_start(program, tr("a DLL of its compiler is missing; choose its source file instead"))
    printed = output.content()
    return Run(
        printed.removeprefix(codecs.BOM_UTF8).decode(program.encoding, "replace"),
        errors.content().decode(program.encoding, "replace"),
        Limit.OUTPUT if output.overflowed else ending,
        seconds,
        peak_memory,
        read_input,
        printed.startswith(codecs.BOM_UTF8),
    )


def _cannot_start(program: Program, cause: object) -> CannotStart:
    return CannotStart(tr("cannot start {program}: {cause}", program=program.command[0], cause=cause))


class _PipeReader:
    """Drains a pipe on a background thread, keeping only its `first` and `last` so many bytes."""

    def __init__(self, pipe: IO[bytes] | None, first: int, last: int) -> None:
        self.overflowed = False
        self._kept = bytearray()
        self._thread = threading.Thread(target=self._read, args=(pipe, first, last), daemon=True)
        self._thread.start()

    def _read(self, pipe: IO[bytes], first: int, last: int) -> None:
        with pipe:
            while chunk := pipe.read(2**16):
                self._kept += chunk
                if len(self._kept) > first + last:
                    self.overflowed = True
                    del self._kept[first : len(self._kept) - last]

    def content(self) -> bytes:
        self._thread.join(1)  # not for ever: a process that got away may hold the pipe open
        return bytes(self._kept)


def _wait(
    tree: ProcessTree, output: _PipeReader, began: float, time_limit: float, progress: Progress
) -> tuple[int | Limit, int]:
    """Wait until the program exits or hits a limit. Return the exit status or limit, and peak memory."""
    peak, interval = 0, MIN_POLL_SECONDS
    while True:
        try:
            return tree.root.wait(interval), peak
        except subprocess.TimeoutExpired:
            used, peak = (monotonic() - began) / time_limit, max(peak, tree.memory_in_use())
        if output.overflowed:
            return Limit.OUTPUT, peak
        if used >= 1:
            return Limit.TIME, peak
        if peak > MAX_MEMORY:
            return Limit.MEMORY, peak
        progress(used)
        interval = min(interval * 1.2, MAX_POLL_SECONDS)
