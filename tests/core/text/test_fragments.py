import pytest
from hypothesis import given

from dungeon_studio.core import Dungeon, FormatError, dumps, loads
from dungeon_studio.core.text.fragments import has_header, read_rows, rows_text
from support.strategies import dungeons


@given(dungeons(finished=False))
def test_only_judge_text_has_a_header(dungeon):
    assert has_header(dumps([dungeon]))
    assert not has_header(rows_text(dungeon))


@pytest.mark.parametrize("text", ["1,1,2,S,E", "１\u3000１\u3000２\nSE", "3 4\nS..E", "Case 2: 1 1 2 SE"])
def test_odd_and_faulty_headers_are_left_to_the_reader(text):
    assert has_header(text)


def test_rows_are_written_plainly():
    assert rows_text(loads("2 2 2 S# .. #. .E")[0]) == "S#\n..\n\n#.\n.E\n"


@pytest.mark.parametrize("text", ["#.S\n..#\n", "```\r\n #,.,s\r\n\r\n ．．＃\r\n```"])
def test_rows_are_read_as_leniently_as_files(text):
    assert read_rows(text) == Dungeon.from_walls([[[1, 0, 0], [0, 0, 1]]], (0, 0, 2))


@pytest.mark.parametrize(
    ("text", "place"),
    [("", (1, 1)), ("##\n#\n", (2, 2)), ("#x", (1, 2)), ("S.\n.S", (2, 2)), ("#\n" * 4097, (4097, 1))],
    ids=["empty", "ragged", "unknown", "second start", "too tall"],
)
def test_bad_rows_are_refused(text, place):
    with pytest.raises(FormatError) as raised:
        read_rows(text)
    assert (raised.value.line, raised.value.column) == place
