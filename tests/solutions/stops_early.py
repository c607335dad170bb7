"""Ends after the first answer that begins with its argument."""

import sys

from right import minutes, read_grids

for answer in map(minutes, read_grids()):
    print(line := "Trapped!" if answer is None else f"Escaped in {answer} minute(s).")
    if line.startswith(sys.argv[1]):
        break
