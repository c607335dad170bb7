"""The actions on sets of tests, and the Check panel, which checks a set or a single file."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.sets.cures import Cures
from dungeon_studio.gui.features.sets.findings import Findings
from dungeon_studio.gui.features.sets.set_files import SetFiles
from dungeon_studio.gui.features.sets.strength import Exposure, Strength
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.views.dialogs.export_text import TextKind
from dungeon_studio.gui.window.actions import Action
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup

if TYPE_CHECKING:
    from dungeon_studio.gui.features.sets.panel import CheckPanel

PAUSE_MS = 200
"""How long after the last edit the document is checked again."""


class Sets(Feature):
    """Shows the Check panel while a set is open or the user has asked for it, and keeps it up to date."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._set, self._document, self._flows = context.state.open_set, context.state.document, context.flows
        self._can = Conditions(context.state)
        self.findings, self.strength = (
            Findings(self._document, self._set),
            Strength(self._document, self._set),
        )
        self._set_files = SetFiles(self._set, self._flows)
        self._is_wanted = False  # by F7, so that the panel stays when the set closes
        self._shown_set: object = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._update)
        self._set.changed.connect(self._on_set_changed)
        context.window.activated.connect(self._set.refresh)  # another program may have changed the files

    @cached_property
    def panel(self) -> "CheckPanel":
        """The Check panel. It is imported on first use, so that the window opens sooner."""
        from dungeon_studio.gui.features.sets.panel import CheckPanel

        panel = CheckPanel(self._set, self.findings, self.strength, self.actions, self.context.window)
        cures = Cures(
            self._document, self._set, self.findings, self._set_files, self._flows.watcher, self._flows.ui
        )
        panel.files.picked.connect(partial(self._perform, self._flows.files.open_test))
        panel.faults.cure_wanted.connect(partial(self._perform, cures.apply))
        panel.faults.list.picked.connect(partial(self._perform, self._go_to_finding))
        panel.strength.list.picked.connect(partial(self._perform, self._go_to_exposure))
        panel.strength.pitfalls_wanted.connect(partial(self._perform, self._add_pitfalls))
        signals = panel.visibilityChanged, self._document.changed, self._set.changed, self._set.refreshed
        connect_all(signals, self._update_soon)
        self.context.state.editor.gesture_began.connect(self._on_gesture_began)
        self._set.progressed.connect(self._update_strength)
        return panel

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        can, files, open_set, set_files = self._can, self._flows.files, self._set, self._set_files

        def step(name: str, text: str, by: int, icon: str, tip: str) -> Action:
            return Action(name, text, lambda: files.open_test(open_set.neighbour(by)), (), icon,
                          lambda: can.writable() and open_set.neighbour(by), tip, in_menu=False)

        def on_set(name: str, text: str, effect: Callable[[], object], tip: str, *,
                   is_zip: bool = False) -> Action:
            return Action(name, text, effect, tip=tip, in_menu=False,
                          when=lambda: can.writable() and open_set.tests and open_set.tests.is_zip == is_zip)

        return {
            MenuGroup.OPEN: [
                Action("open_folder", tr("Open Fo&lder of Tests…"), files.open_folder, when=can.writable,
                       tip=tr("Open a folder of tests, such as 1.in with 1.out.")),
            ],
            MenuGroup.TEST: [
                Action("check", tr("&Check the Format and Strength of Test Data"), self._show, ["F7"],
                       when=can.writable,
                       tip=tr("List the faults of the file or set, and the known mistakes that slip "
                              "through.")),
                Action("close_check", tr("Close Set or Check"), self._close, (), "close",
                       lambda: self._is_wanted or open_set.tests, in_menu=False,
                       tip=tr("Close the panel of the check, and any set of tests.")),
                step("previous_test", tr("Previous File"), -1, "back",
                     tr("Open the previous file of the set.")),
                step("next_test", tr("Next File"), 1, "forward", tr("Open the next file of the set.")),
                on_set("add_blank_test", tr("New Blank Test…"), set_files.add_blank,
                       tr("Add a pair of files with one blank dungeon to the open folder.")),
                on_set("add_generated_test", tr("New Generated Test…"), set_files.add_generated,
                       tr("Add a pair of files with generated dungeons to the open folder.")),
                on_set("add_test_copies", tr("New Tests from Files…"), set_files.add_copies,
                       tr("Copy input files into the open folder, and write their answers.")),
                on_set("save_set_as_zip", tr("Save as Zip…"), set_files.save_as_zip,
                       tr("Write the inputs and answer files of the open folder to a zip.")),
                on_set("unpack_set", tr("Unpack…"), set_files.unpack,
                       tr("Copy the tests of the open zip to a folder, where they can be changed."),
                       is_zip=True),
                Action("export_tests", tr("Export Tests…"),
                       partial(self._flows.text_export.run, TextKind.TESTS),
                       when=can.tell_answers, in_menu=False,
                       tip=tr("Deal the dungeons into numbered pairs of input and answer files.")),
            ],
        }
    # fmt: on

    def _show(self) -> None:
        self._is_wanted = True
        self.context.window.panels.show_task(self.panel)
        self._set.refresh()
        self.changed.emit()

    def _close(self) -> None:
        self._is_wanted = False
        self._set.close()
        self.context.window.panels.hide_task(self.panel)
        self.changed.emit()

    def _on_set_changed(self) -> None:
        before, self._shown_set = self._shown_set, self._set.tests and self._set.tests.path
        if (
            self._shown_set and self._shown_set != before
        ):  # not for a new listing, which would cover another task
            self.context.window.panels.show_task(self.panel)
        elif not (self._shown_set or self._is_wanted):
            self.context.window.panels.hide_task(self.panel)
        self.changed.emit()

    def _update_soon(self) -> None:
        self.findings.cancel()
        self.strength.drop_if_outdated()
        self._pause.start()

    def _on_gesture_began(self) -> None:
        self.strength.cancel()  # it would share the interpreter with the stroke
        self._update_soon()

    def _update(self) -> None:
        if not self.panel.isVisible():
            self.strength.cancel()
        elif self.context.state.editor.gesture:
            self._pause.start()
        else:
            self.findings.update()
            self._update_strength()

    def _update_strength(self) -> None:
        # Only once the set has been checked is it known which of its files have changed.
        if self.panel.isVisible() and not (self._set.is_checking or self._pause.isActive()):
            self.strength.update()

    def _perform(self, command: Callable[..., object], *arguments: object) -> None:
        if self._can.writable():
            self._flows.perform(command, *arguments)

    def _go_to_finding(self, index: int) -> None:
        if report := self.findings.report:
            self._go_to(report.dungeons, index)

    def _go_to_exposure(self, exposure: Exposure) -> None:
        if exposure.name in self._set.names:
            self._flows.files.open_test(exposure.name)
        self._go_to(exposure.dungeons, exposure.dungeon)

    def _go_to(self, checked: Sequence[Dungeon], index: int) -> None:
        """Go to the dungeon `checked[index]`, wherever it now is. Raises EditError if it has been edited."""
        places = [place for place, dungeon in enumerate(self._document.dungeons) if dungeon == checked[index]]
        if not places:
            raise EditError(tr("That dungeon has changed since the check."))
        self._document.go_to_dungeon(min(places, key=lambda place: abs(place - index)))

    def _add_pitfalls(self) -> None:
        if report := self.strength.report:
            added = report.missing_pitfalls
            self._document.append(tr("Add Pitfalls"), added)
            self._flows.ui.status(tr_count("{count} dungeon added", "{count} dungeons added", len(added)))
