"""A virtual X display, with a real pointer and screenshots."""

import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
from PIL import ImageColor, ImageGrab

from dungeon_studio.gui.drawing.theme import LIGHT

PATIENCE = 60


@contextmanager
def virtual_display(size="1366x768"):
    """Xvfb picks a free display and says which."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as answer:
                yield f":{int(answer.readline())}"
        finally:
            server.terminate()


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Screen:
    def __init__(self, environment):
        self._environment = {**environment, "LC_ALL": "C.UTF-8"}

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self._environment, capture_output=True
        ).stdout

    def wait_for_window(self, title):
        eventually(lambda: self.xdotool("search", "--onlyvisible", "--name", title))

    def drag(self, one, other):
        self.xdotool(
            "mousemove",
            *map(round, one),
            "sleep",
            0.2,
            "mousedown",
            1,
            "mousemove",
            *map(round, other),
            "mouseup",
            1,
        )

    def where(self, colour):
        """True at each pixel of this colour."""
        pixels = np.asarray(ImageGrab.grab(xdisplay=self._environment["DISPLAY"]))
        return (pixels == ImageColor.getrgb(colour)).all(axis=2)

    def find_markers(self):
        """The middles of S and E in the grid, where they are far larger than anywhere else."""

        def middle(colour):
            found = self.where(colour)
            columns, rows = (np.flatnonzero(found.sum(axis) > 35) for axis in (0, 1))
            return len(columns) and len(rows) and (columns[[0, -1]].mean(), rows[[0, -1]].mean())

        return [eventually(lambda colour=colour: middle(colour)) for colour in (LIGHT.start, LIGHT.exit)]

    def wait_for_path_at(self, point):
        eventually(lambda: self.where(LIGHT.path)[round(point[1]), round(point[0])])

    def drag_first_dungeon_down(self):
        """The chosen row is the topmost wide band of its colour at the window's left edge."""

        def chosen_row():
            return np.flatnonzero(self.where(LIGHT.accent_soft)[:, :220].sum(axis=1) > 150)[0]

        top = chosen_row()
        self.xdotool("mousemove", 100, top + 8, "sleep", 0.2, "mousedown", 1)
        for down in range(20, 90, 10):
            self.xdotool("mousemove", 100, top + down, "sleep", 0.1)
        self.xdotool("mouseup", 1)
        eventually(lambda: chosen_row() > top)
