"""The readings of this checkout beside those of another commit, taken in turns on one machine."""

import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from measuring import FOLDER

READING = re.compile(r"^  (.+?) +(\d+\.\d\d) (\S+)", re.MULTILINE)


def readings(benchmarks, section, **environment):
    command = [sys.executable, benchmarks, section]
    output = subprocess.check_output(command, env=os.environ | environment, encoding="utf-8")
    return {(what, unit): float(value) for what, value, unit in READING.findall(output)}


def compare(commit, sections, rounds):
    """The other commit runs its own benchmark on its own code, with this environment's libraries."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=FOLDER.parents[1])
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        other = Path(scratch, "dungeon_studio")  # so that its core and gui are found before ours
        files.extractall(other, filter="data")
        (other / "__init__.py").touch()
        for section in sections:
            ours, theirs = defaultdict(list), defaultdict(list)
            for _ in range(rounds):
                for key, value in readings(other / "tests/benchmarks", section, PYTHONPATH=scratch).items():
                    theirs[key].append(value)
                for key, value in readings(FOLDER, section).items():
                    ours[key].append(value)
            print(f"\n{section + f', medians of {rounds}':<60}{'here':>9}{commit:>10}{'ratio':>15}")
            for what, unit in ours:
                if (what, unit) in theirs:
                    here, there = median(ours[what, unit]), median(theirs[what, unit])
                    print(f"  {what:<58}{here:9.2f}{there:10.2f} {unit:<7}{here / there:7.2f}", flush=True)
