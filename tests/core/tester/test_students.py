"""Programs of the kinds that students write, in tests/solutions/students."""

import pytest

from dungeon_studio.core.tester import runner, trial
from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.environment import WINDOWS
from dungeon_studio.core.tester.runner import Limit
from support.solutions import FOLDER, STUDENTS, needs_c, needs_cpp, needs_java, python, report_on

NEEDS = {".c": [needs_c], ".cpp": [needs_cpp], ".java": [needs_java], ".py": []}
RESULTS = {
    "gets.cpp": (Verdict.ACCEPTED, None),
    "own-getline.c": (Verdict.ACCEPTED, "built as C99"),
    "EucKrComment.java": (Verdict.ACCEPTED, "named EucKrComment, but most judges want Main"),
    "print-statement.py": (Verdict.COMPILE_ERROR, "Python 2"),
    "void-main.cpp": (Verdict.COMPILE_ERROR, "void main is for Visual C++ only"),
    "never-prints.py": (Verdict.WRONG_ANSWER, "prints nothing"),
    "blank-line-not-read.py": (Verdict.RUNTIME_ERROR, "blank line after each level"),
    "fopen-assert.c": (Verdict.RUNTIME_ERROR, "never read standard input"),
    "swapped-bounds.c": (Verdict.WRONG_ANSWER, "Rows are checked against the number of columns"),
    "never-trapped.c": (Verdict.WRONG_ANSWER, "never prints Trapped!"),
    "stale-answer.c": (Verdict.WRONG_ANSWER, "repeats"),
}


@pytest.fixture
def runs(monkeypatch):
    """The time limit and the outcome of each run of the tested program."""
    seen = []

    def run(program, *arguments):
        seen.append((program.time_limit, outcome := runner.run(program, *arguments)))
        return outcome

    monkeypatch.setattr(trial, "run", run)
    return seen


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=NEEDS[(STUDENTS / name).suffix]) for name in RESULTS]
)
def test_a_students_program_gets_its_verdict_and_one_true_remark(name):
    verdict, phrase = RESULTS[name]
    report = report_on(STUDENTS / name, None)
    assert report.verdict is verdict
    remarks = report.hints + report.warnings
    if phrase and not (name == "own-getline.c" and WINDOWS):  # whose C library has no getline to clash with
        assert phrase in remarks[0] and all("depends on the dungeons before" in each for each in remarks[1:])
    else:  # only some C libraries have dropped gets
        assert all("built as C++11" in remark for remark in remarks)


HANGS_WHEN_TRAPPED = python(
    f"import sys, time; sys.path.insert(0, {str(FOLDER)!r}); from right import *; "
    "main(lambda grid: minutes(grid) or time.sleep(60))"
)


@pytest.mark.parametrize(
    ("submission", "cells"),
    [pytest.param(STUDENTS / "endless-loop.c", 2, marks=needs_c), (HANGS_WHEN_TRAPPED, 4)],
)
def test_an_endless_loop_is_named_within_three_time_limits(submission, cells, runs):
    report = report_on(submission, None, 1)
    assert report.verdict is Verdict.TIME_LIMIT
    assert report.hints == [
        f"The program does not finish even on an input of {cells} cells, as in an endless loop."
    ]
    assert sum(limit for limit, run in runs if run.ending is Limit.TIME) <= 3


@needs_c
def test_a_flood_is_read_only_a_few_times(runs):
    report = report_on(STUDENTS / "endless-printing.c", None)
    assert (report.verdict, "endless loop" in report.hints[0]) == (Verdict.WRONG_ANSWER, True)
    assert sum(len(run.output) for _, run in runs) <= 8 * 2**20
