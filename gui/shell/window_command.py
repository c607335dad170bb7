"""The default command, `dungeon-studio [PATH]`, which opens the editor's window."""

import argparse
import gc
import os
import signal
import sys
import threading
import traceback
from functools import partial
from pathlib import Path

from dungeon_studio.core.commands.console import UNUSABLE, tell
from dungeon_studio.core.signals import ENDING_SIGNALS
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.window.preflight import require_qt

# Each call from Qt into Python may wait this long for a busy worker. The usual 5 ms add up to frames.
# Windows counts the wait in whole milliseconds, and would round a shorter one down to a busy loop.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0003


def configure(parser: argparse.ArgumentParser) -> None:
    file_help = "a judge file, a folder or zip of tests, or - for standard input"
    parser.add_argument("file", nargs="?", metavar="PATH", help=file_help)


def run(arguments: argparse.Namespace) -> int:
    require_qt(window=True)
    gc.disable()  # imports make no garbage, only work for the collector
    from PySide6.QtCore import QTimer

    from dungeon_studio.gui.shell.application import Application
    from dungeon_studio.gui.shell.qt_application import QtApplication
    from dungeon_studio.gui.widgets.dialog import show_error

    qt, name = QtApplication(), arguments.file
    path = None if name is None else Path(name) if name == "-" else Path(name).absolute()
    _collector = share_the_interpreter()

    def open_in_front(application: Application, path: Path) -> None:
        """Open a file in the active window, or else in the newest."""
        for controller in sorted(application.controllers, key=lambda each: each.window.isActiveWindow())[-1:]:
            controller.open_when_idle(path)

    def start() -> None:
        try:
            application = Application(qt)
            application.setParent(qt)
            sys.excepthook = application.handle_exception
            application.start(path)
            qt.open_files_with(partial(open_in_front, application))
        except Exception as error:
            if any(window.isVisible() for window in qt.topLevelWidgets()):
                raise
            tell(traceback.format_exc())
            show_error(None, tr("Dungeon Studio cannot start"), f"{type(error).__name__}: {error}")
            qt.exit(UNUSABLE)

    for number in (signal.SIGINT, *ENDING_SIGNALS):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda number, _: qt.exit(128 + number))
    QTimer.singleShot(0, start)
    status = qt.exec()
    for application in qt.findChildren(Application):
        application.shut_down()
    if threading.active_count() > 1:
        os._exit(status)  # a thread is stuck, and Python's own clean-up could wait for it or crash it
    return status


def share_the_interpreter() -> object:
    """Tune thread switching and garbage collection, so that worker threads cannot stall or crash the UI.

    Return the garbage collector, which runs only for as long as the caller keeps a reference to it.
    """
    from pyqtgraph.util.garbage_collector import GarbageCollector

    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # what is loaded by now never needs looking at again
    return GarbageCollector()  # it collects on the UI thread alone, or a worker could destroy widgets
