"""Printing a handout, and exporting it as PDF."""

import sys
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.core.translation import tr, tr_count
from dungeon_studio.gui.features.export.handout import PAPERS, Handout, local_paper, pdf
from dungeon_studio.gui.features.export.handout_dialog import Choices, HandoutDialog, Kind
from dungeon_studio.gui.flows.file_io import FileIO
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.widgets.dialog import dialog_parent, run_modally

NAME_ENDINGS = {
    Kind.WORKSHEET: "worksheet",
    Kind.KEY: "key",
    Kind.MINUTES: "minutes",
    Kind.DEQUEUES: "dequeues",
}
"""They keep a key from being saved over its worksheet."""
NEEDS_PRINTER = sys.platform in ("win32", "darwin")
"""There, Qt's print dialog does not open without one. Elsewhere it offers to print to a file."""


class Printing:
    def __init__(
        self, document: Document, chosen: ChosenRows, options: Options, io: FileIO, ui: UserInterface
    ) -> None:
        self._document, self._options, self._io, self._ui = document, options, io, ui
        self._chosen = chosen
        paper = ui.settings.get("paper", "")
        self._choices = Choices(paper if paper in PAPERS else local_paper())
        """The last ones, so that a key follows its worksheet with the same title and dungeons."""

    def export_pdf(self) -> None:
        handout = self._ask(tr("Export PDF"), tr("Export…"))
        path = self._ui.suggested_path(".pdf")
        path = path.with_stem(f"{path.stem}-{NAME_ENDINGS[self._choices.kind]}")
        self._io.export(tr("Export PDF"), path, lambda progress: [pdf(handout, progress)], tr("PDF (*.pdf)"))

    def print(self) -> None:
        if NEEDS_PRINTER and not QPrinterInfo.availablePrinterNames():
            self._ui.fail(tr("Cannot print"), tr("No printer is set up. You can export a PDF instead."))
        handout = self._ask(tr("Print"), tr("Print…"))
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(handout.title)
        printer.setPageSize(handout.layout.pageSize())
        printer.setPageOrientation(handout.layout.orientation())
        dialog = QPrintDialog(printer, dialog_parent(self._ui.window))
        dialog.setMinMax(1, len(handout.pages))
        run_modally(dialog)
        if not (indices := _chosen_pages(printer, len(handout.pages))):
            why = tr_count("There is only {count} page.", "There are only {count} pages.", len(handout.pages))
            self._ui.fail(tr("Cannot print those pages"), why)
        try:
            self._ui.wait(tr("Printing…"), partial(_print, handout, printer, indices))
        except OSError:
            self._ui.fail(tr("Cannot print"), tr("The printer or the file did not take the pages."))
        except Cancelled:  # Qt cannot take a job back from CUPS
            self._ui.notice(tr("Printing was stopped. The first pages may have reached the printer."))
        else:
            self._ui.status(tr("Sent the pages to the printer"))

    def _ask(self, title: str, accept: str) -> Handout:
        ui, document = self._ui, self._document
        dungeons, chosen = dict(enumerate(document.dungeons, 1)), [row + 1 for row in self._chosen.rows]
        dialog = HandoutDialog(
            ui.window, title, accept, dungeons, chosen, self._options.display, self._choices, ui.wait
        )
        run_modally(dialog)
        if dialog.choices.paper != self._choices.paper:  # until then it follows the locale
            ui.settings.set("paper", dialog.choices.paper)
        self._choices = dialog.choices
        return dialog.handout


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The indices of the pages to send, in their order, and again for copies that the printer cannot make."""
    ranges = printer.pageRanges()
    indices = [index for index in range(count) if ranges.isEmpty() or ranges.contains(index + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        indices.reverse()
    return indices * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def _print(handout: Handout, printer: QPrinter, indices: list[int], progress: Progress) -> None:
    """Raises OSError if the printer does not take the pages."""
    printer.setFullPage(True)  # the pages have margins of their own
    painter = QPainter()
    if not painter.begin(printer):
        raise OSError
    try:
        handout.print_on(printer, painter, indices, progress)
    except Cancelled:
        printer.abort()
        raise
    finally:
        painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise OSError
