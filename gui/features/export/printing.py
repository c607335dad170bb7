"""Printing a handout, and exporting it as PDF or as a web page."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

from dungeon_studio.core.progress import Cancelled, Progress
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.features.export.handout import PAPERS, Handout, joined, local_paper, pdf
from dungeon_studio.gui.features.export.handout_choices import HandoutChoices, HandoutKind, HandoutSource
from dungeon_studio.gui.features.export.handout_dialog import HandoutDialog
from dungeon_studio.gui.features.export.web_page import web_page
from dungeon_studio.gui.flows.file_io import Content, FileIO
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.scene_model import SceneModel
from dungeon_studio.gui.widgets.dialog import dialog_parent, run_modally

NAME_ENDINGS = {
    HandoutKind.WORKSHEET: "worksheet",
    HandoutKind.KEY: "key",
    HandoutKind.MINUTES: "minutes",
    HandoutKind.DEQUEUES: "dequeues",
}
"""What is appended to a suggested file name, so that an answer key is not saved over its worksheet."""
NEEDS_PRINTER = sys.platform in ("win32", "darwin")
"""Whether Qt's print dialog needs a printer in order to open. Elsewhere it offers to print to a file."""


class Printing:
    """The commands Export PDF, Export Web Page and Print."""

    def __init__(self, model: SceneModel, chosen: ChosenRows, io: FileIO, ui: UserInterface) -> None:
        self._model, self._chosen, self._io, self._ui = model, chosen, io, ui
        paper = ui.settings.get("paper", "")
        self._choices = HandoutChoices(paper if paper in PAPERS else local_paper())
        """The dialog's last options, offered again so that an answer key matches the worksheet before it."""
        self._last_chosen: Sequence[int] = ()
        """The dungeons that were selected when the dialog was last accepted, to notice a new selection."""

    def export_pdf(self) -> None:
        """Ask for options and a file name, and write the PDF. An answer key goes beside its worksheet."""
        ui, handouts = self._ui, self._ask(tr("Export PDF"), tr("Export…"))
        choose = partial(ui.choose_to_export, tr("Export PDF"), filters=tr("PDF (*.pdf)"))
        path = choose(_named_for(self._choices.kind.parts[0], ui.suggested_path(".pdf")))
        # Both are drawn before either is written, so that Cancel leaves no worksheet beside an older key.
        first, *keys = [ui.wait(tr("Drawing…"), partial(pdf, handout)) for handout in handouts]

        def content_for(path: Path) -> Content:
            if keys and os.path.lexists(old := _named_for(HandoutKind.KEY, path)):
                ui.confirm(tr("{name} already exists. Replace it?", name=old.name), "", tr("Replace"))
            return lambda _: [first]

        path, _ = self._io.write_or_choose_another(path, content_for, choose)
        if keys:

            def key_content(_: Progress) -> list[bytes]:
                return keys

            key = _named_for(HandoutKind.KEY, path)
            key, _ = self._io.write_or_choose_another(key, lambda _: key_content, choose)
            ui.status(tr("Saved {name}", name=tr_list([path.name, key.name])))

    def export_web_page(self) -> None:
        (steps,) = self._ask(tr("Export Web Page"), tr("Export…"), as_web_page=True)
        path = _named_for(self._choices.kind, self._ui.suggested_path(".html"))
        filters = tr("Web pages (*.html)")
        self._io.export(tr("Export Web Page"), path, lambda progress: [web_page(steps, progress)], filters)

    def print(self) -> None:
        if NEEDS_PRINTER and not QPrinterInfo.availablePrinterNames():
            self._ui.fail(tr("Cannot print"), tr("No printer is set up. You can export a PDF instead."))
        handout = joined(self._ask(tr("Print"), tr("Print…")))
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(handout.title)
        printer.setPageSize(QPageSize(PAPERS[self._choices.paper]))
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

    def _ask(self, title: str, accept: str, *, as_web_page: bool = False) -> list[Handout]:
        ui, source, choices = self._ui, self._source(), replace(self._choices, as_web_page=as_web_page)
        if len(source.chosen) > 1 and source.chosen != self._last_chosen:  # newly chosen, so they are meant
            choices = replace(choices, all_dungeons=False)
        dialog = HandoutDialog(ui.window, title, accept, source, choices, ui.wait)
        run_modally(dialog)
        if dialog.choices.paper != choices.paper:  # until then it follows the locale
            ui.settings.set("paper", dialog.choices.paper)
        self._choices, self._last_chosen = dialog.choices, source.chosen
        return dialog.handouts

    def _source(self) -> HandoutSource:
        """The document's dungeons, with which of them are selected and whose answers must stay hidden.

        A presentation or an exercise hides every answer, except the current dungeon's once it is revealed.
        """
        document, gate = self._model.document, self._model.gate
        dungeons = dict(enumerate(document.dungeons, 1))
        revealed = set() if gate.is_hidden else {document.place.dungeon + 1}
        hidden = dungeons.keys() - revealed if gate.is_held else set()
        chosen = [row + 1 for row in self._chosen.rows]
        return HandoutSource(dungeons, chosen, hidden, self._model.options.display)


def _named_for(kind: HandoutKind, path: Path) -> Path:
    """The path with "-key", "-minutes" or the like after its stem. That replaces any "-worksheet" there."""
    stem = path.stem.removesuffix(f"-{NAME_ENDINGS[HandoutKind.WORKSHEET]}")
    return path.with_stem(f"{stem}-{NAME_ENDINGS[kind]}")


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The indices of the pages to print, in order. They are repeated if the printer cannot make copies."""
    ranges = printer.pageRanges()
    indices = [index for index in range(count) if ranges.isEmpty() or ranges.contains(index + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        indices.reverse()
    return indices * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def _print(handout: Handout, printer: QPrinter, indices: list[int], progress: Progress) -> None:
    """Send the pages with these indices to the printer. Raises OSError if it does not take them."""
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
