import errno
import io
from types import SimpleNamespace

import pytest

from dungeon_studio.core.commands import console


@pytest.mark.parametrize(("platform", "error"), [("win32", BrokenPipeError), ("linux", console.CommandError)])
def test_einval_is_a_closed_pipe_on_windows_only(monkeypatch, platform, error):
    def write(chunk):
        raise OSError(errno.EINVAL, "Invalid argument")

    stdout = SimpleNamespace(buffer=SimpleNamespace(write=write))
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform=platform, stdout=stdout))
    with pytest.raises(error):
        console.emit([b"Trapped!\n"])


def test_on_windows_messages_go_through_a_pipe_as_utf8(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\n", write_through=True)
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform="win32", stdout=None, stderr=pipe))
    console.use_utf8_in_pipes()
    console.tell("迷宫.in: 1×1×2")
    assert pipe.buffer.getvalue() == "迷宫.in: 1×1×2\n".encode()
