"""Whole processes: start-up, large files, memory and growth. Peak memory is read the Linux way."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from functools import partial
from pathlib import Path

from measuring import compile_c, race, report, seconds

from dungeon_studio.core import dumps
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.generators.catalog import generate

PROGRAM = shutil.which("dungeon-studio", path=sysconfig.get_path("scripts"))

# The peak is read by the process itself: getrusage would include the parent's, from before the fork.
PEAK = """
import re, sys
from dungeon_studio.gui.launch import main
main()
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
"""
LOAD = "from dungeon_studio.core.search.jit import JIT; JIT.compile()"

# Each ends once its window has been painted. The hooks import nothing early, which would change the time.
FIRST_PAINT = """
import os

def leave_after(view, method):
    from PySide6.QtCore import QTimer

    def paint_and_leave(*arguments, paint=getattr(view, method)):
        paint(*arguments)
        QTimer.singleShot(0, lambda: os._exit(0))

    setattr(view, method, paint_and_leave)
"""
OUR_WINDOW = f"""{FIRST_PAINT}
from dungeon_studio.gui.launch import main
from dungeon_studio.gui.shell import window_command

def hook_and_share(share=window_command.share_the_interpreter):
    from dungeon_studio.gui.views.canvas.widget import Canvas
    leave_after(Canvas, "drawBackground")
    return share()

window_command.share_the_interpreter = hook_and_share
main()
"""
BARE_WINDOW = f"""{FIRST_PAINT}
import pyqtgraph as pg
leave_after(pg.GraphicsView, "paintEvent")
pg.mkQApp(); w = pg.PlotWidget(); w.resize(1340, 720); w.show(); pg.exec()
"""


def run(*command, stdin=None, **environment):
    environment["PYTHONDONTWRITEBYTECODE"] = ""  # an installed program has its bytecode
    with Path(stdin or os.devnull).open("rb") as source:
        return subprocess.run(
            command, stdin=source, capture_output=True, check=True, env={**os.environ, **environment}
        )


def python(script, *arguments, **environment):
    return run(sys.executable, "-c", script, *arguments, **environment)


def peak_bytes(path):
    return int(python(PEAK, "solve", path).stderr) * 1024


def compare(what, rounds, at_most, ours, other):
    times = race(rounds, ours=ours, other=other)
    details = f"{times['ours']:.2f} s against {times['other']:.2f} s"
    report(what, times["ours"] / times["other"], "×", at_most=at_most, details=details)


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def file_of(name, dungeons):
            (folder / name).write_text(dumps(dungeons))
            return folder / name

        def solving(path):
            return partial(run, PROGRAM, "solve", path)

        cache = {"NUMBA_CACHE_DIR": str(folder / "cache")}
        report(
            "importing numba and compiling, the first time ever", seconds(lambda: python(LOAD, **cache)), "s"
        )
        report(
            "importing numba and loading from its cache",
            race(3, load=lambda: python(LOAD, **cache))["load"],
            "s",
        )
        python(LOAD)

        if data := os.environ.get("DUNGEON_JUDGE_DATA"):
            judges = Path(data, "uva532-judge.in")
            compare(
                "solve on the UVa file, against importing NumPy",
                21,
                2,
                solving(judges),
                lambda: python("import numpy"),
            )
            report("solve on the UVa file: peak memory", peak_bytes(judges) / 1e6, "MB", at_most=64)
        else:
            print("  (set DUNGEON_JUDGE_DATA to the folder of uva532-judge.in to measure on it)")

        many = file_of("many.in", generate("random", (30, 30, 30), 1, count=3000))
        contest = partial(run, compile_c("contest.c", folder / "contest"), stdin=many)
        assert contest().stdout == solving(many)().stdout
        compare("solve on 3,000 dungeons of 30³, against contest C", 3, 1.5, solving(many), contest)

        idle = peak_bytes(file_of("idle.in", [blank((1, 1, 2))]))
        for name, dungeon in (
            ("open", blank((256, 256, 256))),
            ("snake", generate("snake", (256, 256, 256), 1)[0]),
        ):
            above = peak_bytes(file_of("large.in", [dungeon])) - idle
            report(
                f"solve on 256³, {name}: memory above the idle program",
                above / dungeon.size,
                "B/cell",
                at_most=20,
            )

        for shape, count in (
            ((1, 1, 2), 10_000),
            ((1, 1, 4096), 2000),
            ((1, 4096, 1), 1000),
            ((4096, 1, 1), 100),
        ):
            few, tenfold = (file_of(f"{n}.in", [blank(shape)] * n) for n in (count, 10 * count))
            compare(
                f"ten times {count:,} dungeons of {'×'.join(map(str, shape))}",
                2,
                12,
                solving(tenfold),
                solving(few),
            )

        ours = partial(python, OUR_WINDOW, DUNGEON_STUDIO_HOME=str(folder))
        compare(
            "the first window, against a bare pyqtgraph window", 21, 1.4, ours, lambda: python(BARE_WINDOW)
        )
