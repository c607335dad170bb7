import re

import pytest

from dungeon_studio.core import solve
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.mistakes.table import MISTAKES
from dungeon_studio.core.mistakes.trace import Trace
from dungeon_studio.core.tester import runner, shrink
from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.session import run_tests
from support.drawn import dungeon
from support.solutions import FOLDER, MOVES, WITH_MISTAKE, python, report_on, solution, variant

TINY = [dungeon("SE")]
RIGHT = "import sys; sys.stdin.read(); print('Escaped in 1 minute(s).')"
NEED_ROOM = {"late-marking", "small-counter", "small-infinity", "small-queue", "deep-recursion"}

HINTED_BY_THE_RUN = {
    "reads_a_named_file": (Verdict.WRONG_ANSWER, ["never read standard input"]),
    "floods stdout": (Verdict.WRONG_ANSWER, ["never read standard input"]),
    "first_only": (Verdict.WRONG_ANSWER, ["only the first dungeon"]),
    "wrong_wording": (Verdict.WRONG_WORDING, ["exactly the expected line"]),
    "crash_and_wording": (
        Verdict.RUNTIME_ERROR,
        ["and then the program crashes", "exactly the expected line"],
    ),
    "recursive_depth_first": (Verdict.WRONG_ANSWER, ["depth-first"]),
    "counts_dequeues": (Verdict.WRONG_ANSWER, ["too high", "more than a minute"]),
}
SEEN = {
    **{f"missing-{move}": f"makes no move {move}." for move in MOVES},
    "diagonal": "also moves north-west, north-east, south-west, south-east.",
    "outside-north": "beyond the first row",
    "outside-south": "beyond the last row",
    "outside-east": "beyond the last column",
    "outside-west": "beyond the first column",
    "outside-up": "beyond the first level",
    "outside-down": "beyond the last level",
    "shared-marks": "no move up or down.",
    "shared-row-marks": "no move north or south or up or down.",
    "counting-cells": "off by +1",
    "small-counter": "A route of 255 minutes passes, and one of 256 fails.",
    "small-infinity": "A route of 4,999 minutes passes",
    "one-row": "exactly when there is only one row",
    "small-array": "29 columns pass, and 30 fail.",
    "small-queue": "a side of 21 passes, and 22 fails",
    "deep-recursion": "minutes passes",
}
"""For the known mistakes that the general questions show, a part of the last hint."""


def test_every_program_is_tried_here():
    tried = {words.split()[0] for words in [*WITH_MISTAKE.values(), *HINTED_BY_THE_RUN]}
    assert {path.stem for path in FOLDER.glob("*.py")} - tried == {"right", "hangs", "every_route"}


@pytest.mark.parametrize("name", WITH_MISTAKE)
def test_a_program_with_a_known_mistake_is_told_that_one(name, monkeypatch):
    if name == "late-marking":
        monkeypatch.setattr(runner, "MAX_MEMORY", 40 * 2**20)  # so that no clock has to stop it
    if name in NEED_ROOM:
        monkeypatch.setattr(shrink, "BUDGET_SECONDS", 0.3)  # these shrink slowly, and their hints need none
    report = report_on(solution(WITH_MISTAKE[name]), None, 60)
    mistake = next(each for each in MISTAKES if each.name == name)
    assert SEEN[name] in report.hints[-1] if name in SEEN else report.hints == [mistake.sentence]
    assert bool(report.mistake_to_watch) == bool(mistake.pseudocode)
    if report.mistake_to_watch and name != "late-marking":
        failing = report.dungeons[report.failing]
        assert Trace(report.mistake_to_watch.search, failing).minutes != solve(failing).minutes


@pytest.mark.parametrize("name", HINTED_BY_THE_RUN)
def test_another_program_gets_a_true_hint_or_none(name):
    verdict, phrases = HINTED_BY_THE_RUN[name]
    report = report_on(solution(name), None, 60)
    assert report.verdict is verdict
    assert all(phrase in hint for phrase, hint in zip(phrases, report.hints, strict=True))


def test_trying_every_route_is_not_taken_for_late_marking_or_an_endless_loop():
    report = report_on(solution("every_route"), None, 2)  # it would take years
    assert (report.verdict, report.hints) == (Verdict.TIME_LIMIT, [])


def test_a_slow_start_is_not_taken_for_an_endless_loop():
    report = report_on(python(f"import time; time.sleep(1); {RIGHT}"), TINY, 0.2)
    assert report.verdict is Verdict.TIME_LIMIT
    assert not any("endless" in hint for hint in report.hints)


def test_depth_first_search_in_another_order_is_known_and_can_be_watched():
    turned = "moves = dict(reversed(MOVES.items()))"
    command = variant(f"{turned}; main(lambda g: minutes(g, lambda *at: neighbours(*at, moves), deque.pop))")
    report = report_on(command, generate("rooms", (3, 9, 9), 1, count=3), 60)
    assert report.mistake_to_watch.name == "stack"
    assert (
        Trace(report.mistake_to_watch.search, report.dungeons[0]).minutes > solve(report.dungeons[0]).minutes
    )


