"""The panel of F7: findings, cures and strength."""

import shutil
import time
import zipfile
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.mistakes.table import MISTAKES
from dungeon_studio.core.testsets.writing import write_test_set
from dungeon_studio.gui.features.sets import strength as measuring
from dungeon_studio.gui.features.sets.feature import Sets
from support import drawn
from support.sets import ESCAPED, FILES, TRAPPED, contents, text, write_folder
from support.user import LEFT, RIGHT, press_button

TESTS = [[drawn.dungeon("SE")], [drawn.dungeon("S.E"), drawn.dungeon("E.S")]]
ALL = f"exposes all {len(MISTAKES)} known mistakes."


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path)


def check(user):
    user.keys("F7")
    return settled(user)


def settled(user):
    sets = user.feature(Sets)
    busy = sets.findings._job, sets.strength._job, user.state.open_set._job
    user.until(lambda: not (sets._pause.isActive() or any(job.is_running for job in busy)))
    return sets.panel


def lines(part):
    return [part.list.item(row).text() for row in range(part.list.count())]


def click(part, ending):
    item = part.list.item(next(row for row, line in enumerate(lines(part)) if line.endswith(ending)))
    part.list.scrollToItem(item)
    QTest.mouseClick(part.list.viewport(), LEFT, pos=part.list.visualItemRect(item).center())


def needs(panel):
    return [label.text() for label in panel.faults.needs.values() if label.isVisible()]


# Findings


def test_the_findings_follow_the_document_and_lead_to_their_dungeon(launch, tmp_path):
    (tmp_path / "a.in").write_bytes(b"1 1 2\nSE\n\n1 1 2\nS.\n\n1 1 2\nES\n\n0 0 0\n")
    user = launch(tmp_path / "a.in")
    faults = check(user).faults
    assert (faults.outcome.text(), lines(faults)) == (
        "a.in has 1 fault.",
        ["Line 4: dungeon 2 has no exit (E)"],
    )
    user.choose("delete_dungeon")
    user.choose("next_dungeon")
    click(faults, "no exit (E)")
    assert user.picture == "S."
    user.choose("delete_dungeon")
    assert settled(user).faults.outcome.text() == "a.in has no faults. This holds once it is saved."


def test_the_findings_are_about_what_the_window_shows(launch, tmp_path):
    (tmp_path / "a.in").write_bytes(text("SE"))
    user = launch(tmp_path / "a.in")
    user.flows.watcher._timer.stop()
    (tmp_path / "a.in").write_bytes(text("SE", "S."))
    outcome = check(user).faults.outcome
    assert outcome.text() == "a.in has no faults. This holds once it is saved."
    user.flows.watcher._timer.start()
    user.until(lambda: outcome.text() == "a.in has 1 fault.")


# Cures


def test_a_lone_file_is_tidied_and_its_answer_file_rewritten(launch, tmp_path):
    (tmp_path / "1.in").write_bytes(b"A remark\n1 1 4 s..e")
    (tmp_path / "1.OUT").write_bytes(b"Trapped!\r\n")
    user = launch(tmp_path / "1.in")
    panel = check(user)
    user.will("Rewrite", "Tidy")
    press_button(panel, "Rewrite…")
    press_button(panel, "Tidy…")
    assert "is dropped from 1.in" in user.replies.seen[-1]
    assert contents(tmp_path) == {"1.in": text("S..E"), "1.OUT": ESCAPED.replace(b"\n", b"\r\n")}
    assert (settled(user).faults.outcome.text(), needs(panel)) == ("1.in has no faults.", [])


def test_a_set_is_cured_with_a_question_before_each_replacement(launch, folder):
    (folder / "notes.txt").write_bytes(b"mine")
    (folder / "1.in").write_bytes(text("s..e"))
    user = launch(folder)
    panel, before = settled(user), contents(folder)
    assert needs(panel) == ["1 answer file is missing", "1 input has wrong answers", "1 input is untidy"]
    user.will("Cancel", "Cancel", "Rewrite", "Tidy")
    for button in "Rewrite…", "Tidy…":
        press_button(panel, button)
    assert contents(folder) == before
    for button in "Rewrite…", "Tidy…", "Write":
        press_button(panel, button)
    cured = {"2.ans": TRAPPED, "10.out": b"Escaped in 1 minute(s).\n", "notes.txt": b"mine"}
    assert contents(folder) == FILES | cured
    assert (needs(settled(user)), panel.summary.text()) == ([], "Faults in 1 of 4")


