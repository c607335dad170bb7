import errno
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.storage import TooLargeError, read_bytes, read_stream, save

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.in").write_bytes(b"old")
    return tmp_path / "a.in"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_save_leaves_only_the_file(file):
    save(file, [b"n", b"ew\r\n"])
    assert contents(file.parent) == {"a.in": b"new\r\n"}
    assert read_bytes(file) == b"new\r\n"


@pytest.mark.parametrize("interruption", [Cancelled, KeyboardInterrupt])
def test_an_interrupted_save_changes_nothing(file, interruption):
    def chunks():
        yield b"new" * 100_000
        raise interruption

    with pytest.raises(interruption):
        save(file, chunks())
    assert contents(file.parent) == {"a.in": b"old"}


def test_a_missing_folder_is_named_as_the_cause(tmp_path):
    with pytest.raises(FileNotFoundError, match="folder does not exist") as raised:
        save(tmp_path / "gone" / "a.in", [b"new"])
    assert raised.value.filename == str(tmp_path / "gone" / "a.in")


@posix_only
def test_a_folder_that_vanishes_in_mid_save_is_an_error(file):
    def chunks():
        yield b"new"
        shutil.rmtree(file.parent)

    with pytest.raises(FileNotFoundError):
        save(file, chunks())


def test_a_folder_is_not_replaced(file):
    with pytest.raises(OSError):
        save(file.parent, [b"new"])
    assert contents(file.parent) == {"a.in": b"old"}


def test_the_name_of_a_missing_folder_does_not_become_a_file(tmp_path):
    with pytest.raises(OSError):
        save(f"{tmp_path}/new/", [b"new"])
    assert contents(tmp_path) == {}


def test_a_read_only_file_is_respected(file):
    file.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        save(file, [b"new"])
    assert contents(file.parent) == {"a.in": b"old"}


@posix_only
@pytest.mark.parametrize("target_exists", [True, False])
def test_a_link_is_kept(file, target_exists):
    link = file.with_name("link.in")
    link.symlink_to(file.name)
    if not target_exists:
        file.unlink()
    save(link, [b"new"])
    assert link.is_symlink() and file.read_bytes() == b"new"


@posix_only
def test_permissions_are_kept_but_not_the_time(file):
    file.chmod(0o751)
    os.utime(file, (0, 0))
    save(file, [b"new"])
    assert stat.S_IMODE(file.stat().st_mode) == 0o751 and file.stat().st_mtime > 0


def test_a_new_file_has_the_usual_permissions(file):
    save(file.with_name("b.in"), [b"new"])
    assert file.with_name("b.in").stat().st_mode == file.stat().st_mode


@posix_only
def test_the_longest_name_can_be_saved(tmp_path):
    save(tmp_path / ("n" * 255), [b"new"])
    assert contents(tmp_path) == {"n" * 255: b"new"}


@posix_only
def test_a_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as far_end:
        save(pipe, [b"new"])
        assert far_end.read() == b"new"
    assert pipe.is_fifo()


@pytest.mark.parametrize(("refusals", "expected"), [(2, b"new"), (100, b"old")])
def test_a_file_that_another_program_holds_is_retried_briefly(file, monkeypatch, refusals, expected):
    replace, left = Path.replace, iter(range(refusals))

    def held(source, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(storage.time, "sleep", lambda seconds: None)
    try:
        save(file, [b"new"])
    except PermissionError:
        assert expected == b"old"
    assert contents(file.parent) == {"a.in": expected}


def test_a_file_past_the_limit_is_refused_unread(file, monkeypatch):
    monkeypatch.setattr(storage, "MAX_INPUT_BYTES", 3)
    assert read_bytes(file) == b"old"
    file.write_bytes(b"long")
    with file.open("rb") as stream:
        with pytest.raises(TooLargeError):
            read_stream(stream)
        assert stream.tell() == 0


@posix_only
def test_an_endless_stream_is_refused_at_the_limit(monkeypatch):
    monkeypatch.setattr(storage, "MAX_INPUT_BYTES", 3 * 2**20)
    with pytest.raises(TooLargeError):
        read_bytes("/dev/zero")


SLOW_SAVE = """
import io, sys
from dungeon_studio.core.storage import save

def chunks():
    yield bytes(16 * io.DEFAULT_BUFFER_SIZE)  # more than a buffer holds, so that it reaches the file
    print(flush=True)
    sys.stdin.read()

save(sys.argv[1], chunks())
"""


@posix_only
@pytest.mark.parametrize("is_killed", [True, False])
def test_a_save_clears_away_the_temporary_file_of_a_killed_save_only(file, is_killed):
    command = [sys.executable, "-c", SLOW_SAVE, file.with_name("b.in")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        (temporary,) = file.parent.glob(".dungeon-*.tmp")
        if is_killed:
            other.kill()
            other.wait()
        else:
            os.utime(temporary, (0, 0))  # however long it takes
        save(file, [b"new"])
    assert sorted(contents(file.parent)) == (["a.in"] if is_killed else ["a.in", "b.in"])


def test_an_empty_temporary_file_stays_while_its_save_may_be_about_to_lock_it(tmp_path):
    for name, modified in (".dungeon-old.tmp", 0), (".dungeon-new.tmp", 2**32), ("other.tmp", 0):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (modified, modified))
    storage.remove_stale_temporaries(tmp_path)
    storage.remove_stale_temporaries(tmp_path / "missing")
    assert sorted(contents(tmp_path)) == [".dungeon-new.tmp", "other.tmp"]


def test_the_whole_file_is_synced_before_it_is_renamed(tmp_path, monkeypatch):
    (path := tmp_path / "a.in").write_bytes(b"old")
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda descriptor: seen.append((os.fstat(descriptor).st_size, path.read_bytes()))
    )
    storage.save(path, [b"newer"])
    assert seen[0] == (5, b"old")
