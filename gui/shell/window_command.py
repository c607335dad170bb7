"""`dungeon-studio [FILE]`: the window."""

import argparse
import gc
import signal
import sys
from pathlib import Path

from dungeon_studio.gui.shell.preflight import require_qt

# Each call from Qt into Python may wait this long for a busy worker. The usual 5 ms add up to frames.
SWITCH_SECONDS = 0.0003


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", type=Path, help="a judge file to open")


def run(arguments: argparse.Namespace) -> int:
    require_qt(window=True)
    gc.disable()  # imports make no garbage, only work for the collector
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from dungeon_studio.gui.shell.application import Application

    qt = QApplication(["dungeon-studio"])
    application = Application(qt)
    _collector = share_the_interpreter()
    sys.excepthook = application.handle_exception
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: qt.exit(128 + number))
    QTimer.singleShot(0, lambda: application.start(arguments.file))
    status = qt.exec()
    application.rescue()  # windows are left only if a signal or the end of the session stopped us
    for controller in application.controllers:
        controller.stop_work()
    return status


def share_the_interpreter() -> object:
    """Make worker threads safe and quick to live with. Keep the result for as long as there are any."""
    from pyqtgraph.util.garbage_collector import GarbageCollector

    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # what is loaded by now never needs looking at again
    return GarbageCollector()  # collects on the UI thread alone, or a worker could destroy widgets
