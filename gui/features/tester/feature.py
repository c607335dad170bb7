"""Opens the Test panel, by its action or when source code is opened, dropped or pasted."""

import posixpath
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent

from dungeon_studio.core.file_tree import is_folder_or_zip, open_tree
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.tester.languages import guess_suffix, is_source
from dungeon_studio.core.testsets.pairing import pairs_in
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.window.actions import Action
from dungeon_studio.gui.window.conditions import Conditions
from dungeon_studio.gui.window.feature import Context, Feature, MenuEntries, MenuGroup

if TYPE_CHECKING:
    from dungeon_studio.gui.features.tester.tester import Tester, Watch


class TesterFeature(Feature):
    """Adds the Test panel to a window.

    `watch`, if given, plays a search with a known mistake, and lets a report offer Watch It Go Wrong.
    """

    def __init__(self, context: Context, watch: "Watch | None" = None) -> None:
        super().__init__(context)
        self._watch, self._flows = watch, context.flows
        context.flows.files.handlers.append(self._take_path)
        context.flows.clipboard.handlers.append(self._take_text)
        context.window.installEventFilter(self)

    @cached_property
    def tester(self) -> "Tester":
        """The panel's controller. It is imported on first use, so that the window opens sooner."""
        from dungeon_studio.gui.features.tester.tester import Tester

        tester = Tester(self.context, self._watch)
        tester.form.text_pasted.connect(partial(self._flows.perform, self._take_text))
        return tester

    def menu_entries(self) -> MenuEntries:
        test = Action(
            "test_solution",
            tr("&Test My Solution"),
            lambda: self.tester.show(),
            ["Ctrl+T"],
            "test",
            Conditions(self.context.state).writable,
            tr("Run your program, or those of a class, and see where it goes wrong."),
            button_text=tr("Test"),
            bar="tools",
        )
        return {MenuGroup.TEST: [test]}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Send a drop of several source files to the Test panel. The window would open only the first."""
        if isinstance(event, QDropEvent) and event.type() == QEvent.Type.Drop:
            paths = [Path(url.toLocalFile()) for url in event.mimeData().urls()]
            if len(paths) > 1 and all(map(is_source, paths)):
                self.tester.offer(paths)
                event.setDropAction(Qt.DropAction.CopyAction)
                event.accept()
                return True
        return False

    def _take_path(self, path: Path) -> bool:
        label = tr("Opening {name}…", name=path.name)
        if is_taken := self._flows.ui.wait(label, lambda _: _is_source_code(path)):
            self.tester.offer([path])
        return is_taken

    def _take_text(self, text: str) -> bool:
        if suffix := self._flows.ui.wait(tr("Pasting…"), partial(_suffix_of_program, text)):
            self.tester.offer_text(text, suffix)
        return suffix is not None


def _is_source_code(path: Path) -> bool:
    """Whether this is a source file, or a folder or zip that holds some and no tests of its own."""
    with suppress(OSError):
        if is_folder_or_zip(path):
            return _holds_a_class(open_tree(path).names)
        return is_source(path) and path.is_file()
    return False


def _holds_a_class(names: list[str]) -> bool:
    """Whether there are sources, and no tests but those that some of several students have handed in."""
    with_sources = {posixpath.dirname(name) for name in names if is_source(Path(name))}
    with_tests = set(map(posixpath.dirname, pairs_in(names)))
    return bool(with_sources) and (not with_tests or (with_tests <= with_sources and len(with_sources) > 1))


def _suffix_of_program(text: str, progress: Progress) -> str | None:
    """The file suffix, such as .cpp, of pasted source code; None if it is no code, or holds dungeons."""
    if suffix := guess_suffix(text):
        with suppress(FormatError):
            return None if read(text, progress).dungeons else suffix
    return suffix
