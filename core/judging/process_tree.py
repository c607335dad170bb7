"""A running program with all that it starts, and the promise that none of it outlives us."""

import atexit
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO

import psutil

from dungeon_studio.core.progress import Cancelled

_running: set["ProcessTree"] = set()
_starting = threading.Lock()
_quitting = threading.Event()


class ProcessTree:
    """Raises OSError if the program cannot be started. Whoever makes one must `end` it."""

    def __init__(self, command: list[str], stdin: IO[bytes]) -> None:
        self._members: set[psutil.Process] = set()
        with _starting:
            if _quitting.is_set():
                raise Cancelled
            self.root = subprocess.Popen(
                command,
                bufsize=0,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,  # a process group of its own, where there are such things
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            _running.add(self)

    def survey(self) -> int:
        """The bytes of memory in use. It notes the members too, while their parents still lead to them."""
        if self.root.returncode is None:  # or its number may be another process's by now
            with suppress(psutil.Error):
                root = psutil.Process(self.root.pid)
                self._members = self._members | {root, *root.children(recursive=True)}
        memory = 0
        for member in self._members:
            with suppress(psutil.Error):
                memory += member.memory_info().rss if member.is_running() else 0
        return memory

    def end(self) -> None:
        self.survey()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
                os.killpg(self.root.pid, signal.SIGKILL)
        for member in self._members:
            with suppress(psutil.Error):
                member.kill()
        self.root.kill()
        self.root.wait()
        _running.discard(self)


@atexit.register
def _end_all() -> None:
    """A worker thread is not unwound at exit, so it cannot end its own tree."""
    with _starting:
        _quitting.set()
    for tree in list(_running):
        tree.end()
