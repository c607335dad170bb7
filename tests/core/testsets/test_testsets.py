import os
import random
import re
import sys
import zipfile
from itertools import chain

import pytest

from dungeon_studio.core import file_tree, loads
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.testsets.answers import wrong_answers
from dungeon_studio.core.testsets.checking import Cure, Status, check_stored, check_test
from dungeon_studio.core.testsets.pairing import following_names, new_answer_names, pairs_in
from dungeon_studio.core.testsets.reading import answers_beside, inputs_beside, open_test_set
from dungeon_studio.core.testsets.writing import copy_test_set, write_test_set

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


def status_of(tests, name):
    return check_stored(tests, name).status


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
    ("files", "status"),
    [
        ({"a.out": ANSWER}, Status.FINE),
        ({"a.ans": ANSWER.replace(b"\n", b"\r\n")}, Status.FINE),
        ({"a.ans": ANSWER, "a.out": b"\x7fELF\2"}, Status.FINE),
        ({"a.out": b"MZ\x90\0"}, Status.ANSWER_MISSING),
        ({"other/a.out": ANSWER}, Status.ANSWER_MISSING),
        ({"a.out": b"Trapped!\n"}, Status.ANSWER_WRONG),
        ({"a.out": ANSWER * 2}, Status.ANSWER_WRONG),
        ({"a.out": ANSWER, "a.ans": b""}, Status.ANSWER_WRONG),
        ({"a.out": ANSWER, "a.in": INPUT.lower()}, Status.FAULTY),
        ({"a.out": ANSWER, "a.in": INPUT.replace(b"E", b".")}, Status.FAULTY),
        ({"a.out": ANSWER, "a.in": b"1 1 3\nSE\n"}, Status.FAULTY),
    ],
)
def test_the_status_of_a_test(tmp_path, make, files, status):
    assert status_of(open_test_set(make(tmp_path, {"a.in": INPUT} | files)), "a.in") is status


@pytest.mark.parametrize(
    ("files", "cures"),
    [
        ({"a.in": INPUT.lower()}, {Cure.TIDY_INPUT, Cure.WRITE_ANSWER}),
        ({"a.in": INPUT, "a.out": b""}, {Cure.REWRITE_ANSWER}),
        ({"a.in": INPUT.replace(b"E", b".")}, set()),
        ({"a.in": INPUT + INPUT, "a.out": ANSWER}, set()),  # tidying would drop the dungeon after 0 0 0
    ],
)
def test_the_cures_of_a_test(tmp_path, files, cures):
    assert check_stored(open_test_set(folder_of(tmp_path, files)), "a.in").cures == cures


LAYOUTS = [
    ("1.in", "1.OUT"), ("data/secret/1.in", "data/secret/1.ans"), ("tests/01", "tests/01.a"),
    ("input1.txt", "output1.txt"), ("input1.in", "output1.out"), ("Test01/DUN.INP", "Test01/DUN.OUT"),
    ("in/dun1a.in", "out/dun1a.out"), ("in/01.txt", "out/01.txt"), ("in/1.in", "out/1.in"), ("in/1", "out/1"),
    ("input/input00.txt", "output/output00.txt"), ("in/1.txt", "out/1.out"), ("in/1.in", "in/1.out"),
]  # fmt: skip


@either_kind
@pytest.mark.parametrize(("name", "answer"), LAYOUTS)
def test_a_layout_is_paired_alike_in_a_set_and_alone(tmp_path, make, name, answer):
    wrong_on_purpose = [
        "data/invalid_input/1.in",
        "data/invalid_outputs/1.in",
        "files/tests/validator-tests/01",
    ]
    others = dict.fromkeys(["README.txt", "problem.yaml", *wrong_on_purpose], b"x")
    tests = open_test_set(path := make(tmp_path, {name: INPUT, answer: ANSWER} | others))
    assert tests.pairs == {name: [answer]} and status_of(tests, name) is Status.FINE
    if make is folder_of:
        assert list(answers_beside(path / name).values()) == [ANSWER]
        assert inputs_beside(path / answer, ".in") == [path / name]


@pytest.mark.parametrize(("name", "answer"), LAYOUTS)
def test_a_new_pair_is_named_like_the_others(name, answer):
    name, answer = (each.replace("DUN", "1").lower() for each in (name, answer))
    new = next(following_names(name))
    assert (
        len(pairs_in([name, answer, new, new_answer := new_answer_names([new], {name: [answer]})[new]])) == 2
    )
    assert re.sub("[0-9]", "", new_answer) == re.sub("[0-9]", "", answer)


