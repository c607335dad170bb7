"""`generate --minutes` for a class of thirty, beside the same request without the option."""

import subprocess
import sys
from functools import partial

from measuring import race, report

from dungeon_studio.core.generators.catalog import generate

PROGRAM = [sys.executable, "-c", "from dungeon_studio.gui.launch import main; exit(main())"]


def command(kind, *options, status=0):
    arguments = ["generate", kind, "--size", 3, 7, 7, "--seed", 1, "--count", 30, *options]

    def run():
        assert subprocess.run([*PROGRAM, *map(str, arguments)], capture_output=True).returncode == status

    return run


def report_ratio(what, times, at_most):
    details = ", ".join(f"{name} {time * 1000:.1f} ms" for name, time in times.items())
    report(what, times["exact"] / times["any"], "×", at_most=at_most, details=details)


def measure():
    for kind, minutes in ("maze", 30), ("rooms", 12), ("random", 14):
        name = f"30 of {kind} 3×7×7, --minutes {minutes}"
        times = race(3, any=command(kind), exact=command(kind, "--minutes", minutes))
        report_ratio(f"{name}: the command", times, at_most=3)
        thirty = partial(generate, kind, (3, 7, 7), seed=1, count=30)
        times = race(15, any=thirty, exact=partial(thirty, minutes=range(minutes, minutes + 1)))
        report_ratio(f"{name}: without start-up", times, at_most=3)
    refusal = race(3, refusal=command("maze", "--minutes", 100, status=2))["refusal"]
    report("refusing --minutes 100 for a maze of 3×7×7", refusal, "s")
