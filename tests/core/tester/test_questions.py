"""What further questions to a program show: its map, and hints for mistakes that are on no list."""

import math

import pytest

from dungeon_studio.core.generators.samples import smallest_dungeons
from dungeon_studio.core.progress import Cancelled, no_progress
from dungeon_studio.core.tester import shrink
from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.session import map_of
from support.drawn import dungeon
from support.program import run
from support.solutions import FOLDER, needs_cpp, python, report_on, solution, variant

UNLISTED = {
    "start-row-typo.py": ["Trapped! though there is a route"],
    "last-sight-of-exit.py": ["too high", "E can be entered from several cells"],
    "crash-after-the-loop.py": ["Every answer is right, and then the program crashes"],
    "exit-on-last-level.py": ["E is not in the last level"],
    "exit-in-start-row.py": ["E is in the row of S"],
    "counter-in-move-loop.py": ["too high"],
    "queue-overrun-zeroed.py": ["a cell that S cannot reach", "there is no route"],
    "ring-of-1000.py": ["right on all", "a side of 25 passes"],
    "typo-in-moves.cpp": ["no move north.", "also moves north-east."],
    "first-row-left-out.cpp": ["never enters the first row"],
    "two-mistakes.cpp": ["no move up.", "never enters the last column"],
    "ignores-walls.cpp": ["walks through walls"],
    "read-in-wrong-order.cpp": ["several levels and several rows"],
    "short-memset.cpp": ["Trapped! though", "9 levels pass, and 10 fail"],
    "prints-a-prompt.cpp": ["no answer: “Please input L R C:”"],
}


def has_hints(report, phrases):
    return len(report.hints) == len(phrases) and all(map(str.__contains__, report.hints, phrases))


@pytest.mark.parametrize(
    "name", [pytest.param(each, marks=[needs_cpp] * ("cpp" in each)) for each in UNLISTED]
)
def test_a_mistake_on_no_list_gets_its_lead(name, monkeypatch):
    monkeypatch.setattr(shrink, "BUDGET_SECONDS", 0.3 if "ring" in name else 20)
    report = report_on(FOLDER / "unlisted" / name, None)
    assert has_hints(report, UNLISTED[name]) and report.mistake_to_watch is None, report.hints


@pytest.mark.parametrize(
    ("code", "phrases"),
    [
        ("del MOVES['east'], MOVES['north']; main()", ["no move north or east."]),
        ("MOVES['down'] = 2, 0, 0; main()", ["no move down.", "also moves down 2."]),
        (
            "main(lambda grid: (m := minutes(grid)) and 2 * m - 1)",
            ["Every move takes the program 2", "by -1"],
        ),
        ("main(lambda grid: minutes(grid) or 99)", ["cannot reach", "exactly when there is no route"]),
        ("del MOVES['up']; main(escaped='Escaped in {} minutes')", ["no move up."]),
        ("del MOVES['up']; main(lambda g: minutes(g, take=deque.pop))", ["no move up.", "Apart from that"]),
        (
            "main(lambda g: minutes(g, lambda g, c: neighbours(g, (c[0], c[2], c[2]))))",
            ["its row and its column"],
        ),
        (
            "first = []; main(lambda grid: first.append(minutes(grid)) or first[0])",
            ["dungeons before it"],
        ),
        ("main(lambda grid: 1 / 0)", []),
    ],
)
def test_hints_say_what_the_runs_showed(code, phrases):
    report = report_on(variant(code), None)
    assert all(any(phrase in hint for hint in report.hints) for phrase in phrases), report.hints
    assert len(report.hints) <= len(phrases) + bool(phrases)


def test_stairs_that_take_two_minutes_are_seen():
    source = (FOLDER / "right.py").read_text().replace("[cell] + 1", "[cell] + 1 + (near[0] != cell[0])")
    assert report_on(python(source), None).hints[0] == "Stairs take the program 2 minutes."


def test_a_map_marks_the_wrong_cells_and_names_the_first_with_its_move():
    seen = map_of(solution("missing_move north"), dungeon("..#. .S#E"), 60, no_progress)
    assert seen.text.splitlines()[1:] == [
        " -*  -* ##   -",
        " 1   S  ##   -",
        "The first wrong cell is (1, 1, 2), one move north from S. It takes 1 minute, but the program gives "
        "“Trapped!”.",
    ]


@pytest.mark.parametrize("name", ["stale_marks", "first_only"])
def test_a_program_that_keeps_state_or_reads_one_dungeon_is_asked_one_at_a_time(name):
    seen = map_of(solution(name), dungeon("S.. .#E"), 60, no_progress)
    assert (seen.stated, seen.wrong) == ({(0, 0, 1): 1, (0, 0, 2): 2, (0, 1, 0): 1, (0, 1, 2): 3}, [])


@pytest.mark.parametrize("trouble", ["sys.exit(3)", "__import__('time').sleep(60)"])
def test_a_program_that_crashes_or_hangs_under_a_question_keeps_its_verdict(trouble):
    command = variant(f"main(lambda grid: {trouble} if sides(grid) == (5, 5, 5) else 7)")
    report = report_on(command, [dungeon("SE")], 2)
    assert (report.verdict, report.difference.actual) == (Verdict.WRONG_ANSWER, "Escaped in 7 minute(s).")


def test_the_questions_can_be_cancelled():
    def cancel_late(fraction):
        if fraction > 0.7:
            raise Cancelled

    with pytest.raises(Cancelled):
        report_on(solution("stale_marks"), None, 60, cancel_late)


def test_every_dungeon_of_up_to_six_cells_is_tried():
    dungeons = smallest_dungeons()
    assert len(set(dungeons)) == 5130 and max(math.prod(each.shape) for each in dungeons) == 6
    assert report_on(solution("right"), None).scope.startswith("5,388 of 5,388")


@pytest.mark.parametrize("trouble", ["sys.exit(3)", "__import__('time').sleep(60)"])
def test_a_right_program_with_no_time_or_room_for_so_many_is_accepted(trouble):
    code = f"n = iter(range(300)); main(lambda grid: {trouble} if next(n, None) is None else minutes(grid))"
    assert report_on(variant(code), None, 5).text.startswith("Accepted: 258 of 258")


def test_a_report_holds_all_that_was_printed():
    noisy = "import sys; sys.stdin.read(); print(*range(40), sep='\\n', file=sys.stderr); print('a\\nb')"
    report = report_on(python(noisy), [dungeon("SE")])
    assert (report.output, len(report.errors)) == (["a", "b"], 40) and "  …\n" in report.text


def test_judge_prints_the_map_and_folds_a_long_input(tmp_path):
    printed = run("judge", "--", *solution("missing_move up")).stdout.decode()
    assert " -*  -*" in printed and "one move up from S" in printed
    tall = variant("main(lambda grid: minutes(grid) + (len(grid) * len(grid[0]) >= 100))")
    made = run("generate", "maze", "--size", 11, 11, 1, "-o", tmp_path / "a.in")
    printed = run("judge", tmp_path / "a.in", "--", *tall).stdout.decode()
    assert made.returncode == 0 and printed.rstrip().endswith("more lines; --save FILE writes them all")
