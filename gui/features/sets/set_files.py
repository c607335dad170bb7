"""Adds files to the open folder, saves it as a zip, and unpacks an open zip."""

import os
import posixpath
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.progress import Progress, stages
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.checking import Status, check_stored
from dungeon_studio.core.testsets.pairing import following_names, new_answer_names
from dungeon_studio.core.testsets.reading import TestSet, open_test_set
from dungeon_studio.core.testsets.writing import copy_test_set
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.flows.answer_files import answers_content
from dungeon_studio.gui.flows.file_io import judge_text, unless_changed, write_file
from dungeon_studio.gui.flows.file_reading import notes_text, read_file
from dungeon_studio.gui.flows.flows import Flows
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.open_set import OpenSet

MAX_NAMED = 12


@dataclass
class SetFiles:
    """The commands on the files of the open set."""

    open_set: OpenSet
    flows: Flows

    @property
    def _tests(self) -> TestSet:
        if self.open_set.tests is None:
            raise EditError(tr("No set of tests is open."))
        return self.open_set.tests

    def add_blank(self) -> None:
        self._add(lambda: [[self.flows.commands.ask_for_blank(tr("Add File"), tr("Add"))]])

    def add_generated(self) -> None:
        self._add(lambda: [self.flows.commands.ask_for_generated()])

    def add_copies(self) -> None:
        notes = []

        def read(path: Path) -> list[Dungeon]:
            reading = self.flows.io.read(path, partial(read_file, path)).reading
            if note := reading.unread_dungeons:
                problem = tr("{name}, {note}", name=path.name, note=note)
                self.flows.ui.confirm(problem, tr("They will not be in the new test."), tr("Add"))
            notes.extend(notes_text(path.name, reading).splitlines())
            return reading.dungeons

        self._add(lambda: list(map(read, self.flows.ui.choose_several(tr("Add File")))))
        self.flows.ui.notice("\n".join(notes))

    def save_as_zip(self) -> None:
        folder = self._tests.path
        if self.open_set.current:
            self.save_first(checks_answers=True)
        if faulty := self.flows.ui.wait(tr("Checking…"), partial(_faulty_files, folder)):
            question = tr_count(
                "{count} test has faults. Save it in the zip all the same?",
                "{count} tests have faults. Save them in the zip all the same?",
                len(faulty),
            )
            self.flows.ui.confirm(question, tr_list(first_few(faulty)), tr("Save Anyway"))

        def write(path: Path, progress: Progress) -> None:
            copy_test_set(open_test_set(folder), path, progress, replaces_zip=True)

        path = self.flows.text_export.write_set(write, folder.parent / f"{folder.name}.zip")
        self.flows.ui.status(tr("Saved {name}", name=path.name))

    def unpack(self) -> Path:
        """Copy the open zip's tests to a folder, and open that in its place. Return the folder."""
        name = self.open_set.current
        self.flows.files.confirm_discard()
        path = self.flows.text_export.write_set(partial(copy_test_set, self._tests), None)
        self.flows.files.load_set(path, name)
        return self._tests.path

    def save_first(self, *, checks_answers: bool = False) -> None:
        """Ask to save any changes, before a command that reads the files on disk. Raises Cancelled."""
        if (document := self.flows.ui.document).is_modified and document.source.path:
            question = tr("Save the changes to {name} first?", name=document.source.name)
            self.flows.ui.confirm(question, tr("This command works on the saved files."), tr("Save"))
            self.flows.files.save(checks_answers=checks_answers)

    def _add(self, ask_for_files: Callable[[], Sequence[Sequence[Dungeon]]]) -> None:
        """Add an input and an answer file for each list that `ask_for_files` gives, and open the last."""
        ui, tests = self.flows.ui, self._tests
        beside = posixpath.dirname(self.open_set.current or tests.inputs[-1])
        self.flows.files.confirm_discard()
        task = partial(_write_pairs, tests, beside, ask_for_files())
        try:
            name = ui.wait(tr("Saving…"), task, commits=True)
        except OSError as error:
            self.open_set.refresh()
            ui.fail(tr("Cannot add a file to {name}", name=tests.path.name), cause_of(error))
        self.flows.files.load_set(tests.path, name)
        ui.status(tr("Saved {name}", name=name))


def first_few(names: list[str]) -> list[str]:
    return names if len(names) <= MAX_NAMED else [*names[:MAX_NAMED], "…"]


def _faulty_files(folder: Path, progress: Progress) -> list[str]:
    """The inputs of the folder's faulty tests, and its answer files that have no input."""
    with suppress(OSError):  # the writing of the zip reports it
        tests = open_test_set(folder)
        checked = ((name, check_stored(tests, name, stage)) for name, stage in stages(tests.inputs, progress))
        return [name for name, result in checked if result.status is not Status.FINE] + tests.lone_answers
    return []


def _write_pairs(tests: TestSet, folder: str, files: Sequence[Sequence[Dungeon]], progress: Progress) -> str:
    """Write an input and an answer file for each list of dungeons. Return the last input's name.

    They take the first unused names after the last input in the set's sub-folder `folder`.
    """
    name = [each for each in tests.inputs if posixpath.dirname(each) == folder][-1]
    pairs = ((each, new_answer_names([each], tests.pairs)[each]) for each in following_names(name))
    unused = (pair for pair in pairs if not any(os.path.lexists(tests.path / each) for each in pair))
    for dungeons, (name, answer) in zip(files, unused, strict=False):
        contents = {tests.path / name: judge_text(dungeons, "\n")}
        if not any(each.missing for each in dungeons):
            contents[tests.path / answer] = answers_content(dungeons, "\n")
        for path, content in contents.items():
            path.parent.mkdir(exist_ok=True)
            write_file(path, unless_changed({path: ()}, content), progress)
    return name
