"""Starts a program, and makes sure that neither it nor its child processes outlive us."""

import atexit
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from dungeon_studio.core.judging.environment import users_environment
from dungeon_studio.core.progress import Cancelled

_running: set["ProcessTree"] = set()
_starting = threading.Lock()
_quitting = threading.Event()


class ProcessTree:
    """A program and its descendants, which the caller must `kill`. Raises OSError if it cannot start."""

    def __init__(
        self, command: list[str], stdin: IO[bytes], folder: Path | None, variables: dict[str, str]
    ) -> None:
        self._processes: set[psutil.Process] = set()
        with _starting, users_environment() as environment:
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
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            _running.add(self)

    def memory_in_use(self) -> int:
        """The tree's resident bytes. Also notes new descendants, while their parents still lead to them."""
        if self.root.returncode is None:  # or its number may be another process's by now
            with suppress(psutil.Error):
                root = psutil.Process(self.root.pid)
                self._processes = self._processes | {root, *root.children(recursive=True)}
        memory = 0
        for process in self._processes:
            with suppress(psutil.Error):
                memory += process.memory_info().rss if process.is_running() else 0
        return memory

    def kill(self) -> None:
        self.memory_in_use()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
                os.killpg(self.root.pid, signal.SIGKILL)
        for process in self._processes:
            with suppress(psutil.Error):
                process.kill()
        self.root.kill()
        self.root.wait()
        _running.discard(self)


@atexit.register
def _kill_all() -> None:
    """Kill the trees of worker threads, which are not unwound at exit."""
    with _starting:
        _quitting.set()
    for tree in list(_running):
        tree.kill()
