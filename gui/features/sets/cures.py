"""Cures, the automatic fixes of test files: write missing answers, rewrite wrong ones, and tidy inputs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core.progress import Progress, stages
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.testsets.answers import newline_in, wrong_answers
from dungeon_studio.core.testsets.checking import Cure, check_test
from dungeon_studio.core.testsets.pairing import new_answer_names
from dungeon_studio.core.testsets.reading import TestSet, lone_test, open_test_set
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.features.sets.findings import Findings
from dungeon_studio.gui.features.sets.set_files import SetFiles, first_few
from dungeon_studio.gui.flows.answer_files import answers_content
from dungeon_studio.gui.flows.file_io import Content, judge_text, unless_changed, write_file
from dungeon_studio.gui.flows.file_watcher import FileWatcher
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.edit_error import EditError
from dungeon_studio.gui.state.open_set import OpenSet, stamps_of_test


class FileChange(NamedTuple):
    """A file that an automatic fix will write, with its new content."""

    name: str
    content: Content
    loses_text: bool = False


@dataclass
class Cures:
    """Applies an automatic fix (`Cure`) to the open set of tests or, without one, to the open file."""

    document: Document
    open_set: OpenSet
    findings: Findings
    set_files: SetFiles
    watcher: FileWatcher
    ui: UserInterface

    def apply(self, cure: Cure) -> None:
        names = self.findings.needing(cure)
        if self.open_set.tests is None or self.open_set.current in names:
            self.set_files.save_first()
        try:
            tests = self._stored_tests()
            changes = self.ui.wait(
                tr("Checking…"), partial(_plan, cure, tests, names, self.open_set.tests is not None)
            )
        except OSError as error:
            self.ui.fail(tr("The files cannot be changed"), cause_of(error))
        if changes and cure is not Cure.WRITE_ANSWER:
            self._confirm(cure, changes)
        try:
            failures = self.ui.wait(tr("Saving…"), partial(_write, tests.path, changes), commits=True)
        finally:
            self.open_set.refresh()
        done = [change.name for change in changes if change.name not in failures]
        wrote = tr_count("Wrote {count} file", "Wrote {count} files", len(done))
        self.ui.notice("")  # it may be about the faults that are gone
        if (path := self.document.source.path) and path in (tests.path / name for name in done):
            self.watcher.read(path)
        self.ui.status(wrote)
        if failures:
            lines = [f"{name}: {cause}" for name, cause in failures.items()]
            problem = tr_count(
                "{count} file was not written", "{count} files were not written", len(failures)
            )
            self.ui.fail(problem, "\n".join(first_few(lines)))

    def _stored_tests(self) -> TestSet:
        """List the tests to fix again from disk. A zip is read-only, so offer to unpack it first."""
        if (tests := self.open_set.tests) is None:
            if self.document.source.path is None:
                raise EditError(tr("This command works on the saved files."))
            return lone_test(self.document.source.path)
        if tests.is_zip:
            problem = tr("{name} is a zip, which is read-only.", name=tests.path.name)
            self.ui.confirm(problem, tr("You can unpack it, and mend the files there."), tr("Unpack…"))
        path = self.set_files.unpack() if tests.is_zip else tests.path
        return self.ui.wait(tr("Checking…"), lambda _: open_test_set(path))

    def _confirm(self, cure: Cure, changes: Sequence[FileChange]) -> None:
        count, details = len(changes), tr_list(first_few([change.name for change in changes]))
        if cure is Cure.REWRITE_ANSWER:
            question = tr_count("Rewrite {count} answer file?", "Rewrite {count} answer files?", count)
            self.ui.confirm(question, details, tr("Rewrite"))
            return
        details += "\n\n" + tr("The dungeons stay the same, and are written as a judge expects them.")
        if losing := [change.name for change in changes if change.loses_text]:
            details += " " + tr(
                "Text that belongs to no dungeon is dropped from {names}.", names=tr_list(first_few(losing))
            )
        self.ui.confirm(tr_count("Tidy {count} input?", "Tidy {count} inputs?", count), details, tr("Tidy"))


def _plan(
    cure: Cure, tests: TestSet, names: Sequence[str], in_set: bool, progress: Progress
) -> list[FileChange]:
    """The files to write in order to apply the fix to the named tests. Each test is checked again first."""
    names = [name for name in names if name in tests.pairs]
    new_names = new_answer_names(names, tests.pairs) if cure is Cure.WRITE_ANSWER else {}
    changes: list[FileChange] = []
    for name, stage in stages(names, progress):
        with suppress(OSError, FormatError):  # the list shows it as faulty
            changes += _changes(cure, tests, name, new_names.get(name, ""), in_set, stage)
    return changes


def _changes(
    cure: Cure, tests: TestSet, name: str, new_name: str, in_set: bool, progress: Progress
) -> Iterator[FileChange]:
    stamps = stamps_of_test(tests, name)
    data, answers = tests.read(name), tests.answers(name)
    if cure not in check_test(data, answers, in_set=True, progress=progress).cures:
        return
    reading = read(data)

    def change(target: str, content: Content) -> FileChange:
        checked = {tests.path / each: stamps.get(each, ()) for each in (name, target)}
        return FileChange(target, unless_changed(checked, content))

    if cure is Cure.TIDY_INPUT:
        tidy = judge_text(reading.dungeons, "\n" if in_set else reading.newline)
        yield change(name, tidy)._replace(loses_text=reading.loses_text)
    elif cure is Cure.WRITE_ANSWER:
        yield change(new_name, answers_content(reading.dungeons, reading.newline))
    else:
        for answer in wrong_answers(answers, reading.dungeons):
            yield change(answer, answers_content(reading.dungeons, newline_in(answers[answer])))


def _write(folder: Path, changes: Sequence[FileChange], progress: Progress) -> dict[str, str]:
    """Write the files, going on after a failure. Return the cause of each failure, by file name."""
    failures = {}
    for change, stage in stages(changes, progress):
        try:
            (folder / change.name).parent.mkdir(exist_ok=True)  # there may be no out/ beside in/ yet
            write_file(folder / change.name, change.content, stage)
        except OSError as error:
            failures[change.name] = cause_of(error)
    return failures
