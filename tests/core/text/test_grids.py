"""Mazes in other symbols are refused, and become dungeons once each symbol has a meaning."""

import pytest

from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.grids import find_grid
from dungeon_studio.core.text.reader import loads, read
from support.data import DATA

ROOM = "1 5 6 ###### #S...# #.##.# #...E# ######"
MEANINGS = {" ": ".", "0": ".", "1": "#", "A": "S", "B": "E", "G": "E", "+": "#", "-": "#", "|": "#"}


def translated(text):
    return loads(find_grid(text).judge_text({each: each for each in "#.SE"} | MEANINGS))


@pytest.mark.parametrize(
    ("name", "named", "dungeon"),
    [
        ("letter-g-with-header", "found 'G'", "1 3 4 S..# .#.. ...E"),
        ("letters-a-b", "found a blank, 'A', 'B'", ROOM),
        ("spaces-for-open-with-header", "found a blank", ROOM),
        ("spaces-for-open", "found a blank", ROOM),
        ("spreadsheet-blank-cells", "found a blank", "1 3 5 ##### #S..# ###E#"),
        ("zero-one-commas", "found '0', '1'", "1 3 5 ..... ##.## ....."),
        ("zero-one-three-wide", "found '0', '1'", "1 3 3 ... ##. ..."),
        ("zero-one", "found '0', '1'", "1 3 4 ...# .#.. ...."),
    ],
)
def test_the_examples(name, named, dungeon):
    text = (DATA / f"other-letters/{name}.txt").read_text()
    with pytest.raises(FormatError, match=named):
        read(text)
    assert translated(text) == loads(dungeon)


def test_our_own_symbols_need_no_meanings():
    text = (DATA / "other-letters/two-number-header.txt").read_text()
    with pytest.raises(FormatError, match="write 1 3 4"):
        read(text)
    assert find_grid(text) is None
    assert find_grid("1,2,3\nS,.,#\n#,.,E\n") is None


@pytest.mark.parametrize(
    ("text", "dungeons"),
    [
        ("  +--+\n  A\n  |  B\n  +--+\n", "1 4 4 #### S... #..E ####"),
        ("3 3\n0 1 0\n0 1 0\n0 0 0\n", "1 3 3 .#. .#. ..."),
        ("[[A,1,0],\n [0,0,B]]\n", "1 2 3 S#. ..E"),
        ("A1\n00\n\n11\n0B\n", "2 2 2 S# .. ## .E"),
        ("1 2 2\nA0\n0B\n\n1 2 3\nA00\n11B\n\n0 0 0\n", "1 2 2 S. .E 1 2 3 S.. ##E"),
        ("#;A;#\n;;\n#;B;\n", "1 3 3 #S# ... #E."),
    ],
)
def test_other_layouts(text, dungeons):
    assert translated(text) == loads(dungeons)


@pytest.mark.parametrize(
    "text", ["", ",\n,", "Escaped in 3 minute(s).\nTrapped!\n", "Title\n1 2 3\nS..\n.E\n"]
)
def test_words_and_ragged_rows_are_no_grid(text):
    assert find_grid(text) is None
