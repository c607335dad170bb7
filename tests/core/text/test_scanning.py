import random
import re

import pytest

from dungeon_studio.core.text import cells, fragments, scanning, syntax


@pytest.mark.parametrize(
    "pattern",
    [cells.UNKNOWN, cells.EMPTY_FIELD, syntax._SIZE_AND_WORD, fragments._TWO_NUMBERS, re.compile("[1][2]")],
    ids=lambda pattern: pattern.pattern[:12],
)
def test_steps_never_change_what_is_found(monkeypatch, pattern):
    rng, found = random.Random(1), 0
    for _ in range(500):
        monkeypatch.setattr(scanning, "STEP", rng.randint(1, 9))
        text = "".join(rng.choices("1122   ,,\t\n.#Sx", k=60))
        at, end = rng.randrange(20), rng.randrange(30, 70)
        expected = [(each.span(), each.groups()) for each in pattern.finditer(text, at, end)]
        assert [(each.span(), each.groups()) for each in scanning.matches(pattern, text, at, end)] == expected
        found += len(expected)
    assert found > 20