def test_dungeons_that_fail_only_together_are_said_to():
    total = "import itertools; n = itertools.count(); main(lambda grid: (m := minutes(grid)) and m + next(n))"
    (hint,) = report_on(variant(total), TINY * 3, 60).hints
    assert "depends on the dungeons before it" in hint


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        (f"{RIGHT}; print('Trapped!')", "goes on past 0 0 0"),
        (f"print('Press any key to continue . . . '); {RIGHT}", 'system("pause")'),
    ],
)
def test_surplus_output_is_explained(code, phrase):
    assert phrase in report_on(python(code), TINY, 60).hints[0]


def test_surplus_output_that_is_no_answer_is_not_blamed_on_the_closing_zeros():
    report = report_on(python(f"{RIGHT}; print('L R C:')"), TINY, 60)
    assert report.hints[0] == "The program prints a line that is no answer: “L R C:”"


@pytest.mark.parametrize(
    ("ending", "phrase"),
    [
        ("'Trapped' in line", "once it has been trapped"),
        ("'Escaped' in line", "once it has found an exit"),
        ("True", "only the first dungeon"),
    ],
)
def test_a_program_that_ends_early_is_told_when_it_does(ending, phrase):
    printing = f"import right; right.print = lambda line: print(line) or {ending} and sys.exit()"
    (hint,) = report_on(variant(f"{printing}; main()"), [dungeon("S#E"), *TINY, dungeon("S#E")], 60).hints
    assert phrase in hint


def test_answers_without_line_ends_are_not_taken_for_one():
    command = variant("import right; right.print = sys.stdout.write; main()")
    assert "several answers on one line" in report_on(command, TINY * 2, 60).hints[0]


@pytest.mark.parametrize(
    ("code", "phrases"),
    [
        (RIGHT, []),
        (RIGHT.replace(".')", ".\\r')"), []),
        (RIGHT.replace(".')", ".', end='')"), ["no line end"]),
        (RIGHT.replace(".')", ". ')"), ["ends in blanks"]),
        (f"import os; os.write(1, b'\\xef\\xbb\\xbf'); {RIGHT}", ["byte order mark"]),
        (f"{RIGHT}; print('sh: 1: pause: not found', file=sys.stderr)", ['system("pause")']),
    ],
)
def test_what_was_forgiven_is_said(code, phrases):
    report = report_on(python(code), TINY, 60)
    assert report.verdict is Verdict.ACCEPTED
    assert all(phrase in warning for phrase, warning in zip(phrases, report.warnings, strict=True))


def test_much_memory_gets_a_warning(tmp_path):
    seen, held = tmp_path / "seen", tmp_path / "held"
    hold = f"import os; kept = b'x' * 10**8; os.mkdir({str(held)!r})"
    wait = f"while not os.path.exists({str(seen)!r}): pass"
    polls = []

    def let_go_after_a_whole_poll(_):
        polls.append(held.exists())
        if polls.count(True) == 2:
            seen.touch()

    report = report_on(python(f"{hold}\n{wait}\n{RIGHT}"), TINY, 60, let_go_after_a_whole_poll)
    assert report.verdict is Verdict.ACCEPTED
    assert "Peak memory: about 1" in report.usage
    assert "64 MB" in report.warnings[0]


@pytest.mark.parametrize(
    ("data", "is_warned"),
    [
        (b"1 1 2\r\nSE\r\n\r\n0 0 0\r\n", True),
        (b"\xef\xbb\xbf1 1 2\r\nSE\r\n\r\n0 0 0\r\n", True),
        (b"1 1 2\nSE\n0 0 0\n", False),
        (b"1 1 2\r\nse\r\n0 0 0", False),
    ],
)
def test_a_files_own_bytes_are_tried_if_only_their_layout_differs(data, is_warned):
    hates_cr = "import sys; assert b'\\r' not in sys.stdin.buffer.read(); print('Escaped in 1 minute(s).')"
    report = run_tests(python(hates_cr), [Input(TINY, "mine.in", data)], 60)
    assert report.verdict is Verdict.ACCEPTED
    assert ("bytes of mine.in itself" in report.text) == is_warned


def test_each_input_is_a_run_of_its_own():
    files = [Input(TINY, "1.in"), Input(TINY, "2.in"), Input(TINY * 2, "3.in")]
    assert run_tests(solution("stale_marks"), files[:2], 60).text.startswith("Accepted: 2 of 2")
    assert "The file that failed is 3.in." in run_tests(solution("stale_marks"), files, 60).text


def test_a_side_above_the_judges_is_pointed_out():
    long_only = variant("main(lambda grid: minutes(grid) + (sides(grid)[2] > 35))")
    report = report_on(long_only, [dungeon(f"S{'.' * 38}E")], 60)
    assert (report.hints, len(report.warnings)) == ([], 1)
    assert "side above 30" in report.warnings[0]


@pytest.mark.parametrize(
    ("code", "hints"),
    [
        ("import no_such_module", []),
        ("open('no-such-input.txt')", ["The program never read standard input"]),
        ("raise SystemExit('cannot open the input')", ["The program never read standard input"]),
        ("raise SystemExit(3)", ["The program crashed before it read standard input"]),
    ],
)
def test_a_crash_before_the_reading_is_blamed_on_a_file_only_with_evidence(code, hints):
    report = report_on(python(code), TINY, 60)
    assert [re.split("[.,]", hint)[0] for hint in report.hints] == hints
