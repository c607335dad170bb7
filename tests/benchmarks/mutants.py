"""Checks the rating of `strength` against real programs: one-line mutants of the right solutions.

Each mutant that the built-in tests catch should also be caught by any set that exposes all known mistakes.
"""

import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import permutations, zip_longest
from pathlib import Path

from measuring import FOLDER, report

from dungeon_studio.core import dumps, load, solve
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.generators.pitfalls import missing_pitfalls
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.samples import samples
from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.tester.inputs import built_in_tests

SOLUTIONS = [
    FOLDER.parent / "solutions" / "right.py",
    FOLDER.parent / "solutions" / "getchar.c",
    FOLDER / "contest.c",
]
MAX_BYTES = 2**29
MAX_PYTHON_SECONDS, MAX_C_SECONDS = 4, 0.2  # of CPU time: several times what the right solutions need

CONFUSED_NAMES = ("z", "y", "x"), ("dz", "dy", "dx"), ("levels", "rows", "columns"), ("head", "tail")
SLIPS = [
    *((rf"\b{one}\b", other) for names in CONFUSED_NAMES for one, other in permutations(names, 2)),
    *((rf" {re.escape(one)} ", f" {other} ")
      for pair in (("<", "<="), (">", ">="), ("==", "!="), ("+", "-"), ("and", "or"), ("&&", "||"))
      for one, other in permutations(pair)),
    (r"\b\d+\b", lambda number: str(int(number[0]) + 1)),
    (r"\b\d+\b", lambda number: str(int(number[0]) - 1)),
    (r"\b\d\d+\b", lambda number: str(int(number[0]) // 2)),
    (r"-1\b", "1"),
    (r"\bcontinue\b", "break"),
    (r"\bbreak\b", "continue"),
    (r"\bbreak\b", "return 0"),
    (r"\bwhile\b", "if"),
    (r"\bpopleft\b", "pop"),
    (r"\bint\b(?! main)", "char"),
    (r"(?<=    )int\b", "static int"),
    (r"minute\(s\)", "minutes"),
    (r"Trapped!", "Trapped"),
    (r"\b0 <= | < (levels|rows|columns)(?= and)", ""),  # a part of a condition is left out
    (r"(?<=[( ])\w+ [<>]=? \w+ \|\| | \|\| \w+ >= \w+(?=\))", ""),
    (r"\S.*", ""),  # a line is left out
]  # fmt: skip
"""Each is a pattern, and what stands in place of one match in a mutant."""


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        built_in = write_set(folder / "built-in", [built_in_tests()])
        sets = {name: write_set(folder / name, completed(files)) for name, files in weak_sets().items()}
        caught, missed = Counter(), Counter()
        for path in SOLUTIONS:
            assert passes(build(path.read_text(), folder / path.name), built_in)
            for line, source in mutants(path.read_text()).items():
                if (command := build(source, folder / path.name)) and not passes(command, built_in):
                    caught[path.name] += 1
                    if fooled := [name for name, files in sets.items() if passes(command, files)]:
                        missed.update(fooled)
                        print(f"{path.name}:{line}\n    passes: {', '.join(fooled)}")
    report(
        "mutants that the built-in tests catch",
        caught.total(),
        "",
        at_least=40,
        details=", ".join(f"{count} of {name}" for name, count in caught.items()),
    )
    for name in sets:
        report(f"of those, passing {name} plus pitfalls", missed[name], "")


def weak_sets():
    """Sets as a setter might begin them. Each is a list of files, and each file a list of dungeons."""
    return {
        "no dungeons": [[]],
        "the sample": [load(FOLDER.parent / "data" / "read" / "sample.in")],
        "ten small mazes": [generate("maze", (3, 9, 11), 1, count=10)],
        "ten mazes of 30": [generate("maze", (30, 30, 30), 2, count=10)],
        "ten files of one maze": [[each] for each in generate("maze", (5, 15, 15), 3, count=10)],
        "twenty random cubes": [generate("random", (8, 8, 8), 4, count=20)],
        "ten of wide rooms": [generate("rooms", (4, 20, 30), 5, count=10)],
        "ten of tall rooms": [generate("rooms", (3, 27, 12), 12, count=10)],
        "35 of any shape": [samples(Rng(1))[140:175]],
    }


def completed(files):
    """The files after Add Pitfalls."""
    added = missing_pitfalls(files)
    files = [*files[:-1], [*files[-1], *added]]
    assert all(strength(files).values())
    return files


def write_set(folder, files):
    """Write the inputs, and return each one's path with its lines of output."""
    folder.mkdir()
    tests = {}
    for number, dungeons in enumerate(files):
        (path := folder / f"{number}.in").write_text(dumps(dungeons))
        tests[path] = [f"{answer_line(solve(each).minutes)}\n".encode() for each in dungeons]
    return tests


def mutants(source):
    """The source of each mutant, by the number and the text of its changed line."""
    lines, found = source.splitlines(), {}
    for index, line in enumerate(lines):
        for pattern, slip in SLIPS:
            for match in re.finditer(pattern, line):
                changed = (
                    line[: match.start()] + (slip(match) if callable(slip) else slip) + line[match.end() :]
                )
                found[f"{index + 1}: {changed.strip()}"] = "\n".join(
                    [*lines[:index], changed, *lines[index + 1 :]]
                )
    return found


def build(source, path):
    """The command that runs the source; None if it does not compile."""
    path.write_text(source)
    if path.suffix == ".py":
        try:
            compile(source, path, "exec")
        except SyntaxError:
            return None
        return [sys.executable, "-S", "-u", path]
    program = path.with_suffix("")
    return (
        None
        if subprocess.run(["cc", "-w", path, "-o", program], capture_output=True).returncode
        else [program]
    )


def passes(command, tests):
    return all(_prints(command, path, lines) for path, lines in tests.items())


def _prints(command, path, lines):
    """Whether the program prints just these lines. It is stopped at the first wrong one."""

    def limit():
        signal.setitimer(
            signal.ITIMER_PROF, MAX_PYTHON_SECONDS if command[0] == sys.executable else MAX_C_SECONDS
        )
        resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with path.open() as input, subprocess.Popen(command, stdin=input, preexec_fn=limit, **streams) as process:
        if all(printed == wanted for printed, wanted in zip_longest(process.stdout, lines)):
            return process.wait() == 0
        process.kill()
        return False
