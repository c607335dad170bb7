import compileall
import os
from pathlib import Path

import pytest
from hypothesis import settings

from dungeon_studio.core.commands.console import CommandError
from dungeon_studio.gui.window.preflight import require_qt

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"  # for the window, and for compilers, whatever the machine speaks

try:
    require_qt(window=False)
except CommandError as error:
    raise SystemExit(str(error)) from None

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """Compile the modules once. Where Python is told to keep no bytecode, every process would do it anew."""
    if not hasattr(session.config, "workerinput"):
        for folder in "core", "gui", "tests/solutions":
            compileall.compile_dir(session.config.rootpath / folder, quiet=2)  # one solution is Python 2


@pytest.fixture
def judge_data():
    """The folder of public judge files, which are not ours to keep in the project."""
    if not (folder := os.environ.get("DUNGEON_JUDGE_DATA")):
        pytest.skip("DUNGEON_JUDGE_DATA names no folder of judge files")
    return Path(folder)


@pytest.fixture
def no_compilers(monkeypatch, tmp_path):
    """An environment with no compiler on the PATH, and none in the folders of Windows IDEs."""
    for variable in "PATH", "ProgramFiles", "ProgramFiles(x86)", "SystemDrive":
        monkeypatch.setenv(variable, str(tmp_path))
