"""Timing and reporting."""

import subprocess
import time
from pathlib import Path
from statistics import median

FOLDER = Path(__file__).parent


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def race(rounds, **runners):
    """Each runner's median time. They take turns, so that a slow spell of the machine hits all alike."""
    times = [[seconds(work) for work in runners.values()] for _ in range(rounds)]
    return dict(zip(runners, map(median, zip(*times, strict=True)), strict=True))


def report(what, value, unit, at_most=None, at_least=None, details=""):
    target = ""
    if at_most or at_least:
        met = value <= at_most if at_most else value >= at_least
        target = f"{'<=' if at_most else '>='} {at_most or at_least:g} {'met' if met else 'MISSED'}"
    print(f"  {what:<58}{value:9.2f} {unit:<7}{target:<17}{details}", flush=True)


def compile_c(name, output, *options):
    subprocess.run(["cc", "-O2", *options, "-o", output, FOLDER / name], check=True)
    return output
