"""Judge text in and out: importing, exporting, answers, and the check for a judge."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication

from dungeon_studio.core import storage
from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.search.solution import answer_line, unfinished
from dungeon_studio.core.text.check import Finding, check
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.writer import encode
from dungeon_studio.core.words import counted
from dungeon_studio.gui.flows.dialogs import show_error
from dungeon_studio.gui.flows.file_io import FileIO, Received
from dungeon_studio.gui.state.document import EditError
from dungeon_studio.gui.views.dialogs.findings import FindingsDialog

ANSWER_FILES = "Answers (*.out *.ans);;All files (*)"


class ImportExport(FileIO):
    def import_file(self) -> None:
        if path := self.choose_to_open("Import"):
            self._add("Import", path.name, self.read_file(path))

    def import_text(self, text: str) -> None:
        self._add("Paste Dungeons", "Pasted text", self.read_text("Pasted text", text))

    def copy_dungeons(self, dungeons: Sequence[Dungeon]) -> None:
        text = self.work.wait(
            "Copying…", lambda progress: b"".join(encode(dungeons, "\n", progress)).decode()
        )
        self._copy(text, counted(len(dungeons), "dungeon"))

    def export_dungeons(self, dungeons: Sequence[Dungeon], tag: str) -> None:
        suggested = self.suggested().with_stem(f"{self.suggested().stem}-{tag}")
        self.export("Export", suggested, partial(encode, dungeons, self.document.source.newline))
        if problem := unfinished(dungeons):
            self.note(f"A judge will not accept the exported file: {problem}.")

    def minutes(self, dungeons: Sequence[Dungeon]) -> list[int | None]:
        if problem := unfinished(dungeons):
            raise EditError(f"There are no answers yet: {problem}.")
        minutes = self.work.wait("Solving…", partial(self.work.solver.answers.complete, list(dungeons)))
        self.work.solver.refresh()
        return minutes

    def copy_answers(self) -> None:
        self._copy(self._answers("\n"), counted(len(self.document.dungeons), "answer"))

    def export_answers(self) -> None:
        text = self._answers(self.document.source.newline)
        suffix = ".ans" if self.suggested(".ans").exists() else ".out"
        self.export("Export Answers", self.suggested(suffix), lambda _: [text.encode()], ANSWER_FILES)

    def copy_directions(self) -> None:
        if (analysis := self.work.solver.current) and (route := analysis.route):
            self._copy(
                self.work.wait("Copying…", lambda progress: ", ".join(route.directions(progress))),
                "the directions",
            )

    def check_for_judge(self) -> None:
        """It checks the file on disk while that is what the window shows, and else what Save would write."""
        document, source = self.document, self.document.source
        dungeons, path = document.dungeons, None if document.is_modified else source.path

        def findings(progress: Progress) -> list[Finding]:
            data = storage.read_bytes(path) if path else b"".join(encode(dungeons, source.newline))
            return check(data, progress=progress)

        try:
            found = self.work.wait("Checking…", findings)
        except (OSError, FormatError) as error:
            show_error(self.window, f"Cannot check {source.name}", str(error))
            return
        dialog = FindingsDialog(self.window, source.name if path else f"{source.name}, once saved,", found)
        dialog.chosen.connect(partial(self._go_to_checked, dungeons))
        dialog.show_alongside()

    def _go_to_checked(self, checked: Sequence[Dungeon], index: int) -> None:
        """The dungeon may have been moved since the check, or edited in its place."""
        now = self.document.dungeons
        places = [place for place, dungeon in enumerate(now) if dungeon is checked[index]]
        if places or len(now) == len(checked):
            self.document.go(dungeon=places[0] if places else index)
        else:
            self.note("That dungeon has changed since the check. Check again.")

    def _answers(self, newline: str) -> str:
        return "".join(answer_line(minutes) + newline for minutes in self.minutes(self.document.dungeons))

    def _add(self, label: str, name: str, received: Received | None) -> None:
        if received:
            self.document.append(label, received.reading.dungeons)
            self.show_notes(name, received.reading.notes)
            self.confirm(f"Added {counted(len(received.reading.dungeons), 'dungeon')}")

    def _copy(self, text: str, what: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.confirm(f"Copied {what}")
