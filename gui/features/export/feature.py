"""The actions that export, copy and print pictures and handouts."""

from PySide6.QtGui import QKeySequence

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.export.picture_commands import PictureCommands
from dungeon_studio.gui.features.export.printing import Printing
from dungeon_studio.gui.window.actions import Action
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup


class Export(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        state, flows = context.state, context.flows
        self.pictures = PictureCommands(state.model, context.centre.camera, flows.io, flows.ui)
        self.printing = Printing(state.model, state.dungeons, flows.io, flows.ui)

    # fmt: off
    def menu_entries(self) -> MenuEntries:
        when = Conditions(self.context.state).any_dungeon
        return {
            MenuGroup.EXPORT: [
                Action("export_picture", tr("Export Pict&ure…"), self.pictures.export, ["Ctrl+E"],
                       when=when, tip=tr("Save the dungeon as a picture, or its search as an animation.")),
                Action("export_pdf", tr("Export PD&F…"), self.printing.export_pdf, when=when,
                       tip=tr("Save a worksheet, its answer key, or the steps of the search.")),
            ],
            MenuGroup.PRINT: [
                Action("print", tr("&Print…"), self.printing.print, [QKeySequence.StandardKey.Print],
                       when=when, tip=tr("Print a worksheet, its answer key, or the steps of the search.")),
            ],
            MenuGroup.COPY: [
                Action("copy_picture", tr("Copy P&icture"), self.pictures.copy, when=when,
                       tip=tr("Copy a picture of the dungeon, to paste into a slide.")),
            ],
        }
    # fmt: on
