import os
import random
import sys
import zipfile

import pytest

from dungeon_studio.core import loads
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.testsets import reading
from dungeon_studio.core.testsets.answers import answers_beside, wrong_answers
from dungeon_studio.core.testsets.checking import State, state_of
from dungeon_studio.core.testsets.reading import open_test_set
from dungeon_studio.core.testsets.writing import write_test_set

INPUT, ANSWER = b"1 1 3\nS.E\n\n0 0 0\n", b"Escaped in 2 minute(s).\n"
TESTS = [loads(INPUT), loads("1 1 3 S#E 1 1 2 ES")]


def folder_of(parent, files):
    for name, data in files.items():
        (parent / "set" / name).parent.mkdir(parents=True, exist_ok=True)
        (parent / "set" / name).write_bytes(data)
    return parent / "set"


def zip_of(parent, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(parent / "set.zip", "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return parent / "set.zip"


either_kind = pytest.mark.parametrize("make", [folder_of, zip_of])


@either_kind
def test_inputs_are_listed_in_natural_order_with_sub_folders(tmp_path, make):
    inputs = ["2.in", "10.IN", "big/9.in", "big/11.in", "case2.in", "Case10.in"]
    others = ["2.out", "notes.txt", ".hidden.in", ".git/1.in", "__MACOSX/2.in"]
    tests = open_test_set(make(tmp_path, dict.fromkeys(inputs[::-1] + others, INPUT)))
    assert tests.inputs == inputs
    assert tests.read("big/9.in") == INPUT


@either_kind
@pytest.mark.parametrize(
    ("files", "state"),
    [
        ({"a.out": ANSWER}, State.READY),
        ({"a.ans": ANSWER.replace(b"\n", b"\r\n")}, State.READY),
        ({"a.ans": ANSWER, "a.out": b"\x7fELF\2"}, State.READY),
        ({"a.out": b"MZ\x90\0"}, State.ANSWER_MISSING),
        ({"other/a.out": ANSWER}, State.ANSWER_MISSING),
        ({"a.out": b"Trapped!\n"}, State.ANSWER_WRONG),
        ({"a.out": ANSWER * 2}, State.ANSWER_WRONG),
        ({"a.out": ANSWER, "a.ans": b""}, State.ANSWER_WRONG),
        ({"a.out": ANSWER, "a.in": INPUT.lower()}, State.FAULTY),
        ({"a.out": ANSWER, "a.in": INPUT.replace(b"E", b".")}, State.FAULTY),
        ({"a.out": ANSWER, "a.in": b"1 1 3\nSE\n"}, State.FAULTY),
    ],
)
def test_the_state_of_a_test(tmp_path, make, files, state):
    assert state_of(open_test_set(make(tmp_path, {"a.in": INPUT} | files)), "a.in") is state


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_answer_file_with_a_byte_order_mark_is_wrong_for_that_cause(encoding):
    answers = {"a.out": ANSWER.decode().encode(encoding)}
    assert wrong_answers(answers, TESTS[0])["a.out"].actual == "(a byte order mark)"


def test_the_answers_beside_a_lone_file(tmp_path):
    folder = folder_of(tmp_path, {"a.txt": INPUT, "a.out": b"#!/bin/sh", "a.ans": ANSWER})
    answers = answers_beside(folder / "a.txt")
    assert answers == {"a.ans": ANSWER} and answers_beside(folder / "a.ans") == {}
    assert wrong_answers(answers, TESTS[0]) == {}
    assert wrong_answers(answers, TESTS[1])["a.ans"].expected == "Trapped!"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
def test_pipes_and_links_to_folders_are_left_out_but_a_broken_link_is_faulty(tmp_path):
    folder = folder_of(tmp_path, {"1.in": INPUT})
    os.mkfifo(folder / "2.in")
    (folder / "again").symlink_to(folder)
    (folder / "3.in").symlink_to("gone")
    tests = open_test_set(folder)
    assert tests.inputs == ["1.in", "3.in"] and state_of(tests, "3.in") is State.FAULTY


def test_the_names_in_a_zip_may_be_spelt_as_windows_does(tmp_path):
    tests = open_test_set(zip_of(tmp_path, {"./a\\1.in": INPUT, "a/1.out": ANSWER}))
    assert tests.inputs == ["a/1.in"] and state_of(tests, "a/1.in") is State.READY


@either_kind
def test_too_many_files_are_refused(tmp_path, monkeypatch, make):
    monkeypatch.setattr(reading, "MAX_SET_FILES", 2)
    with pytest.raises(OSError, match="at most 2 files"):
        open_test_set(make(tmp_path, dict.fromkeys(["1.in", "2.in", "3.in"], INPUT)))


def test_the_input_limit_holds_for_a_zip_unpacked(tmp_path, monkeypatch):
    path = zip_of(tmp_path, {"1.in": bytes(600), "2.in": bytes(600)})
    monkeypatch.setattr(reading, "MAX_INPUT_BYTES", 1000)
    with pytest.raises(OSError, match="256 MiB"):
        open_test_set(path)


def test_a_zip_that_we_cannot_open_names_the_cause(tmp_path):
    data = bytearray(zip_of(tmp_path, {"1.in": INPUT}).read_bytes())
    data[data.index(b"PK\1\2") + 8] |= 1  # the flag for encryption, in the zip's directory
    unusual = zip_of(tmp_path, {"1.in": INPUT}, zipfile.ZIP_BZIP2).read_bytes()
    twice = zip_of(tmp_path, {"1.in": INPUT, "./1.in": INPUT}).read_bytes()
    for content, cause in (
        (data, "encrypted"),
        (data[:-9], "damaged"),
        (unusual, "compr"),
        (twice, "two files"),
    ):
        (tmp_path / "set.zip").write_bytes(content)
        with pytest.raises(OSError, match=cause):
            open_test_set(tmp_path / "set.zip")


def test_a_damaged_zip_gives_an_error_and_never_other_content(tmp_path):
    path, rng = zip_of(tmp_path, {"1.in": INPUT}), random.Random(1)
    whole, refusals = path.read_bytes(), 0
    for _ in range(1000):
        at = rng.randrange(len(whole))
        path.write_bytes(whole[:at] + rng.randbytes(1) + whole[at + rng.randrange(3) :])
        try:
            tests = open_test_set(path)
            assert all(tests.read(name) == INPUT for name in tests.inputs)
        except OSError as error:
            assert "zip" in error.strerror
            refusals += 1
    assert refusals > 300


@pytest.fixture(params=["new", "empty", "new.zip"])
def target(request, tmp_path):
    (tmp_path / "empty").mkdir()
    return tmp_path / request.param


def test_what_is_written_is_ready(target):
    write_test_set(target, TESTS, ".ans")
    tests = open_test_set(target)
    assert [loads(tests.read(name)) for name in tests.inputs] == TESTS and tests.inputs == ["1.in", "2.in"]
    assert tests.answers("2.in") == {"2.ans": b"Trapped!\nEscaped in 1 minute(s).\n"}
    assert {state_of(tests, name) for name in tests.inputs} == {State.READY}


def test_nothing_is_overwritten(target):
    write_test_set(target, TESTS[:1])
    with pytest.raises(FileExistsError):
        write_test_set(target, TESTS[::-1])
    assert open_test_set(target).read("1.in") == INPUT


@pytest.mark.parametrize("when", [0.1, 0.8])
def test_a_cancelled_set_leaves_nothing(target, when):
    def cancel(fraction):
        if fraction > when:
            raise Cancelled

    with pytest.raises(Cancelled):
        write_test_set(target, TESTS, progress=cancel)
    assert list(target.parent.rglob("*")) == [target.parent / "empty"]


def test_a_set_that_we_would_not_read_is_not_written(target, monkeypatch):
    monkeypatch.setattr(reading, "MAX_SET_FILES", 3)
    with pytest.raises(OSError, match="at most 3 files"):
        write_test_set(target, TESTS)
