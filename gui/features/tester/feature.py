"""The action that tests a solution."""

from PySide6.QtCore import Signal

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.tester.tester import SolutionTester
from dungeon_studio.gui.window.actions import Action
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup


class SolutionTesterFeature(Feature):
    failure_found = Signal(object)  # a Failure

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        flows = context.flows
        self.flow = SolutionTester(
            context.state.document, flows.commands, flows.import_export, flows.ui, self.failure_found.emit
        )

    def menu_entries(self) -> MenuEntries:
        when = Conditions(self.context.state).writable
        test = Action("test_solution", tr("&Test My Solution…"), self.flow.show, ["Ctrl+T"], when=when)
        return {MenuGroup.SOLVE: [test]}
