"""The actions that export, copy and print pictures and handouts."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.window.actions import Action
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Feature, MenuEntries, MenuGroup

if TYPE_CHECKING:
    from dungeon_studio.gui.features.export.picture_commands import PictureCommands
    from dungeon_studio.gui.features.export.printing import Printing


class Export(Feature):
    """Adds the exports to a window. Their code is imported on first use, so that the window opens sooner."""

    @cached_property
    def pictures(self) -> "PictureCommands":
        from dungeon_studio.gui.features.export.picture_commands import PictureCommands

        context, flows = self.context, self.context.flows
        return PictureCommands(context.state.model, context.centre.camera, flows.io, flows.ui)

    @cached_property
    def printing(self) -> "Printing":
        from dungeon_studio.gui.features.export.printing import Printing

        state, flows = self.context.state, self.context.flows
        return Printing(state.model, state.chosen_dungeons, flows.io, flows.ui)

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        when = Conditions(self.context.state).any_dungeon
        return {
            MenuGroup.EXPORT: [
                Action("export_picture", tr("Export Pict&ure…"), lambda: self.pictures.export(), ["Ctrl+E"],
                       when=when, tip=tr("Save the dungeon as a picture, or its search as an animation.")),
                Action("export_pdf", tr("Export PD&F…"), lambda: self.printing.export_pdf(), when=when,
                       tip=tr("Save a worksheet, its answer key, or the steps of the search.")),
                Action("export_web_page", tr("Export We&b Page…"), lambda: self.printing.export_web_page(),
                       when=when, tip=tr("Save the steps of the search as one page for any browser.")),
            ],
            MenuGroup.PRINT: [
                Action("print", tr("&Print…"), lambda: self.printing.print(),
                       [QKeySequence.StandardKey.Print], when=when,
                       tip=tr("Print a worksheet, its answer key, or the steps of the search.")),
            ],
            MenuGroup.COPY: [
                Action("copy_picture", tr("Copy P&icture"), lambda: self.pictures.copy(), when=when,
                       tip=tr("Copy a picture of the dungeon, to paste into a slide.")),
            ],
        }
    # fmt: on
