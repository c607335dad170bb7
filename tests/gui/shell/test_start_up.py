import subprocess
import sys

PROGRAM = """
import sys
from PySide6.QtWidgets import QApplication
from dungeon_studio.gui.shell.application import Application

Application(QApplication()).start(None)
print(*sys.modules)
"""


def test_the_first_window_does_not_import_the_libraries_of_exports_tests_or_large_searches(home):
    modules = set(subprocess.check_output([sys.executable, "-c", PROGRAM], text=True, timeout=60).split())
    assert "dungeon_studio.gui.features.tester.feature" in modules
    assert modules & {"PIL", "psutil", "numba", "PySide6.QtPrintSupport"} == set()
