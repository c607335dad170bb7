"""The manual: the Markdown pages of docs/, in a window that can stay open beside the editor."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextFrame
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from dungeon_studio.core.translation import tr
from dungeon_studio.gui.drawing.text import system_font_size
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.layouts import row, with_properties
from dungeon_studio.resources import FOLDER as RESOURCES

FOLDER = RESOURCES.parent / "docs"  # the two lie side by side in a clone, a wheel and a bundle
PAGES = (
    *("editor", "text-pane", "demonstrating", "wrong-searches", "pictures", "testing-a-solution"),
    *("sets-of-tests", "known-mistakes", "generators", "file-format", "commands", "languages", "platforms"),
    "changelog",
)
"""The users' pages, in order. The other pages of docs/ are for developers."""
SIZE = 960, 520


class ManualDialog(Dialog):
    """The manual's window: a list of its pages, beside the text of the chosen page."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"), None)
        self._pages = [FOLDER / f"{name}.md" for name in PAGES]
        self.contents = with_properties(QListWidget(), accessibleName=tr("Contents"), wordWrap=True)
        self.contents.setSpacing(3)
        self.contents.addItems([_title(page) for page in self._pages])
        self.contents.setFixedWidth(system_font_size() * 15)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.browser = with_properties(QTextBrowser(openExternalLinks=True), accessibleName=tr("Manual"))
        self.browser.document().setDocumentMargin(16)
        self.set_body(row(self.contents, self.browser, spacing=12))
        self.resize(*SIZE)
        self.contents.currentRowChanged.connect(self._on_page_chosen)
        self.browser.sourceChanged.connect(self._on_source_changed)
        self.contents.setCurrentRow(0)

    def _on_page_chosen(self, index: int) -> None:
        self.browser.setSource(QUrl.fromLocalFile(self._pages[index]))

    def _on_source_changed(self, url: QUrl) -> None:
        for heading in _headings(self.browser.document()):
            _prepare_heading(heading)
        for table in self.browser.document().rootFrame().childFrames():
            _prepare_table(table)
        self.browser.scrollToAnchor(url.fragment())
        for index, page in enumerate(self._pages):
            if page.name == url.fileName():
                with QSignalBlocker(self.contents):
                    self.contents.setCurrentRow(index)


def show_manual(window: QWidget) -> None:
    """Open the manual, or bring it to the front if it is open."""
    dialog = window.findChild(ManualDialog)
    if dialog is None or not dialog.isVisible():
        dialog = ManualDialog(window)
        dialog.show_modeless()
    dialog.raise_()
    dialog.activateWindow()


def _title(page: Path) -> str:
    return page.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")


def _headings(document: QTextDocument) -> Iterator[QTextBlock]:
    blocks = map(document.findBlockByNumber, range(document.blockCount()))
    return (block for block in blocks if block.blockFormat().headingLevel())


def _prepare_heading(heading: QTextBlock) -> None:
    """Give a heading what Qt's Markdown does not: room above it, and the anchor that links use."""
    cursor, block_format, anchor = QTextCursor(heading), heading.blockFormat(), QTextCharFormat()
    block_format.setTopMargin(18)
    block_format.setBottomMargin(6)
    cursor.setBlockFormat(block_format)
    anchor.setAnchor(True)
    anchor.setAnchorNames([re.sub(r"[^\w -]", "", heading.text().lower()).replace(" ", "-")])
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(anchor)


def _prepare_table(table: QTextFrame) -> None:
    """Add margins to a table, and drop the empty line that Qt puts in one that follows a code block."""
    frame_format, cursor = table.frameFormat(), table.firstCursorPosition()
    frame_format.setTopMargin(8)
    frame_format.setBottomMargin(8)
    table.setFrameFormat(frame_format)
    if not cursor.block().text():
        cursor.deleteChar()
