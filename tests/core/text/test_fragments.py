import pytest
from hypothesis import given

from dungeon_studio.core import Dungeon, FormatError, dumps, loads
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.text.fragments import is_rows, read_rows, rows_text
from dungeon_studio.core.text.reader import read
from support.strategies import dungeons


@given(dungeons(finished=False))
def test_rows_come_back_as_they_were_written(dungeon):
    assert not is_rows(dumps([dungeon]))
    assert read_rows(rows_text(dungeon)) == dungeon


@pytest.mark.parametrize("text", ["1,1,2,S,E", "１\u3000１\u3000２\nSE", "3 4\nS..E", "#S #\n# E#"])
def test_odd_and_faulty_headers_and_blanks_for_cells_are_left_to_the_reader(text):
    assert not is_rows(text)


@given(dungeons())
def test_rows_with_s_and_e_are_a_dungeon_whose_size_is_noted(dungeon):
    reading = read(rows_text(dungeon))
    assert reading.dungeons == [dungeon] and not reading.loses_text
    assert [note.message for note in reading.notes] == [
        f"there is no header, so the size is taken to be {size_text(dungeon.shape)}"
    ]


@pytest.mark.parametrize(
    "text", ["S..\n...\n", "S.\n.E\n0 0 0\n", "S.\n..\n\n.E\n", "S.E\n.E.\n", "S.E\n..\n"]
)
def test_rows_that_are_not_one_whole_dungeon_are_refused(text):
    with pytest.raises(FormatError):
        read(text)


def test_rows_are_written_plainly():
    assert rows_text(loads("2 2 2 S# .. #. .E")[0]) == "S#\n..\n\n#.\n.E\n"


@pytest.mark.parametrize("text", ["#.S\n..#\n", "```\r\n #,.,s\r\n ．．＃\r\n```"])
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
