"""The order in which people list file names."""

import re


def natural_key(name: str) -> list[tuple[list[str | int], str]]:
    """A sort key that puts 2 before 10, and ignores case.

    >>> sorted(["b/1.in", "10.in", "B.in", "2.in", "a.in"], key=natural_key)
    ['2.in', '10.in', 'a.in', 'b/1.in', 'B.in']
    """
    key = []
    for part in name.split("/"):
        pieces = re.split("([0-9]{1,100})", part.casefold())  # the odd ones are numbers
        key.append(([int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], part))
    return key
