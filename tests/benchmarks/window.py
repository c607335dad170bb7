"""A window, set up as the program sets it up, on the display at hand."""

import os
import tempfile
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from dungeon_studio.core.search.jit import JIT
from dungeon_studio.gui.shell.application import Application
from dungeon_studio.gui.shell.window_command import share_the_interpreter

HOME = tempfile.TemporaryDirectory()


@cache
def application():
    os.environ["DUNGEON_STUDIO_HOME"] = HOME.name
    JIT.compile()
    qt = QApplication([])
    qt.setQuitOnLastWindowClosed(False)
    return Application(qt), share_the_interpreter()


def idle(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def settle(controller):
    idle(50)
    while controller.workspace.solver._job.is_running:
        idle(20)
    idle(200)


@contextmanager
def window_on(dungeons):
    controller = application()[0].new_window(dungeons)
    controller.window.resize(1366, 740)
    settle(controller)
    yield controller
    controller.close()
    idle(50)