def test_an_edit_that_makes_the_answers_wrong_has_its_cure_too(launch, tmp_path):
    write_test_set(tmp_path / "set", TESTS)
    user = launch(tmp_path / "set")
    user.choose("duplicate_dungeon")
    user.will("Save", "Rewrite")
    press_button(settled(user), "Rewrite…")
    assert (tmp_path / "set" / "1.out").read_bytes() == b"Escaped in 1 minute(s).\n" * 2


def test_a_cure_skips_a_test_that_changes_while_its_question_shows(launch, folder):
    def change_and_agree(dialog):
        (folder / "2.in").write_bytes(text("S..E"))
        press_button(dialog, "Rewrite")

    user = launch(folder)
    user.will(change_and_agree, "OK")
    press_button(settled(user), "Rewrite…")
    assert "2.ans: Another program has just changed 2.in" in user.replies.seen[-1]
    assert (folder / "2.ans").read_bytes() == ESCAPED


def test_a_zip_is_unpacked_to_be_cured(launch, folder, tmp_path):
    user = launch(Path(shutil.make_archive(str(folder), "zip", folder)))
    (unpacked := tmp_path / "unpacked").mkdir()
    user.will("Unpack…", unpacked, "Rewrite")
    press_button(settled(user), "Rewrite…")
    assert (contents(unpacked), user.document.source.path) == (FILES | {"2.ans": TRAPPED}, unpacked / "1.in")


# The files of a set


def test_a_file_is_added_in_the_layout_of_the_folder_which_is_saved_as_a_zip(launch, tmp_path):
    (folder := tmp_path / "set").mkdir()
    files = {"input09.txt": text("S..E"), "output09.txt": ESCAPED, "output10.txt": b"mine"}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (tmp_path / "a.in").write_bytes(text("s#e"))
    user = launch(folder)
    user.will(tmp_path / "a.in")
    user.choose("add_test_copies")
    files |= {"input11.txt": text("S#E"), "output11.txt": TRAPPED}
    assert (contents(folder), user.state.open_set.current) == (files, "input11.txt")
    user.click((0, 1), button=RIGHT)
    user.will("Save", "Rewrite", "Save Anyway", tmp_path / "done")
    press_button(settled(user), "Save as Zip…")
    with zipfile.ZipFile(tmp_path / "done.zip") as archive:
        assert len(archive.namelist()) == 4 and archive.read("output11.txt") == b"Escaped in 2 minute(s).\n"


# Strength


def test_what_slips_through_comes_first_and_a_click_goes_to_the_dungeon(user):
    user.given("S.", "SE", "E.S")
    part, places = check(user).strength, strength([user.document.dungeons])
    assert lines(part)[1:] == [
        *(mistake.title for mistake, place in places.items() if place is None),
        "Exposed",
        *(f"{mistake.title} (dungeon {place.dungeon + 1})" for mistake, place in places.items() if place),
    ]
    assert "passed over" in part.summary.text()
    click(part, "(dungeon 3)")
    assert user.picture == "E.S"


@pytest.mark.parametrize("name", ["set", "set.zip"])
def test_in_a_set_a_click_opens_the_file_and_the_rating_stays(launch, tmp_path, name):
    write_test_set(tmp_path / name, TESTS)
    user = launch(tmp_path / name)
    panel, report = settled(user), user.feature(Sets).strength.report
    click(panel.strength, "(dungeon 2 of 2.in)")
    assert (user.picture, settled(user).faults.outcome.text()) == ("E.S", "2.in has no faults.")
    assert user.feature(Sets).strength.report is report


@pytest.mark.parametrize("subject", ["file", "set"])
def test_pitfalls_are_one_step_and_count_before_they_are_saved(launch, tmp_path, subject):
    write_test_set(tmp_path / "set", TESTS)
    user = launch(tmp_path / "set" if subject == "set" else tmp_path / "set" / "1.in")
    part = check(user).strength
    press_button(part, "Add Pitfalls")
    settled(user)
    assert (part.summary.text(), user.steps, part.add.isVisible()) == (f"The {subject} {ALL}", 1, False)
    user.keys("Ctrl+Z")
    assert (user.pictures, ALL in part.summary.text()) == (["SE"], False)
    assert settled(user).strength.add.isVisible()


def test_a_long_rating_delays_no_finding_shows_progress_and_ends_with_the_panel(user, monkeypatch):
    def endless(files, progress):
        try:
            while True:
                progress(0.5)
                time.sleep(0.001)
        finally:
            ended.append(True)

    ended = []
    monkeypatch.setattr(measuring, "strength", endless)
    user.given("S.")
    user.keys("F7")
    panel = user.feature(Sets).panel
    user.until(lambda: lines(panel.faults) and panel.strength.progress.value() > 500)
    user.choose("close_check")
    user.until(lambda: ended)
    assert not panel.isVisible()
