import pickle

import pytest

from dungeon_studio import core
from dungeon_studio.core import Dungeon, FormatError, dumps, load, loads, solve
from dungeon_studio.core.limits import MAX_INPUT_BYTES
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.core.text import parser
from dungeon_studio.core.text.decoding import decode
from dungeon_studio.core.text.notes import Leniency
from dungeon_studio.core.text.reader import read
from support.data import DATA

EXAMPLES = sorted([*DATA.glob("read/*.in"), *DATA.glob("pages/*.in"), *DATA.glob("plain/*.txt")])
CANONICAL = "2 2 3\nS..\n##.\n\n...\nE##\n\n0 0 0\n"
DUNGEON = Dungeon.from_walls([[[0, 0, 0], [1, 1, 0]], [[0, 0, 0], [0, 1, 1]]], (0, 0, 0), (1, 1, 0))


def refusal(text):
    with pytest.raises(FormatError) as raised:
        read(text)
    return raised.value


def test_the_public_names():
    assert core.__all__ == ["Dungeon", "FormatError", "dumps", "load", "loads", "solve"]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_gives_its_answers(path):
    answers = [answer_line(solve(dungeon).minutes) for dungeon in load(path)]
    assert answers == path.with_suffix(".out").read_text().splitlines()


@pytest.mark.parametrize(
    "text",
    [
        CANONICAL,
        CANONICAL.encode("utf-8-sig"),
        CANONICAL.encode("utf-16"),
        CANONICAL.encode("utf-32"),
        CANONICAL.encode("utf-16-le"),
        ("\ufeff" + CANONICAL).encode("utf-32-be"),
        ("\ufeff" + CANONICAL).encode("utf-16-be"),
        CANONICAL.replace("\n", "\u2029"),
        CANONICAL.rstrip() + "\x1a\x1a",
        "\n\n02  2 3\r\n\r\n\tS..\r##. \n;;;\n\u200b...\nE##,\n0 0 0\n \n",
    ],
)
def test_layouts_that_need_no_note(text):
    reading = read(text)
    assert (reading.dungeons, reading.notes) == ([DUNGEON], [])


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        ("S..\n", "S..\n\n", Leniency.BLANK_IN_LEVEL, 3),
        ("0 0 0\n", "", Leniency.NO_TERMINATOR, 7),
        ("E", "e", Leniency.LOWER_CASE, 6),
        ("2 2 3", "２\u3000２\u3000３", Leniency.FULL_WIDTH, 1),
        ("...", "…", Leniency.ELLIPSIS, 5),
        ("##.", "#, #, .", Leniency.SEPARATED, 3),
        ("2 2 3", "2\t2\t3", Leniency.SEPARATED, 1),
        ("3\nS..", "3 S..", Leniency.FLATTENED, 1),
        ("3\nS..\n##.\n\n...\nE##\n\n", "3S..##....E##", Leniency.FLATTENED, 1),
        ("2 2 3", "# Test 1, size 2 2 3.\n2 2 3", Leniency.OTHER_TEXT, 1),
        ("2 2 3", "2024 12 25 Sample\n2 2 3", Leniency.OTHER_TEXT, 1),
        ("2 2 3", "输入样例：\n2 2 3", Leniency.OTHER_TEXT, 1),
        ("0 0 0", "~~~~\n0 0 0", Leniency.OTHER_TEXT, 8),
        ("2 2 3", "1\n2 2 3", Leniency.COUNT, 1),
        ("0 0 0", "0 0 0 Sample Output", Leniency.UNREAD_TEXT, 8),
        ("0 0 0", "0 0 0\n\n0 0 0\n\0", Leniency.UNREAD_TEXT, 10),
        ("0 0 0", "0 0 0\nCase 2:\n1 1 2\n\nSE", Leniency.UNREAD_DUNGEONS, 9),
        ("0 0 0", "0 0 0 1 1 2 SE", Leniency.UNREAD_DUNGEONS, 8),
    ],
)
def test_each_leniency_is_noted(old, new, kind, line):
    reading = read(CANONICAL.replace(old, new))
    assert reading.dungeons == [DUNGEON]
    assert [(note.kind, note.line) for note in reading.notes] == [(kind, line)]
    assert reading.loses_text == (kind.name in ("OTHER_TEXT", "COUNT", "UNREAD_TEXT", "UNREAD_DUNGEONS"))
    assert bool(reading.unread_dungeons) == (kind is Leniency.UNREAD_DUNGEONS)


