"""What holds for all texts."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from dungeon_studio.core import FormatError, dumps, loads
from dungeon_studio.core.text import parser
from dungeon_studio.core.text.decoding import decode
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.text.writer import encode, encoded_size
from support.checking import check
from support.strategies import dungeons

files = st.lists(dungeons(max_side=4, finished=False), max_size=3)
newlines = st.sampled_from(["\n", "\r\n"])
SCRAPS = [*"#.SEse01 \t\n\r,;x-…＃\xa0\u200b\ufeff\u2028\x1a\0\v", "\n\n", "```", "0 0 0", "1 1 2", "\\n", ""]
TO_FULL_WIDTH = str.maketrans("#.SE0123", "＃．ＳＥ０１２３")


@st.composite
def damaged(draw):
    """A canonical file, with or without its blank lines, after a few small edits."""
    text, random = dumps(draw(files)), draw(st.randoms(use_true_random=True))
    text = random.choice([text, text, text.replace("\n\n", "\n"), text.replace("\n", "\r\n")])
    for _ in range(random.randrange(3)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(SCRAPS) + text[at + random.randrange(2) :]
    return text.encode()


def in_any_layout(originals, random):
    pick = random.choice

    def respelt(text):
        return pick([text, text.lower(), text.translate(TO_FULL_WIDTH), text.replace("...", "…")])

    def spaced(parts):
        return pick([" ", "  ", "\t", ",", "; ", "\xa0"]).join(parts)

    lines = pick([[], ["Sample Input"], ["```text"], [str(len(originals))]])
    for dungeon in originals:
        header, *rows = dumps([dungeon]).splitlines()[:-1]
        header = respelt(spaced(header.split()))
        rows = [respelt(pick([row, row, spaced(row)])) for row in rows]
        lines += pick([[], [], ["Case #1:"], ["样例 2"]])
        match pick(["lines", "lines", "double-spaced", "flattened", "glued"]):
            case "lines":
                lines += [header, *pick([[], [""]])]
                between_levels = [""] * pick([0, 1, 2])
                lines += [line for row in rows for line in ([row] if row else between_levels)]
            case "double-spaced":
                lines += [line for row in [header, *rows] for line in (row, "")]
            case "flattened":
                lines.append(" ".join([header, *rows]))
            case "glued":
                lines.append(header + " " + "".join(dumps([dungeon]).split()[3:-3]))
    lines = (
        [*lines, *pick([["0 0 0"], ["0,0,0", "Sample Output", "Trapped!"], []])] if originals else ["0 0 0"]
    )
    padded = [
        pick(["", "", "  ", "\t", "\u200b"]) + line + pick(["", "", " ", ",,", "\xa0"]) for line in lines
    ]
    text = pick(["\n", "\r\n", "\r"]).join(padded) + pick(["", "\n", "\n\x1a"])
    return text.encode(pick(["utf-8", "utf-8-sig", "utf-16"]))


def outcome(data):
    try:
        reading = read(data)
    except FormatError as error:
        return str(error)
    return reading.dungeons, reading.header_lines, reading.notes


@given(files, newlines)
def test_write_then_read_is_the_identity(originals, newline):
    data = b"".join(encode(originals, newline))
    reading = read(data)
    assert (reading.dungeons, reading.notes, reading.newline) == (originals, [], newline)
    assert data.decode() == dumps(originals).replace("\n", newline)
    assert len(data) == sum(encoded_size(each, newline) for each in originals) + len("0 0 0" + newline)


@settings(max_examples=200)
@given(files, st.randoms(use_true_random=True))
def test_any_mix_of_harmless_layouts_gives_the_same_dungeons(originals, random):
    assert loads(in_any_layout(originals, random)) == originals


@settings(max_examples=200)
@given(damaged())
def test_the_fast_path_agrees_with_the_general_reader(data):
    with patch.object(parser, "read_as_array", return_value=None):
        general = outcome(data)
    assert outcome(data) == general


@settings(max_examples=200)
@given(st.binary() | st.lists(st.sampled_from(SCRAPS)).map("".join).map(str.encode) | damaged())
def test_any_bytes_give_dungeons_or_an_error_with_a_place_in_the_text(data):
    try:
        found = loads(data)
    except FormatError as error:
        lines = decode(data).split("\n")
        assert 1 <= error.line <= len(lines) and 1 <= error.column <= len(lines[error.line - 1]) + 1
    else:
        assert loads(dumps(found)) == found


@given(dungeons(), st.randoms(use_true_random=True), st.sampled_from(["", "..", "x"]))
def test_a_lost_added_or_foreign_cell_is_never_read(dungeon, rng, replacement):
    text = dumps([dungeon])
    at = rng.choice([index for index, character in enumerate(text) if character in "#.SE"])
    assert isinstance(outcome((text[:at] + replacement + text[at + 1 :]).encode()), str)


@settings(max_examples=300)
@given(damaged())
def test_check_finds_a_fault_in_the_layout_exactly_when_the_text_is_not_canonical(data):
    if isinstance(outcome(data), tuple):
        reading = read(data)
        is_canonical = data == b"".join(encode(reading.dungeons, reading.newline))
        layout_faults = [each for each in check(data) if not each.message.startswith("dungeon ")]
        assert bool(layout_faults) != is_canonical
