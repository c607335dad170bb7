import pytest

from dungeon_studio.core.tester.compare import Difference, Verdict, first_difference

RIGHT = "Escaped in 11 minute(s).\nTrapped!\n"


@pytest.mark.parametrize(
    "output",
    [
        RIGHT,
        RIGHT.rstrip(),
        RIGHT + "\n\n",
        RIGHT.replace("\n", "\r\n"),
        RIGHT.replace("\n", " \n"),
        "\ufeff" + RIGHT,
    ],
)
def test_line_ends_and_trailing_blanks_do_not_count(output):
    assert first_difference([11, None], output) is None


@pytest.mark.parametrize(
    ("minutes", "line"),
    [
        (11, "Escaped in 11 minute(s)"),
        (11, "Escaped in 11 minutes."),
        (11, " Escaped in 11 minute(s)."),
        (11, "Case 2: Escaped in 11 minute(s)."),
        (11, "Escaped in 11 minute(s).Trapped!"),
        (11, "11"),
        (None, "Trapped"),
        (None, "trapped!"),
    ],
)
def test_the_right_answer_in_other_words_is_wrong_wording(minutes, line):
    difference = first_difference([None, minutes], f"Trapped!\n{line}\n")
    assert (difference.index, difference.verdict, difference.actual) == (1, Verdict.WRONG_WORDING, line)


@pytest.mark.parametrize(
    ("minutes", "line"),
    [
        (11, "Escaped in 12 minute(s)."),
        (11, "Escaped in 111 minutes."),
        (11, "Escaped in -11 minute(s)."),
        (11, "Trapped!"),
        (None, "Escaped in 0 minute(s)."),
        (None, "None"),
    ],
)
def test_another_answer_is_a_wrong_answer(minutes, line):
    assert first_difference([minutes], line).verdict is Verdict.WRONG_ANSWER


def test_missing_surplus_and_blank_lines_are_described():
    wrong, nothing = Verdict.WRONG_ANSWER, "(no more output)"
    assert first_difference([11, None, None], RIGHT) == Difference(2, wrong, "Trapped!", nothing)
    assert first_difference([11], RIGHT) == Difference(0, wrong, nothing, "Trapped!", True)
    assert first_difference([], RIGHT).index == 0
    assert first_difference([], "\n") is None
    spaced = RIGHT.replace("\n", "\n\n")
    assert first_difference([11, None], spaced) == Difference(
        1, Verdict.WRONG_WORDING, "Trapped!", "(a blank line)"
    )


def test_a_line_is_shown_short_and_with_what_cannot_be_seen():
    assert first_difference([None], "Trapped!\0\x1b[2J").actual == r"Trapped!\x00\x1b[2J"
    assert len(first_difference([None], "9" * 10**6).actual) < 300