def test_one_note_counts_all_lines_of_its_kind():
    (note,) = read(CANONICAL.lower()).notes
    assert str(note) == "line 2: lower-case s or e stands for S or E (2 lines)"


def test_a_spreadsheet_may_have_a_margin():
    assert loads(",,1,1,2\n,,S,E\n") == loads("1 1 2\nSE\n")


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("1 1 3\nS.\n", 2, 3, "expected 3 cells in row 1 of level 1, found 2"),
        ("1 1 2\nS , . , E\n", 2, 9, "found 3"),
        ("1 2 2\nS. .E\n", 2, 4, "found 4"),
        ("1 1 5\n\u200bS…X\n", 2, 4, "found 'X'"),
        ("1 1 3\nI#S\n", 2, 1, "found 'I'"),
        ("1 1 3\nS·E\n", 2, 2, "U+00B7"),
        (b"1 1 5\nS\x85E\n", 2, 2, "not UTF-8"),
        ("1 1 3\nS\t\t.\tE\n", 2, 3, "empty field"),
        ("1,1,2\n,S,E\n", 2, 1, "empty field"),
        ("1,1,2,S,,E", 1, 9, "empty field"),
        ("1,,1,2\nSE\n", 1, 1, "expected a header"),
        ("2 1 2\nS.\nLevel 2\n.E\n", 3, 1, "found 'L'"),
        ("1 2 2\nSE\n\n", 3, 1, "the end of the text"),
        ("1 2 3 S. ...E", 1, 7, "one cell or whole rows"),
        ("1 2 2 S .. E", 1, 9, "one cell or whole rows"),
        ("1 2 2 S . .\nE", 1, 12, "in row 2 of level 1, found 1"),
        ("1 1 2 SE..", 1, 7, "found 4"),
        ("1 1 2 SE ..", 1, 10, "left over"),
        ("1 2 2 SE 0 0 0", 1, 10, "row 2 of level 1, found '0 0 0'"),
        ("1 1 2 SE\n1 1 3 I#S\n", 2, 7, "dungeon 2: expected a cell"),
        ("1 1 2 SE\n1 1 3 SXE\n", 2, 8, "found 'X'"),
        ("1 1 2 SE Case 2: 1 1 3 SE", 1, 24, "one cell or whole rows"),
        ("1 1 3\nS#Example\n", 2, 4, "found 'x'"),
        ("1 1 2\nSE\n1 3 S#E 0 0 0", 3, 1, "expected a header"),
        ("Input\n1 2 3\nOutput\n1 1 2\nSE", 3, 1, "found 'O'"),
        (" * 1 1 2\n * SE\n * ..\n", 3, 4, "left over"),
        (" * 1 2\n * SE\n * 1 1 2\n * SE\n", 1, 2, "expected a header"),
        ("// 1 1 3\n// S?E\n", 2, 5, "found '?'"),
        ("Title\n0 0 0\n1 0 1\n", 1, 1, "no dungeon was found"),
        ("Input 1 3 S#E 1 1 2 SE", 1, 7, "expected a header"),
        ("Input 1 2 1 1S E", 1, 9, "expected a header"),
        ("Input 3 1 1 2 S E", 1, 9, "expected a header"),
        ("1 1 2 SE 1 1 2 3S</code>", 1, 10, "expected a header"),
        (" * 1 2 3\n * S#E\n …* .##\n", 3, 3, "left over"),
        ('"1 1 2.nES\\n1 1 2\\nSE"', 1, 8, "found 'n'"),
        ('"1 1 23nSE\\n1 1 2\\nSE"', 1, 4, "expected a header"),
        ('"1 2 1\\nExnS\\n1 1 2\\nSE"', 1, 9, "left over"),
        ("-1 1 2\nSE\n", 1, 1, "expected a header"),
        (b"1\xa01\xa02\xa0SE\n0 0 0", 1, 1, "expected a header"),
        ("Case 1: 1 2\nSE\n", 2, 1, "left over"),
        ("<pre>1 1 3\n\n1 1 2\nSE", 1, 6, "expected a row of cells"),
        ("<pre>S#E\n\n1 1 2\nSE", 1, 6, "left over"),
        ("1 1 3\nS#E\n...</pre>", 3, 1, "left over"),
        ("Input 1 1 2 S . E Output", 1, 17, "left over"),
        ('{\n "input": "1 2 3\\nS#E\\r\\n.x.\\n"}', 2, 27, "found 'x'"),
        ('"1 2 2\\n"\n  "S.\\n"\n  "ES\\n"', 3, 5, "the first is at line 2, column 4"),
        ("1 1 2.5\nSE\n", 1, 1, "whole numbers"),
        ("1 1 2 2\nSE\n", 1, 1, "three whole numbers"),
        ("2\n1 1 2\nSE\n0 0 0\n", 1, 1, "number of dungeons, which is 1"),
        ("1 2 2\nSE\ne.\n", 3, 1, "the first is at line 2, column 2"),
        ("4 2 1\nS\n.\n.\n.\n\n.\n.\n.\nE\n", 6, 1, "swapped"),
        ("3 2 1\n\nS\n\n.\n\n.\n\n\n\n.\n\n.\n\nE\n", 8, 1, "swapped"),
        ("1 1 4097\n", 1, 1, "at most 4,096"),
        ("257 256 256\n", 1, 1, "at most 16,777,216"),
        pytest.param("1 1 " + "9" * 5000, 1, 1, "no dungeon", id="endless number"),
        ("Hello\n", 1, 1, "no dungeon"),
        (" \n\n", 1, 1, "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 3, 1, "binary"),
        ("1 1 2\nSE\nlog\0\n", 3, 4, "binary"),
    ],
)
def test_a_refusal_gives_place_and_cause(text, line, column, words):
    error = refusal(text)
    assert (error.line, error.column) == (line, column)
    assert words in error.cause


