"""`judge` on a class of 30 programs beside 30 single runs, and on a flood and an endless loop."""

import csv
import itertools
import shutil
import subprocess
import sysconfig
import tempfile
from functools import partial
from pathlib import Path

from measuring import FOLDER, race, report, seconds

from dungeon_studio.core.tester.session import DEFAULT_TIME_LIMIT

PROGRAM = shutil.which("dungeon-studio", path=sysconfig.get_path("scripts"))
SOLUTIONS = FOLDER.parent / "solutions"
STUDENTS = SOLUTIONS / "students"
CLASS_SIZE = 30


def judge(source, *options):
    return subprocess.run(
        [PROGRAM, "judge", "--source", source, *options], capture_output=True
    ).stdout.decode()


def measure():
    flood, loop = STUDENTS / "endless-printing.c", STUDENTS / "endless-loop.c"
    right, wrong = SOLUTIONS / "getchar.c", STUDENTS / "swapped-bounds.c"
    times = race(3, right=partial(judge, right), flood=partial(judge, flood), wrong=partial(judge, wrong))
    what = "a wrong C program's report: time against a right one's"
    report(what, times["wrong"] / times["right"], "×", details=f"{times['wrong']:.1f} s")
    report("a flood of output: time against a right program", times["flood"] / times["right"], "×", at_most=5)
    report("an endless loop", seconds(partial(judge, loop)) / DEFAULT_TIME_LIMIT, "limits", at_most=3)
    with tempfile.TemporaryDirectory() as folder:
        measure_class(Path(folder))


def measure_class(folder):
    """A class of right and wrong programs in all four languages, of which two hang."""
    kinds = [SOLUTIONS / "right.py", SOLUTIONS / "getchar.c", *sorted(STUDENTS.glob("*.*"))]
    kinds = [path for path in kinds if path.suffix != ".js"]
    (sources := folder / "class").mkdir()
    for number, kind in zip(range(CLASS_SIZE), itertools.cycle(kinds), strict=False):
        shutil.copy(kind, sources / f"{number}-{kind.name}")
    alone = {}
    times = race(
        1,
        together=partial(judge, sources, "--csv", folder / "table.csv"),
        alone=lambda: alone.update({path.name: judge(path) for path in sources.iterdir()}),
    )
    report(
        f"{CLASS_SIZE} programs: time against as many single runs",
        times["together"] / times["alone"],
        "×",
        at_most=0.7,
        details=f"together {times['together']:.0f} s, alone {times['alone']:.0f} s",
    )
    rows = list(csv.DictReader((folder / "table.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert len(rows) == CLASS_SIZE
    differing = [row["file"] for row in rows if not alone[row["file"]].startswith(row["verdict"])]
    report("verdicts that differ from the single run's", len(differing), "", details=" ".join(differing))
