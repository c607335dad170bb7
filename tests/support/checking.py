"""What `check` finds in the text of one file."""

from dungeon_studio.core.limits import JUDGE_SIDE
from dungeon_studio.core.progress import no_progress
from dungeon_studio.core.text.check import findings_of
from dungeon_studio.core.text.reader import read


def check(data, max_side=JUDGE_SIDE):
    return findings_of(data, read(data, strict=True), max_side, no_progress)
