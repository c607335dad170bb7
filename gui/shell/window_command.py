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
    gc.disable()  # a collection on a worker thread could destroy widgets there
    from pyqtgraph.util.garbage_collector import GarbageCollector
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from dungeon_studio.gui.shell.application import Application

    sys.setswitchinterval(SWITCH_SECONDS)
    qt = QApplication(["dungeon-studio"])
    application = Application(qt)
    sys.excepthook = application.handle_exception
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: qt.exit(128 + number))
    gc.freeze()  # what is loaded by now never needs looking at again
    collector = GarbageCollector()
    QTimer.singleShot(0, lambda: application.start(arguments.file))
    status = qt.exec()
    collector.timer.stop()
    application.rescue()  # windows are left only if a signal or the end of the session stopped us
    for studio in application.studios:
        studio.stop_work()
    return status
