"""The actions on sets of tests, and the place of their panel."""

from functools import cached_property, partial

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.sets.judge_check import JudgeCheck
from dungeon_studio.gui.features.sets.panel import SetPanel
from dungeon_studio.gui.window.actions import Action, Menu
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup


class Sets(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._set, self._flows = context.state.open_set, context.flows
        self._set.changed.connect(self._show_panel)
        context.window.activated.connect(self._set.refresh)  # another program may have changed its files

    @cached_property
    def panel(self) -> SetPanel:
        panel = SetPanel(self._set, self.actions["close_set"], self.context.window)
        panel.list.picked.connect(partial(self._flows.perform, self._flows.files.open_test))
        return panel

    @cached_property
    def judge_check(self) -> JudgeCheck:
        state, flows = self.context.state, self._flows
        return JudgeCheck(self._set, state.editor, state.busy, flows.files, flows.ui, flows.perform)

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        state, files, open_set = self.context.state, self._flows.files, self._set
        can = Conditions(state)

        def step(name: str, text: str, by: int) -> Action:
            return Action(name, text, lambda: files.open_test(open_set.neighbour(by)),
                          when=lambda: can.writable() and open_set.neighbour(by))

        return {
            MenuGroup.OPEN: [
                Action("open_folder", tr("Open &Folder…"), files.open_folder, when=can.writable,
                       tip=tr("A set of tests: 1.in, 1.out, 2.in and so on")),
                Menu(tr("Set of &Tests"), [
                    step("next_test", tr("&Next File"), 1),
                    step("previous_test", tr("&Previous File"), -1),
                    Action("close_set", tr("&Close Set"), open_set.close, (), "close",
                           lambda: open_set.tests),
                ]),
            ],
            MenuGroup.EXPORT: [
                Action("export_tests", tr("&Tests…"),
                       lambda: self._flows.import_export.export_tests(state.dungeons.rows),
                       when=can.any_dungeon,
                       tip=tr("An input file and its answer file for each chosen dungeon")),
            ],
            MenuGroup.PRINT: [
                Action("check", tr("Check for &Judge"), lambda: self.judge_check.run(), ["F7"]),
            ],
        }
    # fmt: on

    def _show_panel(self) -> None:
        panels = self.context.window.panels
        (panels.show_task if self._set.tests else panels.hide_task)(self.panel)
        self.changed.emit()
