import pytest

from dungeon_studio.core import FormatError
from dungeon_studio.core.editing.transforms import blank
from dungeon_studio.core.text.check import Finding
from dungeon_studio.core.text.writer import dumps
from support.checking import check

CANONICAL = "2 2 2\nS.\n#.\n\n..\nE#\n\n1 1 2\nSE\n\n0 0 0\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_canonical_text_passes_with_either_line_end(line_end):
    assert check(CANONICAL.replace("\n", line_end).encode()) == []


@pytest.mark.parametrize(
    ("old", "new", "place", "dungeon", "words"),
    [
        ("#.\n", " #.\n", (3, 1), 0, "indented"),
        ("1 1 2", " 1 1 2", (8, 1), 1, "indented"),
        ("SE", "SE ", (9, 3), 1, "ends in blanks"),
        ("SE", "S\u200bE", (9, 2), 1, "invisible"),
        ("SE", "sE", (9, 1), 1, "lower-case"),
        ("1 1 2", "1 1 02", (8, 1), 1, "three plain numbers"),
        ("#.\n\n", "#.\n", (4, 1), 0, "blank line is missing"),
        ("E#\n\n", "E#\n", (7, 1), 1, "blank line is missing"),
        ("SE\n\n", "SE\n", (10, 1), None, "blank line is missing"),
        ("#.\n\n", "#.\n\n\n", (5, 1), 0, "expected no blank line"),
        ("2 2 2\n", "2 2 2\n\n", (2, 1), 0, "expected no blank line"),
        ("S.\n", "S.\n\n", (3, 1), 0, "middle of a level"),
        ("1 1 2", "Case 2:\n1 1 2", (8, 1), None, "outside the dungeons"),
        ("0 0 0\n", "", (10, 1), None, "0 0 0 is missing"),
        ("0 0 0\n", "0 0 0", (11, 1), None, "no line end"),
        ("0 0 0\n", "0 0 0\n\n", (12, 1), None, "after 0 0 0"),
        ("0 0 0\n", "0 0 0\n\x1a", (12, 1), None, "Ctrl-Z"),
        ("#.\n", "#.\r\n", (3, 1), None, "end in LF, found CRLF"),
        ("\n", "\r", (1, 1), None, "found CR"),
        ("2 2 2", "\ufeff2 2 2", (1, 1), None, "byte order mark"),
        ("SE", "S.", (8, 1), 1, "dungeon 2 has no exit"),
    ],
)
def test_each_departure_is_one_fault(old, new, place, dungeon, words):
    (finding,) = check(CANONICAL.replace(old, new).encode())
    assert ((finding.line, finding.column), finding.dungeon, finding.is_fault) == (place, dungeon, True)
    assert words in finding.message


def test_a_run_of_lines_is_one_finding_and_separate_lines_are_not():
    text = CANONICAL.replace("S.\n#.", " S.\n #.").replace("E#", " E#")
    assert [(finding.line, finding.message) for finding in check(text.encode())] == [
        (2, "the line is indented (2 lines)"),
        (6, "the line is indented"),
    ]


def test_the_longest_side_can_be_chosen():
    data = b"1 1 31\nSE" + b"." * 29 + b"\n\n0 0 0\n"
    assert check(data) == [Finding(1, 1, "dungeon 1 is 1×1×31, but a side may be at most 30", 0, True)]
    assert check(data, max_side=31) == []


def test_a_repeated_dungeon_is_only_a_remark():
    data = b"1 1 2\nSE\n\n" * 2 + b"0 0 0\n"
    assert check(data) == [Finding(4, 1, "dungeon 2 repeats dungeon 1", 1, False)]


def test_unreadable_text_is_an_error():
    with pytest.raises(FormatError):
        check(b"1 1 2\nS\n")


@pytest.mark.parametrize("shape", [(31, 1, 2), (1, 31, 2), (1, 2, 31)])
def test_the_limit_holds_for_each_of_the_three_sides(shape):
    (finding,) = check(dumps([blank(shape)]).encode())
    assert "a side may be at most 30" in finding.message
