from contextlib import closing

import pytest

from dungeon_studio.core.progress import no_progress
from dungeon_studio.core.tester import batch
from dungeon_studio.core.tester.batch import run_batch
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.students import students_of
from support.drawn import dungeon
from support.solutions import all_end, started

RIGHT = "import sys; sys.stdin.read(); print('Escaped in 1 minute(s).')"


@pytest.fixture
def sources(tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "_core_count", lambda: 2)

    def write(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.py").write_text(text)
        return students_of([tmp_path / f"{number}.py" for number in range(len(texts))])[0]

    return write


def test_a_program_that_hangs_holds_up_no_other_and_ends_with_the_batch(sources, tmp_path):
    pid = tmp_path / "pid"
    hangs = f"""import os, pathlib, time
pathlib.Path("pid").write_text(str(os.getpid())); os.rename("pid", {str(pid)!r}); time.sleep(60)"""
    with closing(
        run_batch(sources(hangs, "1 / 0", "(", RIGHT), [Input([dungeon("SE")])], 60, no_progress)
    ) as rows:
        verdicts = [(index, result.verdict) for index, result in (next(rows) for _ in range(3))]
        pids = started(pid)
    assert verdicts == [(1, "Runtime error"), (2, "Compile error"), (3, "Accepted")]
    assert all_end(pids)


def test_a_time_out_in_company_is_tried_again_alone(sources, tmp_path):
    slow_at_first = f"""import os, sys, time
text = sys.stdin.read()
if not os.path.exists({str(tmp_path / "ran")!r}): os.mkdir({str(tmp_path / "ran")!r}); time.sleep(60)
print('Escaped in 1 minute(s).')"""
    rows = run_batch(sources(slow_at_first, RIGHT), [Input([dungeon("SE" + "." * 70)])], 2, no_progress)
    assert [(index, result.verdict) for index, result in rows] == [(1, "Accepted"), (0, "Accepted")]
