"""Measures the product beside its alternatives. docs/performance.md gives the command and the figures."""

import argparse
import importlib
import platform

from against import compare

SECTIONS = (
    "solver",
    "process",
    "frames",
    "text_pane",
    "stalls",
    "memory",
    "testsets",
    "strength",
    "tester",
    "generators",
    "mutants",
    "hints",
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)"
)
parser.add_argument("--against", metavar="COMMIT", help="print each reading beside that commit's")
parser.add_argument("--rounds", type=int, default=3, help="the turns of each with --against (default: 3)")
arguments = parser.parse_args()
chosen = arguments.sections or SECTIONS
if unknown := set(chosen) - set(SECTIONS):
    parser.error(f"there is no section {unknown.pop()}")
print(f"Python {platform.python_version()} on {platform.platform()}")
if arguments.against:
    compare(arguments.against, chosen, arguments.rounds)
else:
    for section in chosen:
        print(f"\n{section}")
        importlib.import_module(section).measure()