def test_every_input_with_its_answer_is_a_test_in_any_mix_of_layouts():
    pairs = {"A.in": ["A.out"], "a.in": ["a.out"], "01": ["01.a"], "input1.txt": ["output1.txt"]}
    pairs |= {"in2.txt": ["ans2.txt"], "testInput3.txt": ["testOutput3.txt"], "4.dat": ["4.ans"]}
    lacking = {"b.inp": [], "input5.txt": []}
    others = ["a.txt", "notes.txt", "stresses/001", "input.tex", "output.tex", "main.txt"]
    assert pairs_in([*pairs, *chain(*pairs.values()), *lacking, *others]) == pairs | lacking


@either_kind
def test_an_answer_file_with_no_input_is_named_unless_it_is_a_program(tmp_path, make):
    files = {"1.in": INPUT, "1.out": ANSWER, "2.out": ANSWER, "output3.txt": ANSWER, "a.out": b"\x7fELF"}
    assert open_test_set(make(tmp_path, files)).lone_answers == ["2.out", "output3.txt"]


def test_in_a_set_crlf_is_remarked_on_and_can_be_tidied():
    crlf = INPUT.replace(b"\n", b"\r\n")
    status, (finding,), cures = check_test(crlf, {"a.out": ANSWER}, in_set=True)
    assert (status, finding.is_fault, cures) == (Status.FINE, False, {Cure.TIDY_INPUT})
    assert check_test(crlf, {"a.out": ANSWER}, in_set=False) == (Status.FINE, [], set())


def test_a_folder_with_only_hidden_files_is_empty(tmp_path):
    (tmp_path / ".DS_Store").touch()
    write_test_set(tmp_path, TESTS)
    assert (tmp_path / ".DS_Store").exists() and len(open_test_set(tmp_path).inputs) == len(TESTS)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_name_that_is_not_utf8_is_refused_for_a_zip(tmp_path):
    tests = open_test_set(folder_of(tmp_path, {"\udcff.in": INPUT}))
    with pytest.raises(OSError, match="not UTF-8"):
        copy_test_set(tests, tmp_path / "a.zip")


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
    assert tests.inputs == ["1.in", "3.in"] and status_of(tests, "3.in") is Status.FAULTY


def test_the_names_in_a_zip_may_be_spelt_as_windows_does(tmp_path):
    tests = open_test_set(zip_of(tmp_path, {"./a\\1.in": INPUT, "a/1.out": ANSWER}))
    assert tests.inputs == ["a/1.in"] and status_of(tests, "a/1.in") is Status.FINE


@either_kind
def test_too_many_files_are_refused(tmp_path, monkeypatch, make):
    monkeypatch.setattr(file_tree, "MAX_SET_FILES", 2)
    with pytest.raises(OSError, match="at most 2 files"):
        open_test_set(make(tmp_path, dict.fromkeys(["1.in", "2.in", "3.in"], INPUT)))


def test_the_input_limit_holds_for_a_zip_unpacked(tmp_path, monkeypatch):
    path = zip_of(tmp_path, {"1.in": bytes(600), "2.in": bytes(600)})
    monkeypatch.setattr(file_tree, "MAX_INPUT_BYTES", 1000)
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
            assert "zip" in error.strerror or "no input files" in error.strerror  # its one name was hit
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
    assert {status_of(tests, name) for name in tests.inputs} == {Status.FINE}


def test_a_copy_has_the_tests_as_they_are_and_nothing_else(tmp_path, target):
    files = {"in/1.in": INPUT.lower(), "out/1.out": b"wrong"}
    copy_test_set(open_test_set(zip_of(tmp_path, files | {"notes.txt": b""})), target)
    copy = open_test_set(target)
    assert {"in/1.in": copy.read("in/1.in")} | copy.answers("in/1.in") == files
    assert not (target / "notes.txt").exists()


def test_a_name_that_leads_out_of_the_set_is_not_copied(tmp_path):
    with pytest.raises(OSError, match="leads out"):
        copy_test_set(open_test_set(zip_of(tmp_path, {"../1.in": INPUT})), tmp_path / "new")
    assert [path.name for path in tmp_path.iterdir()] == ["set.zip"]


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
    monkeypatch.setattr(file_tree, "MAX_SET_FILES", 3)
    with pytest.raises(OSError, match="at most 3 files"):
        write_test_set(target, TESTS)


@pytest.mark.parametrize(
    ("pairs", "others"),
    [
        ({"in/1.in": ["in/1.ans"]}, ["out/1.out"]),
        ({"input1.in": ["input1.out"]}, ["output1.out"]),
        ({"in/1.in": ["in/1.out"], "out/1.in": ["out/1.out"]}, []),
        ({"out/1.in": ["out/1.out"]}, ["in/1.txt"]),
    ],
)
def test_an_input_with_its_answer_beside_it_is_paired_with_nothing_else(pairs, others):
    assert pairs_in([*pairs, *(answer for (answer,) in pairs.values()), *others]) == pairs
