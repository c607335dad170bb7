"""The count of routes, the forecast at the pointer, and the old answer beside the new."""

import numpy as np
import pytest

from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.search import narration
from dungeon_studio.gui.state.jobs import LatestJob
from support import reference

LOOP = "S..E .##. ...."


def forecast(user, cell):
    user.move((1, 0))  # Qt sends no move to where the pointer is, as an earlier test may have left it
    user.move(cell)
    user.until(lambda: not user.state.model.foresight._forecasting.is_running)
    return user.state.model.foresight.forecast


def solve_and_count(user):
    user.solve()
    user.until(lambda: user.state.model.foresight.routes)


def sentence(user):
    return user.views.playback_bar.sentence.text()


def test_nothing_is_foretold_or_counted_until_the_answer_is_asked_for(user, monkeypatch):
    monkeypatch.setattr(LatestJob, "start", lambda *_: pytest.fail("work was started"))
    user.given(LOOP)
    assert forecast(user, (0, 1)) == "" and user.state.model.foresight.routes is None


def test_a_click_is_foretold_and_then_the_old_answer_stands_beside_the_new(user):
    user.given(LOOP)
    solve_and_count(user)
    assert sentence(user) == "The only shortest route."
    assert [forecast(user, cell) for cell in ((0, 1), (2, 1), (1, 1))] == [
        "7 minutes, 4 more",
        "no change",
        "",
    ]
    user.click((0, 1))
    assert forecast(user, (2, 1)) == ""
    solve_and_count(user)
    assert sentence(user) == "Before the edit: 3 minutes. The only shortest route."
    assert forecast(user, (2, 2)) == "Trapped"
    user.keys("D")
    assert forecast(user, (0, 1)) == "3 minutes, 4 fewer"


def test_the_drag_of_e_is_foretold(user):
    user.given(LOOP)
    user.solve()
    user.press((0, 3))
    assert forecast(user, (2, 3)) == "5 minutes, 2 more"
    user.release((2, 3))


@pytest.mark.parametrize("seed", range(4))
def test_each_forecast_is_what_the_click_gives(user, seed):
    user.flows.files.open_untitled(generate("random", (2, 3, 4), seed))
    user.keys(*["D"] * (seed % 2), *["]"] * (seed // 2))
    user.solve()
    before = user.document.current
    for cell in np.ndindex(3, 4):
        said = forecast(user, cell)
        user.click(cell)
        after = user.document.current
        assert said == (
            narration.forecast(*map(reference.minutes, (after, before))) if after != before else ""
        )
        if after != before:
            user.keys("Ctrl+Z")
            user.solve()


@pytest.mark.parametrize("keys", [["F11"], ["T"], ["Home"], ["F11", "F5"]])
def test_a_hidden_answer_is_never_given_away(user, keys):
    user.given(LOOP)
    user.keys("O")
    solve_and_count(user)
    assert user.state.model.scene().routes.on_all.sum() == 4
    user.keys(*keys)
    assert forecast(user, (0, 1)) == ""
    assert "F5" in keys or (
        user.state.model.scene().routes is None and "shortest route." not in sentence(user)
    )