@pytest.mark.parametrize(
    "text",
    [
        "Case 1: 1 2 2\nS.\n#E\n0 0 0",
        "Sample Input 1 1 2 2 S. #E 0 0 0 Sample Output 1",
        "<pre>1 2 2\nS.\n#E</pre>\n0 0 0",
        "`1 2 2 S. #E`\n0 0 0",
        "1 2 2\nS .\n# E Escaped in 2\n0 0 0",
        "// 1 2 2\n//S.\n// #E\n//\n// 0 0 0",
        "> > Input: 1 2 2\n> > S.\n> > #E\n> > 0 0 0",
        "# 1 2 2\n# S.\n# #E\n#\n# 0 0 0",
        "The input ends with 0 0 0\n// 0 0 0 ends it\n1 2 2\nS.\n#E\n0 0 0",
        "7\nLimit\n1 s\n1.\n2021.03.14\n256 64 30 MB\n****\n1 2 2\nS.\n#E\n7\n0 0 0",
        "v1.2.\n### Input\nFor i = 1, 2, ..., n, S is at (1, 1, 2). 1.5 s, 1 2 YES\n1 2 2\nS.\n#E\n0 0 0",
        "Commit 3a5ee7, 3a5bee, aB3x5SE9\n1 2 2\nS.\n#E\n0 0 0",
        "Needs 2.6.\n.. note\nFor v3.2.\nSee Java SE\n2.1 Use\n1 2 2\nS.\n#E\n## Notes\n0 0 0",
        "1 2 2 S. #E see above\n0 0 0",
        r'printf("%d\n", n); // "1 2 2\r\nS.\r\n#E\r\n0 0 0"',
        "'1 2 2\\n' +\n'S.\\n\\\n#E\\n0 0 0'",
        "Posted 2021 3 14\n# Title\nTests 1, 2, 3 see below\n1 2 2\nS.\n#E\n0 0 0",
    ],
)
def test_a_dungeon_is_found_in_other_text_with_one_note(text):
    reading = read(text)
    assert reading.dungeons == loads("1 2 2 S. #E")
    kinds = [note.kind for note in reading.notes]
    assert kinds.count(Leniency.OTHER_TEXT) == 1 and Leniency.NO_TERMINATOR not in kinds


def test_the_only_row_may_have_a_tag_after_it():
    assert loads("<pre>1 1 3\nS#E</pre>") == loads("<b>1 1 3 S#E</b>") == loads("1 1 3 S#E")


@pytest.mark.parametrize(
    ("name", "line", "column"),
    [
        ("header-glued-to-row", 1, 3),
        ("one-line-damaged-header", 1, 17),
        ("one-line-rows-left-over", 1, 15),
        ("typo-after-tag", 2, 3),
    ],
)
def test_the_remains_of_a_dungeon_are_refused_at_their_place(name, line, column):
    error = refusal((DATA / f"remains/{name}.in").read_bytes())
    assert (error.line, error.column) == (line, column)


