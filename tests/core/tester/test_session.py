import itertools
import os
import subprocess
import sys

import pytest

from dungeon_studio.core import Dungeon, loads
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.progress import Cancelled, no_progress
from dungeon_studio.core.tester import runner, shrink
from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.report import output_report
from dungeon_studio.core.tester.runner import CannotStart, Program
from dungeon_studio.core.tester.session import run_tests
from dungeon_studio.core.tester.trial import try_program
from support.solutions import all_end, python, report_on, solution, started, trial_of

TINY = loads("1 1 2\nSE\n\n0 0 0\n")


def test_a_right_solution_is_accepted():
    told = []
    report = report_on(solution("right"), None, 60, told.append)
    assert (report.verdict, report.dungeons) == (Verdict.ACCEPTED, [])
    assert report.text.startswith("Accepted")
    assert 0 <= min(told) < max(told) <= 1


def test_a_failure_is_shrunk_and_hinted_at():
    report = report_on(solution("missing_move up"), None, 60)
    assert report.dungeons == loads("2 1 1\nE\n\nS\n\n0 0 0\n")
    assert report.text.splitlines()[:4] == [
        "Wrong answer on a dungeon of 2×1×1.",
        "Expected: Escaped in 1 minute(s).",
        "Actual:   Trapped!",
        "Hint: The program makes no move up.",
    ]


def test_the_verdict_is_told_before_any_further_run(tmp_path):
    log = tmp_path / "runs"
    counting = python(f"import sys; sys.stdin.read(); open({str(log)!r}, 'a').write('x'); print('Trapped!')")
    told = []
    run_tests(
        counting, [Input(TINY * 3)], 60, on_failure=lambda it: told.append((it.headline, log.read_text()))
    )
    assert told == [("Wrong answer on dungeon 1 of 3.", "x")]
    assert len(log.read_text()) > 1


def test_left_over_state_keeps_two_dungeons():
    report = report_on(solution("stale_marks"), None, 60)
    assert ([dungeon.size for dungeon in report.dungeons], report.failing) == ([2, 2], 1)
    assert report.headline == "Wrong answer on dungeon 2 of 2."
    assert "still there for the next" in report.text


@pytest.mark.parametrize(("name", "kind"), [("missing_move north", "maze"), ("depth_first", "rooms")])
def test_a_large_dungeon_of_the_users_shrinks_to_a_few_cells(name, kind):
    report = report_on(solution(name), generate(kind, (5, 15, 15), 1, count=3), 60)
    (dungeon,) = report.dungeons
    assert dungeon.size <= 64
    assert trial_of(name, [dungeon]).verdict is Verdict.WRONG_ANSWER


def test_shrinking_keeps_to_the_first_verdict():
    wrong_when_small = "import sys; assert len(sys.stdin.read()) < 25; print('Trapped!')"
    report = report_on(python(wrong_when_small), generate("random", (1, 6, 6), 1), 60)
    assert report.verdict is Verdict.RUNTIME_ERROR
    assert 2 < report.dungeons[0].size < 36


def test_shrinking_gives_what_it_has_when_its_budget_is_spent(monkeypatch):
    monkeypatch.setattr(shrink, "BUDGET_SECONDS", 0.01)  # enough to start one run
    dungeons = generate("maze", (3, 5, 5), 1, count=3)
    assert report_on(solution("counts_cells"), dungeons, 60).dungeons == dungeons[:1]


def test_a_runtime_error_shows_both_ends_of_standard_error():
    report = report_on(
        python("import sys; print('begun\\n' + 'noise\\n' * 10**5, file=sys.stderr); 1 / 0"), TINY, 60
    )
    assert report.verdict is Verdict.RUNTIME_ERROR
    assert "begun" in report.text
    assert "ZeroDivisionError" in report.text
    assert len(report.text.splitlines()) < 25


def test_right_answers_do_not_excuse_an_exit_status():
    report = report_on(python("print('Escaped in 1 minute(s).'); raise SystemExit(3)"), TINY, 60)
    assert report.verdict is Verdict.RUNTIME_ERROR
    assert "exited with status 3" in report.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no death by signal")
def test_a_signal_is_named():
    assert (
        "signal 15 (Terminated" in report_on(python("import signal; signal.raise_signal(15)"), TINY, 60).text
    )


def test_a_flood_of_output_is_cut_off():
    report = report_on(solution("floods stdout"), TINY, 60)
    assert report.verdict is Verdict.WRONG_ANSWER
    assert "printing far more than the answers" in report.text


def test_a_flood_of_errors_runs_out_of_time_and_little_is_kept():
    trial = try_program(Program(solution("floods stderr"), 0.5), TINY)
    assert trial.verdict is Verdict.TIME_LIMIT
    assert len(trial.run.errors) <= 2 * runner.KEPT_ERROR_BYTES


def test_a_program_that_eats_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(runner, "MAX_MEMORY", 50 * 2**20)
    report = report_on(python("import time; kept = b'x' * 10**8; time.sleep(60)"), TINY, 30)
    assert report.verdict is Verdict.RUNTIME_ERROR
    assert "used more than" in report.text


@pytest.mark.parametrize(
    ("code", "verdict"), [("pass", Verdict.WRONG_ANSWER), ("import time; time.sleep(60)", Verdict.TIME_LIMIT)]
)
def test_a_program_that_never_reads_a_long_input_blocks_nothing(code, verdict):
    more_than_a_pipe_holds = generate("snake", (30, 30, 30), 1, count=5)
    limit = 0.3 if verdict is Verdict.TIME_LIMIT else 60
    assert try_program(Program(python(code), limit), more_than_a_pipe_holds).verdict is verdict


