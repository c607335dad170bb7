"""Takes "minute(s)" for a choice, where the answer is 1."""

from right import minutes, read_grids

for answer in map(minutes, read_grids()):
    print("Trapped!" if answer is None else f"Escaped in {answer} minute{'(s)' if answer > 1 else ''}.")
