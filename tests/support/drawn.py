"""Dungeons written as one line: rows set apart by spaces, and levels by slashes."""

from dungeon_studio.core import dumps, loads


def dungeon(picture):
    levels = [level.split() for level in picture.split("/")]
    rows = "\n".join(row for level in levels for row in level)
    return loads(f"{len(levels)} {len(levels[0])} {len(levels[0][0])}\n{rows}\n")[0]


def picture(dungeon):
    body = dumps([dungeon]).partition("\n")[2].removesuffix("\n\n0 0 0\n")
    return body.replace("\n\n", " / ").replace("\n", " ")