def test_written_line_ends_leave_the_lines_numbered_as_in_the_file():
    reading = read('puts("a\\nb");\n1 1 2\\nSE\\n1 1 2\\nSE\n1 1 2\nse\n0 0 0')
    assert reading.header_lines == [2, 2, 3]
    lines = {note.kind: note.line for note in reading.notes}
    assert lines == {Leniency.OTHER_TEXT: 1, Leniency.WRITTEN_LINE_END: 1, Leniency.LOWER_CASE: 4}


def test_the_cause_can_leave_out_the_number_of_the_dungeon():
    with pytest.raises(FormatError) as raised:
        read("1 1 2\nSx", name_dungeon=False)
    assert refusal("1 1 2\nSx").cause == f"dungeon 1: {raised.value.cause}"


def test_the_input_of_another_problem_is_refused():
    assert "no dungeon was found" in refusal((DATA / "pages/another-problem.refuse").read_bytes()).cause


def test_blocks_that_divide_a_level_are_no_sign_of_swapped_sides():
    assert loads("1 4 1\nS\n.\n\n.\nE\n")[0].shape == (1, 4, 1)


def test_only_the_terminator_is_a_file_without_dungeons():
    assert loads("0 0 0") == []


def test_an_unfinished_dungeon_is_read():
    assert loads("1 1 2\n#E\n") == [Dungeon.from_walls([[[1, 0]]], None, (0, 0, 1))]


def test_header_lines_count_every_kind_of_line():
    assert read("Title\n\n2 1 1\nS\n\nE\n\n2 1 1\nS\nE\n 1 1 2 SE 1 1 2 SE").header_lines == [3, 8, 11, 11]


@pytest.mark.parametrize(("line_end", "kept"), [("\n", "\n"), ("\r\n", "\r\n"), ("\r", "\n")])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_crlf_is_kept(line_end, kept, encoding):
    assert read(CANONICAL.replace("\n", line_end).encode(encoding)).newline == kept


def test_decoded_text_has_the_fault_where_the_error_says():
    data = "Título\r1 2 4\r\nS…\r\n\xa0.E?.\r\n".encode("utf-16")
    error = refusal(data)
    assert decode(data).split("\n")[error.line - 1][error.column - 1] == "?"


def test_too_many_dungeons(monkeypatch):
    monkeypatch.setattr(parser, "MAX_DUNGEONS", 3)
    assert len(loads("1 1 2\nSE\n" * 3)) == 3
    assert refusal("1 1 2\nSE\n" * 4).line == 7


def test_too_much_input(tmp_path):
    assert "256 MiB" in refusal(bytes(MAX_INPUT_BYTES + 1)).cause
    with (tmp_path / "huge.in").open("wb") as file:
        file.truncate(MAX_INPUT_BYTES + 1)
    with pytest.raises(FormatError, match="256 MiB"):
        load(tmp_path / "huge.in")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \n", " "])
def test_progress_rises_and_can_cancel(line_end):
    text = dumps([DUNGEON] * 3000).replace("\n", line_end)
    fractions = []
    read(text, fractions.append)
    assert len(fractions) > 3 and fractions == sorted(fractions) and 0.7 < fractions[-1] <= 1

    def cancel(fraction):
        if fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        read(text, cancel)


def test_an_error_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(FormatError(2, 3, "why")))
    assert (error.line, error.column, str(error)) == (2, 3, "line 2, column 3: why")


@pytest.mark.parametrize(("name", "line"), [("line-breaks", 2), ("table", 2)])
def test_markup_on_its_lines_does_not_hide_a_dungeon(name, line):
    assert refusal((DATA / f"hidden/{name}.in").read_bytes()).line == line


def test_an_ellipsis_a_rule_and_a_table_of_moves_are_harmless():
    assert load(DATA / "hidden/harmless-lines.in") == loads("1 1 3 S.E")


@pytest.mark.parametrize("text", ["0 0 0\nHello", "Hello\n0 0 0", "0 0 0\n1 1 2\nSE", "0 0 0 1\n"])
def test_text_with_no_dungeon_is_refused(text):
    assert "no dungeon was found" in refusal(text).cause


@pytest.mark.parametrize(
    "path", sorted(DATA.parent.glob("solutions/students/*.*")), ids=lambda path: path.name
)
def test_a_program_before_the_sample_is_skipped(path):
    assert loads(path.read_bytes() + b"\n" + CANONICAL.encode()) == [DUNGEON]
