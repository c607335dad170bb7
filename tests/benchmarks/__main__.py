"""Measures the product beside its alternatives. docs/performance.md gives the command and the figures."""

import argparse
import importlib
import platform

SECTIONS = (
    "solver",
    "process",
    "frames",
    "text_pane",
    "stalls",
    "memory",
    "testsets",
    "strength",
    "generators",
    "mutants",
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)"
)
chosen = parser.parse_args().sections or SECTIONS
if unknown := set(chosen) - set(SECTIONS):
    parser.error(f"there is no section {unknown.pop()}")
print(f"Python {platform.python_version()} on {platform.platform()}")
for section in chosen:
    print(f"\n{section}")
    importlib.import_module(section).measure()
