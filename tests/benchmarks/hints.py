"""Prints the hints for 60 one-line mutants with a wrong answer, to be rated, and counts their maps."""

import random
import tempfile
from collections import defaultdict
from itertools import chain, zip_longest
from pathlib import Path

from measuring import FOLDER, report
from mutants import mutants

from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.inputs import built_in_input
from dungeon_studio.core.tester.session import run_tests
from dungeon_studio.core.tester.source import Source

COUNT = 60


def in_turns(found):
    """The mutants in a seeded order, one of each line in turn, or the moves would outweigh the rest."""
    by_line, rng = defaultdict(list), random.Random(2251)
    for line, source in rng.sample(list(found.items()), len(found)):
        by_line[line.partition(":")[0]].append((line, source))
    return filter(None, chain.from_iterable(zip_longest(*by_line.values())))


def measure():
    right, reports = (FOLDER / "coursework.cpp").read_text(), []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "main.cpp")
        for line, source in [("right", right), *in_turns(mutants(right))]:
            path.write_text(source)
            result = run_tests(Source.at(path), [built_in_input()], 1)
            assert line != "right" or result.verdict is Verdict.ACCEPTED
            if result.verdict is Verdict.WRONG_ANSWER:
                reports.append(result)
                print(line, *result.facts, *result.hints, sep="\n    ", flush=True)
            if len(reports) == COUNT:
                break
    shown = sum(bool(each.map and each.map.wrong) for each in reports)
    report(f"of {len(reports)} mutants, those that show on a map", shown, "", at_least=0.9 * COUNT)
    report("those with a hint", sum(bool(each.hints) for each in reports), "")
