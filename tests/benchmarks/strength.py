"""`strength` on 50 dungeons of 30³, beside one plain Python solution on the same file."""

import subprocess
import sys
import time
from itertools import pairwise

from measuring import FOLDER, race, report

from dungeon_studio.core import dumps
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.mistakes.table import MISTAKES


def measure():
    dungeons = generate("random", (30, 30, 30), seed=1, count=50)
    text, solution = dumps(dungeons).encode(), [sys.executable, FOLDER.parent / "solutions" / "right.py"]
    reported = []
    times = race(
        1,
        ours=lambda: strength([dungeons], lambda _: reported.append(time.perf_counter())),
        solution=lambda: subprocess.run(solution, input=text, capture_output=True, check=True),
    )
    report(
        f"{len(MISTAKES)} mistakes: time against one Python solution",
        times["ours"] / times["solution"],
        "×",
        at_most=10,
        details=f"ours {times['ours']:.1f} s, the solution {times['solution']:.1f} s",
    )
    longest = max(later - earlier for earlier, later in pairwise(reported))
    report("longest wait for a cancel", longest * 1000, "ms", at_most=500)
