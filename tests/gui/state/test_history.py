from contextlib import suppress
from functools import partial

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from dungeon_studio.core import dumps, loads
from dungeon_studio.core.editing import cells, transforms
from dungeon_studio.core.editing.box import Box
from dungeon_studio.gui.state import history
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from support.strategies import dungeons

COMMANDS = """tool_brush tool_dig tool_line tool_rectangle tool_fill tool_select material_wall material_open
material_start material_exit all_levels filled larger smaller undo redo escape select_all copy cut paste
flip_rows rotate_left duplicate_dungeon delete_dungeon next_dungeon previous_dungeon
dungeon_later flip_rows flip_levels rotate_left level_above level_below insert_above duplicate_level level_up
clear_level fill_level invert_level"""
points = st.tuples(st.integers(-1, 5), st.integers(-1, 5))


def test_any_run_of_edits_undone_gives_the_first_dungeons_and_redone_the_last(user):
    document, editor, actions = user.document, user.state.editor, user.actions.by_name
    user.window.hide()

    class Editing(RuleBasedStateMachine):
        @initialize(first=st.lists(dungeons(max_side=4, finished=False), min_size=1, max_size=3))
        def open(self, first):
            user.flows.files.open_untitled(first)
            for name in ("tool_brush", "material_wall", *["smaller"] * 9):
                actions[name].trigger()
            user.options.filled.set(False)
            user.state.editor.cancel()
            actions["copy"].trigger()
            self.first = dumps(first)

        @rule(name=st.sampled_from(COMMANDS.split()))
        def command(self, name):
            actions[name].trigger()

        @rule(stroke=st.lists(points, min_size=1, max_size=3), erase=st.booleans(), release=st.booleans())
        def drag(self, stroke, erase, release):
            editor.press((document.level, *stroke[0]), erase=erase)
            for point in stroke[1:]:
                editor.move((document.level, *point))
            if release:
                editor.finish()

        @rule(shape=st.tuples(*[st.integers(1, 4)] * 3), anchor=st.tuples(*[st.integers(0, 2)] * 3))
        def resize(self, shape, anchor):
            editor.finish()
            with suppress(EditError):
                user.flows.commands.transform(
                    "Resize", partial(transforms.resize, shape=shape, anchor=anchor, wall=True)
                )

        @invariant()
        def markers_stand_on_open_cells_of_their_own(self):
            assert tuple(loads(dumps(document.with_draft()))) == document.with_draft()

        def teardown(self):
            editor.finish()
            if not hasattr(self, "first"):
                return
            last, steps = dumps(document.dungeons), user.steps
            for _ in range(steps):
                actions["undo"].trigger()
            assert (dumps(document.dungeons), document.is_modified) == (self.first, False)
            for _ in range(steps):
                actions["redo"].trigger()
            assert dumps(document.dungeons) == last

    run_state_machine_as_test(Editing, settings=settings(max_examples=40, stateful_step_count=40))


def test_the_history_counts_only_changed_levels_and_keeps_within_its_bound(user, monkeypatch):
    monkeypatch.setattr(history, "MAX_HISTORY_BYTES", 100_000)
    document = Document(user.window)
    document.append("Add", [transforms.blank((50, 100, 100))])
    for column in range(1, 21):
        document.edit("Paint", cells.fill(document.current, Box((3, 0, column), (1, 1, 1)), wall=True))
    assert 7 <= len(document.history.done) < 10  # each keeps one level of 10,000 bytes
    before, after = (version.dungeons[0] for version in document.history.done[-1][1:3])
    assert sum(one is not other for one, other in zip(before.levels, after.levels, strict=True)) == 1
    document.edit("Fill", transforms.blank((50, 100, 100), wall=True))
    document.edit("Clear", transforms.uniform((50, 100, 100), wall=False))
    assert document.history.done[-1].label == "Clear"


def test_the_newest_step_is_kept_even_if_it_is_over_the_limit(user, monkeypatch):
    monkeypatch.setattr(history, "MAX_HISTORY_BYTES", 1)
    user.given("S..E")
    user.click((0, 1))
    user.click((0, 2))
    user.keys("Ctrl+Z")
    assert (user.picture, user.steps) == ("S#.E", 0)
