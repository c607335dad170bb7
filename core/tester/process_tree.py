"""Starts a program, and makes sure that neither it nor its child processes outlive us."""

import atexit
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

import psutil

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.tester.environment import WINDOWS, large_stack, set_limits, users_environment
from dungeon_studio.core.tester.windows_job import CREATE_SUSPENDED, WindowsJob

_running: set["ProcessTree"] = set()
_starting = threading.Lock()
_quitting = threading.Event()


class ProcessTree:
    """A program and its descendants, which the caller must `kill`.

    If we are killed first, the system ends it: on Windows at once, and elsewhere after `seconds` of processor
    time. Raises OSError if it cannot start.
    """

    def __init__(
        self,
        command: list[str],
        stdin: IO[bytes],
        folder: Path | None,
        variables: dict[str, str],
        seconds: int,
    ) -> None:
        with _starting, large_stack(), users_environment() as environment:
            if _quitting.is_set():
                raise Cancelled
            self.root = subprocess.Popen(
                command,
                bufsize=0,
                cwd=folder,
                env=environment | variables,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,  # a process group of its own, where there are such things
                # Only Linux can set another process's limits, which spares it a fork of our own.
                preexec_fn=None if sys.platform in ("linux", "win32") else partial(set_limits, seconds),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0)
                | (CREATE_SUSPENDED if WINDOWS else 0),
            )
            try:
                if sys.platform == "linux":
                    set_limits(seconds, self.root.pid)
                self._members = WindowsJob(self.root.pid) if WINDOWS else _ProcessGroup(self.root)
            except BaseException:
                with self.root:  # closes its pipes
                    self.root.kill()
                raise
            _running.add(self)

    def memory_in_use(self) -> int:
        """The tree's resident bytes."""
        return self._members.memory_in_use()

    def kill(self) -> None:
        self._members.kill()
        self.root.kill()
        self.root.wait()
        _running.discard(self)


class _ProcessGroup:
    """The POSIX process group that `root` leads, and the descendants that have left it."""

    def __init__(self, root: subprocess.Popen[bytes]) -> None:
        self._root = root
        self._seen: set[psutil.Process] = set()

    def memory_in_use(self) -> int:
        memory = 0
        for process in self._processes():
            with suppress(psutil.Error):
                memory += process.memory_info().rss
        return memory

    def _processes(self) -> list[psutil.Process]:
        """List the program's live processes, remembering each so that it is still found once orphaned."""
        if self._root.returncode is None:  # or its number may be another process's by now
            with suppress(psutil.Error):
                root = psutil.Process(self._root.pid)
                self._seen = self._seen | {root, *root.children(recursive=True)}
        return [process for process in self._seen if process.is_running()]

    def kill(self) -> None:
        processes = self._processes()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
                os.killpg(self._root.pid, signal.SIGKILL)
        for process in processes:
            with suppress(psutil.Error):
                process.kill()


@atexit.register
def _kill_all() -> None:
    """Kill all programs still running at exit, when the threads that started them get no clean-up."""
    with _starting:
        _quitting.set()
    for tree in list(_running):
        tree.kill()
