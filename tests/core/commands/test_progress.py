import sys
from types import SimpleNamespace

import pytest

from dungeon_studio.core.commands import console


@pytest.mark.parametrize(
    ("is_terminal", "shown"), [(True, "Solving  50%\rSolving  90%\r            \r"), (False, "")]
)
def test_long_work_shows_progress_on_a_terminal_alone_and_wipes_it(capsys, monkeypatch, is_terminal, shown):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(console, "time", clock)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    with console.shown_progress("Solving") as progress:
        for now, fraction in (0.2, 0.1), (0.6, 0.5), (0.65, 0.6), (0.8, 0.9):
            clock.now = now
            progress(fraction)
    assert capsys.readouterr() == ("", shown)
