"""Check for Judge: answer files, and the table of strength."""

import time

import pytest
from PySide6.QtTest import QTest

from dungeon_studio.core.generators.pitfalls import pitfalls
from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.mistakes.table import MISTAKES
from dungeon_studio.core.testsets.writing import write_test_set
from dungeon_studio.gui.features.sets.feature import Sets
from dungeon_studio.gui.state import strength as measuring
from support import drawn
from support.user import LEFT, press_button

TESTS = [[drawn.dungeon("SE")], [drawn.dungeon("S.E"), drawn.dungeon("E.S")]]


def check(user):
    user.keys("F7")
    return settled(user)


def settled(user):
    user.until(lambda: not user.feature(Sets).judge_check.strength.is_running)
    return user.feature(Sets).judge_check.dialog


def table(dialog):
    items = map(dialog.table.topLevelItem, range(dialog.table.topLevelItemCount()))
    return {item.text(0): item.text(1) for item in items}


def click(dialog, place):
    item = dialog.table.topLevelItem(list(table(dialog).values()).index(place))
    dialog.table.scrollToItem(item)
    QTest.mouseClick(dialog.table.viewport(), LEFT, pos=dialog.table.visualItemRect(item).center())


def test_a_wrong_answer_file_is_listed(launch, tmp_path):
    write_test_set(tmp_path / "set", TESTS)
    (tmp_path / "set" / "1.out").write_text("Trapped!\n")
    (tmp_path / "set" / "2.out").unlink()
    dialog = check(launch(tmp_path / "set" / "1.in"))
    assert "answer file beside it is wrong" in dialog.outcome.text()
    assert "1.out is wrong" in dialog.list.item(0).text()
    user = launch(tmp_path / "set")
    dialog = check(user)
    assert dialog.outcome.text().startswith("1.in has 1 fault.")
    user.choose("next_test")
    user.until(lambda: "no answer file" in dialog.list.item(0).text())


def test_the_table_is_that_of_the_command_and_a_click_goes_to_the_dungeon(user):
    user.given("S.", "SE", "E.S")
    dialog = check(user)
    assert table(dialog) == {
        mistake.title: f"Dungeon {place.dungeon + 1}" if place else "Slips through"
        for mistake, place in strength([user.document.dungeons]).items()
    }
    assert "passed over" in dialog.summary.text()
    click(dialog, "Dungeon 3")
    assert user.picture == "E.S"


@pytest.mark.parametrize("name", ["set", "set.zip"])
def test_in_a_set_a_click_opens_the_file_and_the_table_stays(launch, tmp_path, name):
    write_test_set(tmp_path / name, TESTS)
    user = launch(tmp_path / name)
    dialog = check(user)
    before = table(dialog)
    assert dialog.outcome.text() == "1.in is ready for a judge."
    click(dialog, "Dungeon 2 of 2.in")
    user.until(lambda: dialog.outcome.text().startswith("2.in"))
    assert (user.picture, dialog.isVisible(), dialog.add.isVisible(), table(dialog)) == (
        "E.S",
        True,
        True,
        before,
    )
    user.choose("close_set")
    click(dialog, "Dungeon 1 of 1.in")
    assert (user.picture, "no longer listed" in user.notice) == ("E.S", True)
    user.given("SE")
    user.until(lambda: not dialog.isVisible())


def test_pitfalls_are_added_as_one_step_and_leave_no_mistake(user):
    user.given("SE")
    press_button(dialog := check(user), "Add Pitfalls")
    settled(user)
    assert f"{len(MISTAKES)} of {len(MISTAKES)}" in dialog.summary.text()
    assert (user.steps, dialog.add.isVisible()) == (1, False)
    assert set(user.document.dungeons[1:]) <= {pitfall.dungeon for pitfall in pitfalls()}
    user.keys("Ctrl+Z")
    assert (user.pictures, "have changed" in dialog.summary.text()) == (["SE"], True)
    press_button(dialog, "Check Again")
    assert "Slips through" in table(settled(user)).values()


def test_a_presentation_is_not_edited(user):
    user.keys("F11")
    user.will("OK")
    press_button(check(user), "Add Pitfalls")
    assert user.steps == 0


@pytest.mark.parametrize("button", ["Cancel", "Close"])
def test_a_long_run_delays_no_finding_shows_progress_and_can_be_cancelled(user, monkeypatch, button):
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
    dialog = user.feature(Sets).judge_check.dialog
    assert "no exit" in dialog.list.item(0).text()
    user.until(lambda: dialog.progress.isVisible() and dialog.progress.value() > 500)
    press_button(dialog, button)
    user.until(lambda: ended)
    assert (table(dialog), dialog.again.isVisible()) == ({}, button == "Cancel")
