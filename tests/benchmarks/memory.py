"""The window's memory during a long stroke with Live."""

import time

import psutil
from measuring import report
from window import idle, settle, window_on

from dungeon_studio.core.editing.transforms import blank

SECONDS = 15


def measure():
    with window_on([blank((1, 4096, 4096))]) as controller:
        state, process = controller.workspace, psutil.Process()
        state.options.solve_as_i_draw.set(True)
        settle(controller)
        before = most = process.memory_info().rss
        state.editor.press((0, 100, 0))
        end = time.monotonic() + SECONDS
        for column in range(1, 4096):
            state.editor.move((0, 100, column))
            idle(600 if column % 50 == 0 else 16)  # with pauses, in which a solve can finish
            most = max(most, process.memory_info().rss)
            if time.monotonic() > end:
                break
        state.editor.finish()
        details = f"{before / 1e6:.0f} MB before, {most / 1e6:.0f} MB at most"
        report("painting with Live at 1×4096×4096, against before", most / before, "×", 2, details=details)
