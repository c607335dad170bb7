"""Checking a folder of tests, beside solving the same dungeons in one file."""

import tempfile
import time
from functools import partial
from pathlib import Path

from measuring import report, seconds
from process import PROGRAM, compare, run
from stalls import report_stall
from window import idle, window_on

from dungeon_studio.core import dumps
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.testsets.checking import Status
from dungeon_studio.core.testsets.reading import open_test_set
from dungeon_studio.core.testsets.writing import write_test_set
from dungeon_studio.gui.features.sets.feature import Sets


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder, file = Path(name, "tests"), Path(name, "all.in")
        dungeons = generate("random", (30, 30, 30), 1, 1000)
        write_test_set(folder, [dungeons[first : first + 10] for first in range(0, 1000, 10)])
        file.write_bytes(dumps(dungeons).encode())
        report("listing 100 tests", seconds(partial(open_test_set, folder)) * 1000, "ms", at_most=100)
        checking, solving = partial(run, PROGRAM, "check", folder), partial(run, PROGRAM, "solve", file)
        compare("check on 100 files of ten 30³, against solve on one file", 5, 1.5, checking, solving)
        measure_window(folder)


def measure_window(folder):
    with window_on([]) as controller:
        open_set = controller.workspace.open_set

        def open_and_check():
            began = time.perf_counter()
            controller.flows.files.open(folder)
            controller.window.findChild(Sets).panel.files.repaint()
            report("the window lists 100 tests", (time.perf_counter() - began) * 1000, "ms", at_most=300)
            while open_set.is_checking:
                idle(20)

        report_stall("the window opens and checks 100 tests: longest stall", controller, open_and_check)
        assert open_set.counts() == {Status.FINE: 100}
