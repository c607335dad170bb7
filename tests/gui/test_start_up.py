"""What the window leaves out so that it opens sooner. The benchmark has the time itself."""

import subprocess
import sys

USED_LATER = ("QtPrintSupport", "drawing.export", "handout", "dialogs.repair", "set_panel")


def output_of(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout


def test_the_window_opens_without_the_modules_that_it_uses_later():
    loaded = output_of("import sys, dungeon_studio.gui.shell.application; print(*sys.modules)")
    assert "gui.shell.flows" in loaded
    assert not [name for name in USED_LATER if name in loaded]


def test_pyside_reads_no_source_of_the_modules_that_are_imported_after_it():
    script = """
import linecache
from dungeon_studio.gui.shell.window_command import import_pyside_without_hook
import_pyside_without_hook()
import dungeon_studio.gui.shell.application
print(*(name for name in linecache.cache if "pyqtgraph" in name))
"""
    assert output_of(script).strip() == ""
