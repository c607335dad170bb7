"""A damaged text is refused, or else all its dungeons and rows come back, whatever stands round them.

For a longer run: `python tests/core/text/test_damage.py 100000`.
"""

import json
import re
import sys
from collections import Counter
from itertools import chain
from random import Random

import numpy as np
import pytest

from dungeon_studio.core import Dungeon, FormatError, dumps, loads

STRAYS = "#.SEse0123456789 \t\n\r,;xo-*/>?…＃\xa0\u200b\ufeff\u2028\x1a\0\v"
HEADER = re.compile(r"^(?=[1-9])", re.MULTILINE)


def flattened(text):
    return " ".join(text.split())


def with_margin(margin, text):
    return "".join(f"{margin}{line}\n" for line in text.splitlines())


def unclosed(text):
    return text.removesuffix("0 0 0\n").rstrip()


WRAPPERS = {
    "bare": lambda text: text,
    "flattened": flattened,
    "flattened among words": lambda text: f"Sample Input {flattened(text)} Sample Output",
    "flattened, rows glued": lambda text: "Input " + re.sub(r"(?<=\D) (?=\D)", "", flattened(text)),
    "flattened, cells apart": lambda text: "Input " + flattened(re.sub(r"(\D)", r"\1 ", text)),
    "flattened in tags, unclosed": lambda text: f"<code>{flattened(unclosed(text))}</code>",
    "page": lambda text: f"## Maze 3\n2021-03-14\n---|---\n<p>Input</p><pre>{text[:-1]}</pre>\nTrapped!\n",
    "tags, unclosed": lambda text: f"<pre>{unclosed(text)}</pre>",
    "fence": lambda text: f"```text\n{text}```\n",
    "fence on the header": lambda text: f"```{text[:-1]}```\n",
    "comment": lambda text: f"/*\n{with_margin(' * ', text)} */\n",
    "slashes": lambda text: with_margin("// ", text),
    "hashes": lambda text: with_margin("# ", text),
    "quotation": lambda text: with_margin("> ", f"Input: {text}"),
    "words before each header": lambda text: HEADER.sub("Next case: ", text),
    "JSON": lambda text: json.dumps({"input": text, "output": "Trapped!\n"}, indent=2),
    "C strings": lambda text: "char *input =\n" + "".join(f'  "{line}\\n"\n' for line in text.splitlines()),
}


MARKUP = [
    *"|-+>*\"'`~_=:,[](){}!•→ \t",
    "<br>",
    "<td>",
    "</td>",
    '<li class="row">',
    "&nbsp;",
    "[b]",
    r"\item ",
    r"\\",
]
CALLS = ['puts("', "row = ", "Row: ", "行", "lines.add('"]


def with_markup(text, random, pieces):
    """The text with markup before and after each line of some of its dungeons."""

    def markup():
        return "".join(random.choices(pieces, k=random.randrange(4)))

    def marked(part):
        same, varies = (markup(), markup()), random.randrange(2)
        sides = [(markup(), markup()) if varies else same for _ in part.splitlines()]
        return "".join(f"{a}{line}{b}\n" for line, (a, b) in zip(part.splitlines(), sides, strict=True))

    return "".join(marked(part) if random.randrange(3) else part for part in HEADER.split(text))


def random_dungeon(random):
    shape = [random.randint(1, 3) for _ in range(3)]
    cells = list(np.ndindex(*shape))
    if len(cells) == 1:
        return random_dungeon(random)
    density = random.random()
    walls = np.reshape([random.random() < density for _ in cells], shape)
    return Dungeon.from_walls(walls, *random.sample(cells, 2))


def damaged(wrap, text, random):
    """The wrapped text with a line lost or doubled, or a character lost, added, doubled or replaced."""
    if random.randrange(4) == 0:
        lines = text.splitlines(keepends=True)
        lines[random.randrange(len(lines))] *= random.choice([0, 2])
        return wrap("".join(lines))
    text, stray = wrap(text), random.choice(STRAYS)
    at = random.randrange(len(text))
    return text[:at] + random.choice(["", stray, stray + text[at], text[at] * 2]) + text[at + 1 :]


def outcome(originals, text):
    try:
        found = loads(text)
    except FormatError:
        return "refused"
    if [each.shape for each in found] != [each.shape for each in originals]:
        return "wrong"
    # One cell in the place of another makes a file that is as good as the first.
    changed_cells = sum(one != other for one, other in zip(dumps(found), dumps(originals), strict=True))
    return "whole" if changed_cells <= 1 else "wrong"


def trials(wrap, count, seed):
    """So many damaged texts, each with its outcome."""
    random = Random(seed)
    for done in range(count):
        if done % 10 == 0:
            originals = [random_dungeon(random) for _ in range(random.randint(1, 3))]
            text = dumps(originals)
            assert loads(wrap(text)) == originals
        broken = damaged(wrap, text, random)
        yield outcome(originals, broken), broken


def marked_trials(count, seed):
    """So many texts with arbitrary markup, each with its outcome. Half are damaged, and half have words."""
    random = Random(seed)
    for done in range(count):
        originals = [random_dungeon(random) for _ in range(random.randint(1, 3))]
        if done % 2:
            text = with_markup(dumps(originals), random, MARKUP + CALLS)
        else:
            text = damaged(lambda text: with_markup(text, random, MARKUP), dumps(originals), random)
        yield outcome(originals, text), text


def test_markup_on_each_line_is_refused_or_loses_nothing():
    results = list(marked_trials(3000, seed=1))
    assert [text for result, text in results if result == "wrong"] == []
    assert {result for result, _ in results} == {"refused", "whole"}


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_one_damage_is_refused_or_loses_nothing(wrapper):
    results = list(trials(WRAPPERS[wrapper], 300, seed=wrapper))
    assert [text for result, text in results if result == "wrong"] == []
    assert {result for result, _ in results} == {"refused", "whole"}


if __name__ == "__main__":
    count = int(sys.argv[1])
    wrapped = (trials(wrap, -(-count // len(WRAPPERS)), f"long {name}") for name, wrap in WRAPPERS.items())
    for name, results in ("wrapped", chain.from_iterable(wrapped)), ("marked", marked_trials(count, "long")):
        counts = Counter()
        for result, broken in results:
            counts[result] += 1
            if result == "wrong":
                print(repr(broken))
        print(name, counts)