def test_the_time_limit_ends_the_whole_tree(tmp_path, monkeypatch):
    ticks = itertools.count()  # time stands still until the child has started
    monkeypatch.setattr(runner, "monotonic", lambda: next(ticks) and 100 * (tmp_path / "pids").exists())
    assert report_on(solution("hangs", tmp_path / "pids"), TINY, 60).verdict is Verdict.TIME_LIMIT
    assert all_end(started(tmp_path / "pids"))


def test_cancelling_ends_the_whole_tree(tmp_path):
    def cancel_once_started(_):
        if (tmp_path / "pids").exists():
            raise Cancelled

    with pytest.raises(Cancelled):
        report_on(solution("hangs", tmp_path / "pids"), TINY, 60, cancel_once_started)
    assert all_end(started(tmp_path / "pids"))


def test_quitting_ends_the_tree_of_a_worker_thread(tmp_path):
    host = f"""
import sys, threading
from dungeon_studio.core import loads
from dungeon_studio.core.tester.session import Input, run_tests
arguments = {solution("hangs", tmp_path / "pids")!r}, [Input(loads("1 1 2 SE"))], 60
threading.Thread(target=run_tests, args=arguments, daemon=True).start()
sys.stdin.read()
"""
    with subprocess.Popen([sys.executable, "-c", host], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL):
        pids = started(tmp_path / "pids")
    assert all_end(pids)


def test_a_child_that_is_left_behind_is_ended():
    leave_a_child = (
        f"import subprocess; print(subprocess.Popen({python('import time; time.sleep(60)')!r}).pid)"
    )
    assert all_end([int(try_program(Program(python(leave_a_child), 60), TINY).run.output)])


def test_no_shell_sees_the_command():
    echo = [*python("import sys; print(sys.argv[1])"), "$HOME; * > %PATH%"]
    assert try_program(Program(echo, 60), TINY).run.output.strip() == "$HOME; * > %PATH%"


@pytest.mark.parametrize("command", [[], [""], ["no-such-program-anywhere"], ["."], ["a\0b"]])
def test_a_program_that_cannot_start_gets_no_verdict(command):
    with pytest.raises(CannotStart):
        report_on(command, TINY)


def test_an_unfinished_dungeon_is_refused_by_number():
    with pytest.raises(ValueError, match="Dungeon 2 has no exit"):
        report_on(solution("right"), [*TINY, Dungeon.from_walls([[[0, 0]]], (0, 0, 0))])


def test_no_program_is_accepted_on_no_dungeons():
    with pytest.raises(ValueError, match="no dungeons"):
        report_on(solution("right"), [], 60)


def test_a_program_that_opens_the_test_by_name_is_not_accepted():
    assert (
        report_on(python("print('Escaped in 1 minute(s).')"), loads("1 1 2 SE")).verdict
        is not Verdict.ACCEPTED
    )


@pytest.mark.skipif(sys.platform == "win32", reason="a script is no program there")
def test_a_built_program_runs_in_a_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (program := tmp_path / "built").write_text("#!/bin/sh\necho lost > output.txt\n")
    program.chmod(0o755)
    (tmp_path / "output.txt").write_text("mine")
    assert run_tests(program, [Input(loads("1 1 2 SE"))], 60).verdict is Verdict.WRONG_ANSWER
    assert (tmp_path / "output.txt").read_text() == "mine"


@pytest.mark.skipif(sys.platform == "win32", reason="its job object ends the program instead")
@pytest.mark.parametrize("platform", [sys.platform, "darwin"])
def test_the_system_limits_a_programs_processor_time_and_files(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    code = """import time; time.sleep(0.2)
from resource import *; print(*getrlimit(RLIMIT_CPU), *getrlimit(RLIMIT_FSIZE))"""
    limits = try_program(Program(python(code), 10), []).run.output.split()
    assert list(map(int, limits)) == [10 * os.cpu_count() + 1] * 2 + [256 * 2**20] * 2


def test_an_endless_loop_ends_after_we_are_killed(tmp_path):
    loop = "import os; open('p', 'w').write(str(os.getpid())); os.rename('p', 'pid')\nwhile 1: 0"
    host = f"""
import os
from dungeon_studio.core.tester import runner
os.cpu_count = lambda: 1
runner._wait = lambda *_: input()
runner.run(runner.Program({python(loop)!r}, 0.5), [], print)
"""
    with subprocess.Popen([sys.executable, "-c", host], stdin=subprocess.PIPE, cwd=tmp_path) as process:
        pids = started(tmp_path / "pid")
        process.kill()
    assert all_end(pids)


def test_pasted_output_fails_on_all_the_dungeons_up_to_the_wrong_one():
    dungeons = loads("1 1 2 SE 1 1 3 S#E 1 1 3 S.E")
    report = output_report(dungeons, "Escaped in 1 minute(s).\nEscaped in 1 minute(s).\n", no_progress)
    assert (report.dungeons, report.failing) == (dungeons[:2], 1)


def test_lines_after_right_pasted_answers_blame_no_dungeon():
    dungeons, right = loads("1 1 2 SE 1 1 3 S#E"), "Escaped in 1 minute(s).\nTrapped!\n"
    footer = output_report(dungeons, f"{right}\nProcess returned 0 (0x0)\nPress any key", no_progress)
    assert footer.verdict is Verdict.ACCEPTED and "Process returned" in footer.warnings[0]
    surplus = output_report(dungeons, f"{right}Trapped!", no_progress)
    assert surplus.headline == "Wrong answer on an input of 2 dungeons." and surplus.dungeons == dungeons
